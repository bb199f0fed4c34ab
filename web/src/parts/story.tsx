// What happened, as the engine told it, with every die and modifier.
import type { Die, StoryEvent } from '../engine/results';
import { classes, unticked } from './format';

const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** The face of a D6. */
export function Pips({ face }: { face: number }) {
  return (
    <svg class="pips" viewBox="0 0 20 20" aria-hidden="true">
      {Array.from(PIPS[face] ?? '', Number).map((spot) => (
        <circle key={spot} cx={5 + 5 * (spot % 3)} cy={5 + 5 * Math.floor(spot / 3)} r="1.9" />
      ))}
    </svg>
  );
}

function Face({ die }: { die: Die }) {
  const label = `d${die.sides} ${die.source ?? 'rolled'}: ${die.face}`;
  const isTyped = die.source !== undefined && die.source !== 'rolled';
  return (
    <span class={classes('die', isTyped && 'typed')} role="img" aria-label={label} title={label}>
      {die.sides === 6 ? <Pips face={die.face} /> : die.face}
    </span>
  );
}

export function reasonsInWords(reasons: StoryEvent['reasons'] = []): string {
  const words = reasons.map(({ reason, base, amount }) => {
    if (base !== undefined) return `${reason} ${base}`;
    return amount === undefined ? reason : `${amount < 0 ? '−' : '+'}${Math.abs(amount)} ${reason}`;
  });
  return words.join(', ');
}

function working(event: StoryEvent): string {
  const bound = event.test === 'at most' ? ' or less' : '+';
  const needs = event.needed === undefined ? '' : `needs ${event.needed}${bound}`;
  return [needs, reasonsInWords(event.reasons)].filter(Boolean).join(': ');
}

export function Story({ events }: { events: StoryEvent[] }) {
  return (
    <ol class="story">
      {events.map((event, i) => (
        <li key={i} class={classes(event.level, event.passed === false && 'failed')}>
          <p>
            {event.kind === 'say' ? event.text : unticked(event.text)}
            {working(event) && <small>{working(event)}</small>}
          </p>
          {event.dice && (
            <span class="dice">
              {event.dice.map((die, j) => (
                <Face key={j} die={die} />
              ))}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
