// The Fight view: the fight that the address names, or else the way to one.
import { NextBattle } from '../aftermath/keeping';
import type { Game } from '../engine/results';
import type { Draft } from '../muster/use-draft';
import { Problem } from '../parts/notice';
import { Lobby } from './lobby';
import { Screen } from './screen';
import { useFight } from './use-fight';

function OpenFight({ id, games }: { id: string; games: Game[] }) {
  const { fight, failure, change } = useFight(id);
  const game = games.find((known) => known.game === fight?.shown.game);
  if (fight && game) return <Screen game={game} fight={fight} change={change} />;
  if (!failure) return null;
  return (
    <div class="chapter">
      <h2>This fight cannot be opened</h2>
      <Problem failure={failure} />
      <a class="button" href="#fight">
        All fights
      </a>
    </div>
  );
}

export function FightView({
  id,
  ...lobby
}: {
  id: string;
  draft: Draft;
  game: Game;
  games: Game[];
}) {
  if (!id) return <Lobby {...lobby} />;
  return (
    <NextBattle.Provider value={lobby.draft}>
      <OpenFight key={id} id={id} games={lobby.games} />
    </NextBattle.Provider>
  );
}
