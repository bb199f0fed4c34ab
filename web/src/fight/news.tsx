// The end of the log, for a phone, where the log itself is far below.
import type { StoryEvent } from '../engine/results';
import { sentence } from '../parts/format';
import { Story } from '../parts/story';

const MOST_SHOWN = 40;

/** The last events are often only the start of the next turn, so the outcomes are said again. */
export function News({
  events,
  fresh = [],
}: {
  events: StoryEvent[];
  fresh: StoryEvent[] | undefined;
}) {
  const outcomes = fresh.filter(({ level }) => level === 'outcome');
  const isLast = outcomes.length === 1 && outcomes[0] === fresh.at(-1);
  return (
    <div class="news" role="log" aria-label="Just now" tabIndex={0}>
      {outcomes.length > 0 && !isLast && (
        <p class="gist">{outcomes.map(({ text }) => sentence(text)).join(' ')}</p>
      )}
      <Story events={events.slice(-MOST_SHOWN)} />
    </div>
  );
}
