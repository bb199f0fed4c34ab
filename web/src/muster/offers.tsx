// The rosters that are ready to hand: the game's own warbands, and those that this browser keeps.
import type { Game } from '../engine/results';
import { Button } from '../parts/controls';
import { Problem, useAttempt } from '../parts/notice';
import { rosterIn } from '../rosters/shelf';
import { useRecords } from '../store/use-records';
import { readyRoster, titleOfList, warbandsOf } from './lists';
import type { Roster } from './scenario';

interface Props {
  game: Game;
  /** Where the kept rosters are in sight already. */
  isBuiltInOnly?: boolean;
  onPick: (roster: Roster) => unknown;
}

export function Offers({ game, isBuiltInOnly, onPick }: Props) {
  const { records } = useRecords('roster');
  const [failure, attempt] = useAttempt();
  const kept = records
    .flatMap((record) => rosterIn(record) ?? [])
    .filter((roster) => roster.game === game.game);
  return (
    <>
      {/* First, since a kept warband often has the name of the ready one that it began as. */}
      {kept.length > 0 && !isBuiltInOnly && (
        <section class="offers" aria-label="Your rosters">
          <h3>Your rosters</h3>
          <div class="row">
            {kept.map((roster, i) => (
              <Button key={i} icon="rosters" onClick={() => attempt(() => onPick(roster))}>
                {roster.name}
              </Button>
            ))}
          </div>
        </section>
      )}
      {warbandsOf(game).length > 0 && (
        <section class="offers" aria-label="Ready warbands">
          <h3>Ready warbands</h3>
          <div class="chips">
            {warbandsOf(game).map((list) => (
              <button
                key={list.name}
                type="button"
                class="chip"
                title={list.effect}
                onClick={() => void attempt(async () => onPick(await readyRoster(list)))}
              >
                {titleOfList(list)}
              </button>
            ))}
          </div>
        </section>
      )}
      <Problem failure={failure} />
    </>
  );
}
