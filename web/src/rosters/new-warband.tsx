// The first step in building a warband: its list. It starts as its leader alone.
import type { Game } from '../engine/results';
import { Wares } from '../muster/gear-picker';
import { hired, titleOfList, warbandsOf, type List } from '../muster/lists';
import { freeName, type Roster } from '../muster/scenario';
import { Dialog } from '../parts/dialog';
import { Problem, useAttempt } from '../parts/notice';

interface Props {
  game: Game;
  /** The names of the kept rosters. */
  taken: string[];
  onFound: (roster: Roster) => Promise<unknown>;
  onClose: () => void;
}

export function NewWarband({ game, taken, onFound, onClose }: Props) {
  const [failure, attempt] = useAttempt();
  const found = async (list: List) => {
    const name = freeName(titleOfList(list), taken);
    const leader = await hired(game, list.name, list.types[0]?.name ?? '', []);
    await onFound({ game: game.game, name, warband: list.name, fighters: [leader] });
    onClose();
  };
  return (
    <Dialog title="Build a warband" onClose={onClose}>
      <Problem failure={failure} />
      <Wares
        topic="Its list"
        rows={warbandsOf(game).map((list) => ({
          name: titleOfList(list),
          effect: list.effect,
          list,
        }))}
        onPick={({ list }) => attempt(() => found(list))}
      />
    </Dialog>
  );
}
