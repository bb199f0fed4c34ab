// How a warband stands against its list.
import type { Review } from '../engine/results';
import { Toggle } from '../parts/chips';
import { classes, counted } from '../parts/format';
import { Warnings } from '../parts/notice';
import type { Ledger } from './scenario';

function purseOf({ treasury, is_new }: Review): string {
  if (treasury < 0) return `${-treasury} gc too dear`;
  return `${treasury} gc ${is_new ? 'left' : 'in hand'}`;
}

export function Standing({ review }: { review: Review }) {
  const { warriors, most_warriors, heroes, most_heroes } = review.numbers;
  const faults = review.is_allowed ? 0 : review.illegal.length;
  return (
    <p class="standing" aria-live="polite">
      <b class={classes(review.treasury < 0 && 'over')}>{purseOf(review)}</b>{' '}
      <span>
        {warriors}/{most_warriors} warriors
      </span>{' '}
      <span>
        {heroes}/{most_heroes} heroes
      </span>{' '}
      {faults > 0 && <b class="over">{counted(faults, 'fault')}</b>}
    </p>
  );
}

export const verdictOn = ({ is_allowed }: Review) =>
  is_allowed ? 'Allowed by the club alone' : 'Not allowed by its list';

export const faultsIn = ({ illegal }: Review) =>
  illegal.map(({ fighter, reason }) => (fighter ? `${fighter}: ${reason}` : reason));

interface Props {
  review: Review;
  startsOpen?: boolean;
  onAllow: (changed: Ledger) => void;
}

export function Faults({ review, startsOpen, onAllow }: Props) {
  const { illegal, is_allowed } = review;
  if (illegal.length === 0) return null;
  return (
    <details class="folded" open={startsOpen}>
      <summary>
        {verdictOn(review)} ({illegal.length})
      </summary>
      <Warnings warnings={faultsIn(review).map((message) => ({ message }))} />
      <Toggle
        isOn={is_allowed}
        onChange={() => onAllow({ allow_illegal: !is_allowed || undefined })}
      >
        Our club allows this
      </Toggle>
    </details>
  );
}
