// The end of the log, for a phone, where the log itself is far below.
import type { StoryEvent } from '../engine/results';
import { sentence } from '../parts/format';
import { Story } from '../parts/story';

const MOST_SHOWN = 40;

interface Props {
  events: StoryEvent[];
  fresh: StoryEvent[] | undefined;
}

/** The page keeps the rest of a handful by itself, so that it did is no news. */
const isNews = ({ kind }: StoryEvent) => kind !== 'kept';

/** The last events are often only the start of the next turn, so the outcomes are said again. */
export function News({ events, fresh = [] }: Props) {
  const outcomes = fresh.filter(({ level }) => level === 'outcome');
  const isLast = outcomes.length === 1 && outcomes[0] === fresh.at(-1);
  return (
    <div class="news" role="log" aria-label="Just now" tabIndex={0}>
      {outcomes.length > 0 && !isLast && (
        <p class="gist">{outcomes.map(({ text }) => sentence(text)).join(' ')}</p>
      )}
      <Story events={events.slice(-MOST_SHOWN).filter(isNews)} />
    </div>
  );
}

/**
 * After the battle one tap may roll every injury, and each player wants to read his own. The log
 * comes later than the question, which would move under the finger, so it serves only on opening.
 */
export function WholeNews({ events, fresh, isOpen }: Props & { isOpen: boolean }) {
  const start = isOpen ? events.findLastIndex(({ kind }) => kind === 'aftermath') : -1;
  return (
    <div class="news whole" role="log" aria-label="Just now">
      <Story events={(fresh ?? events.slice(start)).filter(isNews)} />
    </div>
  );
}
