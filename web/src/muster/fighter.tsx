// One entry of a warband: a profile as the rulebook prints it, in which everything can be changed.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { FighterReading, Member } from '../engine/results';
import type { Failure } from '../engine/run';
import { Button, Field, NumberInput, TextInput, WordsInput } from '../parts/controls';
import { capital } from '../parts/format';
import { Icon } from '../parts/icon';
import { Problem } from '../parts/notice';
import { gearKeys } from './catalogue';
import { TURN, inWords, isMap, namesOf, withCharacteristic, withCount } from './entry';
import { Gear, Hands, Printed, type EntryProps } from './gear';
import { OtherKeys } from './other-keys';
import type { Entry } from './scenario';

const MOST_IN_A_ROW = 9;
const WITH_CONTROLS = ['name', 'count', 'profile', 'wield', 'save', 'armour_points', 'at', 'tags'];
const FOR_THE_RECORD = ['type', 'warband', 'hero', 'experience', 'notes', 'entry', 'from_roster'];
/** How he starts, which is told even while his entry is folded. */
const STARTING_STATE = ['status', 'wounds', 'conditions', 'effects', 'misses', 'injuries'];

function Profile({ game, entry, reading, onChange }: EntryProps) {
  const given = isMap(entry.profile) ? entry.profile : reading?.profile;
  const profile = { ...reading?.profile, ...given } as Record<string, number | string>;
  const count = game.characteristics.length;
  return (
    <div
      class="profile"
      style={{ '--columns': Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW)) }}
    >
      {game.characteristics.map((key) => (
        <label key={key}>
          <span>{key}</span>
          <NumberInput
            label={`${key} of ${entry.name}`}
            value={profile[key]}
            onChange={(value) =>
              onChange(withCharacteristic({ ...entry, profile: given }, key, value))
            }
          />
        </label>
      ))}
    </div>
  );
}

/** How the engine read him, less what only repeats the chips above it. */
export function understood(
  chips: string[],
  { reading = {} }: FighterReading,
  unwanted: string[] = [],
): string {
  const isAChip = (item: string) => chips.some((chip) => chip.toLowerCase() === item);
  return Object.entries(reading)
    .map(([what, value]) => ({ what, text: inWords(value) }))
    .filter(
      ({ what, text }) =>
        ![...unwanted, 'profile'].includes(what) &&
        text &&
        !text.toLowerCase().split(', ').every(isAChip),
    )
    .map(({ what, text }) => `${capital(what.replace(/_/g, ' '))}: ${text}.`)
    .join(' ');
}

/** What stands in his entry that a glance at it should not miss. */
export const stateOf = (entry: Entry) =>
  STARTING_STATE.flatMap((key) =>
    entry[key] === undefined ? [] : `${key}: ${inWords(entry[key])}`,
  );

interface Props extends EntryProps {
  member: Member | undefined;
  failure: Failure | undefined;
  startsOpen: boolean;
  /** A way to another side, where there is one. */
  children: ComponentChildren;
  onRemove: () => void;
}

export function Fighter({ member, failure, startsOpen, children, onRemove, ...props }: Props) {
  const { game, entry, reading, onChange } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  const keys = gearKeys(game).sort((a, b) => Number(a === TURN) - Number(b === TURN));
  const items = keys.flatMap((key) => namesOf(entry, key));
  const cost = member?.cost ?? reading?.cost;
  const count = entry.count ?? 1;
  const shown = keys.map((key) => (key === TURN ? `orders.${key}` : key));
  return (
    <>
      <details
        class="fighter"
        open={isOpen}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>
          <b>
            {count !== 1 && `${count} × `}
            {entry.name}{' '}
            {typeof entry.type === 'string' && entry.type !== entry.name && (
              <small>{entry.type}</small>
            )}
          </b>
          <span class="cost">{!!cost && `${cost * count} gc`}</span>
          <Icon name="chevron" />
          {!isOpen && <small>{[...stateOf(entry), ...items].join(', ')}</small>}
        </summary>
        {isOpen && (
          <div class="stack">
            <Profile {...props} />
            {keys.map((key) => (
              <Gear key={key} {...props} gearKey={key} />
            ))}
            <Hands {...props} />
            <Printed {...props} />
            <OtherKeys
              holder={entry}
              owner={entry.name}
              shown={[...shown, ...WITH_CONTROLS, ...FOR_THE_RECORD]}
              onChange={onChange}
            />
            {reading && <p class="aside reading">{understood(items, reading)}</p>}
            {entry.notes !== undefined && <p class="aside">{inWords(entry.notes)}</p>}
            <div class="naming">
              <Field label="Name">
                <TextInput value={entry.name} onChange={(name) => onChange({ ...entry, name })} />
              </Field>
              <Field label="Number">
                <NumberInput
                  value={count}
                  onChange={(value) => onChange(withCount(entry, value))}
                />
              </Field>
              <Button look="bare" icon="trash" onClick={onRemove}>{`Remove ${entry.name}`}</Button>
            </div>
            <div class="halves">
              <WordsInput
                label="Tags"
                placeholder="ogre, undead"
                value={namesOf(entry, 'tags')}
                onChange={(tags) => onChange({ ...entry, tags })}
              />
              {member && (
                <Field label="Experience">
                  <NumberInput
                    value={Number(entry.experience ?? member.experience)}
                    onChange={(experience) => onChange({ ...entry, experience })}
                  />
                </Field>
              )}
              {children}
            </div>
          </div>
        )}
      </details>
      <Problem failure={failure} about={entry.name} />
    </>
  );
}
