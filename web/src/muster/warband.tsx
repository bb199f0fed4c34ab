// The fighters of one side or roster.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { withOwnEntries } from '../club/definitions';
import type { Game } from '../engine/results';
import { Button } from '../parts/controls';
import { counted } from '../parts/format';
import { Problem } from '../parts/notice';
import { recruit } from './entry';
import { Fighter } from './fighter';
import { TypePicker, listsOf } from './lists';
import { Faults } from './review';
import type { Entry, Ledger } from './scenario';
import type { Readings } from './use-readings';

export function strengthOf(fighters: Entry[], readings: Readings): string {
  const sum = (each: (entry: Entry) => number) =>
    fighters.reduce((total, entry) => total + each(entry) * (entry.count ?? 1), 0);
  const cost = sum((entry) => readings.of(entry)?.cost ?? 0);
  const { review } = readings;
  const worth = review
    ? `${review.cost} gc · rating ${review.rating}`
    : cost && `${cost} gc of gear`;
  return [
    counted(
      sum(() => 1),
      'fighter',
    ),
    worth,
  ]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  game: Game;
  fighters: Entry[];
  readings: Readings;
  taken: string[];
  /** A side of a scenario may be only a part of a warband. */
  isWhole?: boolean;
  /** The list to hire from while nobody is of one. */
  warband?: string;
  children?: ComponentChildren;
  /** The control that sends the fighter at that place to another side. */
  transfer?: (place: number) => ComponentChildren;
  onEntry: (place: number, entry: Entry) => void;
  onChange: (fighters: Entry[]) => void;
  onAllow: (changed: Ledger) => void;
}

export function Warband(props: Props) {
  const { fighters, readings, onChange } = props;
  const game = withOwnEntries(props.game, readings.whole?.definitions);
  const { fault, review } = readings;
  const [added, setAdded] = useState(-1);
  const [isHiring, setHiring] = useState(false);
  const add = (entry: Entry) => {
    setAdded(fighters.length);
    onChange([...fighters, entry]);
  };
  return (
    <>
      {fighters.map((entry, i) => (
        <Fighter
          key={i}
          game={game}
          entry={entry}
          reading={readings.of(entry)}
          member={readings.member(entry)}
          pricing={readings.pricing(entry)}
          failure={fault?.place === i ? fault.failure : undefined}
          startsOpen={i === 0 || i === added}
          onChange={(changed) => props.onEntry(i, changed)}
          onRemove={() => onChange(fighters.toSpliced(i, 1))}
        >
          {props.transfer?.(i)}
        </Fighter>
      ))}
      <Problem failure={fault && !fighters[fault.place] ? fault.failure : undefined} />
      {review && <Faults review={review} startsOpen={props.isWhole} onAllow={props.onAllow} />}
      <div class="row foot">
        <Button icon="add" onClick={() => add(recruit(game.game, props.taken))}>
          Fighter
        </Button>
        {listsOf(game).length > 0 && (
          <Button label="Hire a fighter out of a list" onClick={() => setHiring(true)}>
            Hire
          </Button>
        )}
        {props.children}
      </div>
      {isHiring && (
        <TypePicker
          game={game}
          warband={review?.warband ?? props.warband}
          review={review}
          taken={props.taken}
          onPick={add}
          onClose={() => setHiring(false)}
        />
      )}
    </>
  );
}
