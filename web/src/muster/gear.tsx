// What a fighter has, what he holds, and the printed figures that stand in for his armour.
import { useState } from 'preact/hooks';
import type { FighterReading, Game } from '../engine/results';
import type { Job } from '../engine/wasm';
import { Chips, More, Removable, Toggle } from '../parts/chips';
import { Button, Field, NumberInput } from '../parts/controls';
import { capital } from '../parts/format';
import { rowNamed, usualName } from './catalogue';
import { TURN, isMap, namesOf, pointsKey, withHands, withItem, withoutItem } from './entry';
import { GearPicker } from './gear-picker';
import type { Entry } from './scenario';

export interface EntryProps {
  game: Game;
  entry: Entry;
  reading: FighterReading | undefined;
  /** Gives his own prices, where he is of a built-in list. */
  pricing?: Job;
  onChange: (entry: Entry) => void;
}

export function Gear({
  game,
  entry,
  gearKey,
  pricing,
  onChange,
}: EntryProps & { gearKey: string }) {
  const [isPicking, setPicking] = useState(false);
  const items = namesOf(entry, gearKey);
  const heading = gearKey === TURN ? 'orders' : gearKey;
  const pick = (name: string) => {
    onChange(withItem(entry, gearKey, name));
    setPicking(false);
  };
  return (
    <Chips label={capital(heading)}>
      {items.map((item, i) => (
        <Removable
          key={i}
          label={`Take ${item} from ${entry.name}`}
          hint={rowNamed(game, item)?.effect}
          onClick={() => onChange(withoutItem(game, entry, gearKey, i))}
        >
          {item}
        </Removable>
      ))}
      <More label={`Add to the ${heading} of ${entry.name}`} onClick={() => setPicking(true)}>
        {items.length ? '' : 'add'}
      </More>
      {isPicking && (
        <GearPicker
          game={game}
          gearKey={gearKey}
          pricing={pricing}
          title={`${capital(heading)} for ${entry.name}`}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </Chips>
  );
}

/** Each thing that he could hold, with its place in `wield` or -1. All that is there is offered. */
function holdingsOf(game: Game, entry: Entry) {
  const isForAHand = (name: string) => /shield|buckler/.test(usualName(game, name));
  const unmatched = new Map(namesOf(entry, 'wield').entries());
  const own = [...namesOf(entry, 'weapons'), ...namesOf(entry, 'armour').filter(isForAHand)];
  const listed = own.map((name) => {
    const [hand = -1] =
      [...unmatched].find(([, held]) => usualName(game, held) === usualName(game, name)) ?? [];
    unmatched.delete(hand);
    return { name, hand };
  });
  return [...listed, ...[...unmatched].map(([hand, name]) => ({ name, hand }))];
}

export function Hands({ game, entry, onChange }: EntryProps) {
  const held = namesOf(entry, 'wield');
  const holdings = holdingsOf(game, entry);
  if (holdings.length < 2 && held.length === 0) return null;
  return (
    <Chips label="Holds">
      <Toggle isOn={held.length === 0} onChange={() => onChange(withHands(entry, []))}>
        as usual
      </Toggle>
      {holdings.map(({ name, hand }, i) => (
        <Toggle
          key={i}
          isOn={hand >= 0}
          label={`${entry.name} holds ${name}`}
          onChange={() =>
            onChange(withHands(entry, hand < 0 ? [...held, name] : held.toSpliced(hand, 1)))
          }
        >
          {name}
          {hand === 0 && <i>main hand</i>}
        </Toggle>
      ))}
    </Chips>
  );
}

const LOCATIONS = ['head', 'arms', 'body', 'legs'];

/** Every location is offered, but for those that are given as a left and a right. */
function pointsByLocation(points: unknown): Record<string, unknown> {
  const given = isMap(points) ? points : {};
  const isGiven = (location: string) =>
    Object.keys(given).some((key) => key.toLowerCase().includes(location.replace(/s$/, '')));
  const others = LOCATIONS.filter((location) => !isGiven(location));
  return {
    ...given,
    ...Object.fromEntries(others.map((key) => [key, isMap(points) ? 0 : points])),
  };
}

/** A Mordheim save, or WFRP armour points, as a roster printed them. */
export function Printed({ entry, onChange }: EntryProps) {
  const key = entry.save === undefined ? pointsKey(entry) : 'save';
  if (!key) return null;
  const isSave = key === 'save';
  const figures = isSave ? { save: entry.save } : pointsByLocation(entry[key]);
  const set = (name: string, value: number) =>
    onChange({ ...entry, [key]: isSave ? value : { ...figures, [name]: value } });
  const what = isSave ? 'printed save' : 'armour points';
  return (
    <div class="printed" role="group" aria-label={`The ${what} of ${entry.name}`}>
      <div class="row">
        {Object.entries(figures).map(([name, value]) => (
          <Field key={name} label={name}>
            <NumberInput
              value={typeof value === 'number' ? value : String(value)}
              onChange={(changed) => set(name, changed)}
            />
          </Field>
        ))}
        <Button look="bare" icon="close" onClick={() => onChange({ ...entry, [key]: undefined })}>
          {`Drop the ${what} of ${entry.name}`}
        </Button>
      </div>
      <p class="aside">
        {isSave
          ? 'This printed save counts where his gear does not explain it.'
          : 'These points count in place of those of any armour that he wears.'}
      </p>
    </div>
  );
}
