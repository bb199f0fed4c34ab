// The fight's whole story.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { StoryEvent } from '../engine/results';
import { run } from '../engine/run';
import { Button } from '../parts/controls';
import { complain } from '../parts/notice';
import { Panel } from '../parts/panel';
import { Story } from '../parts/story';
import { Post } from './post';
import { FIGHT } from './saving';
import type { Change, Fight } from './use-fight';

const EVENTS_AT_A_TIME = 150;

/** Everything that stands on the record. */
export function useEvents({ record, files }: Fight): StoryEvent[] {
  const [events, setEvents] = useState<StoryEvent[]>([]);
  useEffect(() => {
    run<{ events: StoryEvent[] }>(['log', FIGHT], files).then(
      (log) => setEvents(log.events),
      (error: unknown) => complain('The log cannot be read', error),
    );
  }, [record.text]);
  return events;
}

export function Log({
  fight,
  events,
  change,
}: {
  fight: Fight;
  events: StoryEvent[];
  change: Change;
}) {
  const [most, setMost] = useState(EVENTS_AT_A_TIME);
  const scroll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroll.current?.scrollTo(0, scroll.current.scrollHeight), [events]);
  return (
    <Panel title="The log" name="log">
      <div class="scroll" ref={scroll} tabIndex={0} role="group" aria-label="Everything so far">
        {events.length > most && (
          <Button look="quiet" onClick={() => setMost(most + EVENTS_AT_A_TIME)}>
            Earlier
          </Button>
        )}
        <Story events={events.slice(-most)} />
      </div>
      <Post fight={fight} change={change} />
    </Panel>
  );
}
