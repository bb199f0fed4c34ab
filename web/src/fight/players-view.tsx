// The fight as the players may see it, over all the rest, for a screen that is turned round to them.
import type { StoryEvent } from '../engine/results';
import { useJob } from '../engine/use-job';
import { Dialog } from '../parts/dialog';
import { Problem } from '../parts/notice';
import { Story } from '../parts/story';
import { Board, Distances } from './board';
import { Cards } from './fighters';
import { FIGHT } from './saving';
import { momentOf, type Shown } from './shown';
import type { Fight } from './use-fight';

export function PlayersView({ fight, onClose }: { fight: Fight; onClose: () => void }) {
  const words = ['log', FIGHT, '--players', `--round=${fight.shown.round}`];
  const { value: shown, failure } = useJob<Shown & { events: StoryEvent[] }>(
    { words, files: fight.files },
    0,
  );
  return (
    <Dialog title={`For the players: ${momentOf(fight.shown)}`} isWide onClose={onClose}>
      <div class="players-view stack">
        <Problem failure={failure} />
        {shown && (
          <>
            <Board shown={shown} actor={undefined} advice="" />
            <Distances shown={shown} />
            <Cards shown={shown} actor={undefined} fighters={shown.fighters} />
            <Story events={shown.events} />
          </>
        )}
      </div>
    </Dialog>
  );
}
