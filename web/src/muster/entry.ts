// Changes to one fighter's entry. Each alters what was asked for, and only what could not outlast that.
import type { Game } from '../engine/results';
import { usualName } from './catalogue';
import { freeName, type Entry } from './scenario';

/** The one key of the engine's tables that belongs in a fighter's orders. */
export const TURN = 'turn';

/** What a profile has to state. The engine fills in the rest. */
const LEAST_PROFILES: Record<string, object> = { wfrp2e: { WS: 30, S: 30, T: 30, Ag: 30, W: 10 } };

/** He comes with nothing, so that what he is given is what he uses. */
export function recruit(game: string, taken: string[]): Entry {
  return { name: freeName('Recruit', taken), profile: LEAST_PROFILES[game] ?? {} };
}

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function withoutEmpty(map: Record<string, unknown>) {
  return Object.values(map).some((value) => value !== undefined) ? map : undefined;
}

/** Any value of a file, on one line. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (!isMap(value)) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${inWords(inner)}`)
    .join(', ');
}

const heldBy = (entry: Partial<Entry>, key: string) =>
  key === TURN ? entry.orders?.[key] : entry[key];

/** WFRP armour may be points in place of names. */
const isPoints = (held: unknown) => isMap(held) || /^\d+$/.test(inWords(held));

/** What is listed under one of a fighter's keys. */
export function itemsOf(entry: Partial<Entry>, key: string): unknown[] {
  const held = heldBy(entry, key);
  if (Array.isArray(held)) return held;
  if (typeof held !== 'string' || isPoints(held)) return [];
  return held.split(/,(?![^(]*\))/).map((item) => item.trim());
}

export const namesOf = (entry: Partial<Entry>, key: string) => itemsOf(entry, key).map(inWords);

/** The key under which his armour is given as points, if it is. */
export function pointsKey(entry: Entry): string | undefined {
  if (entry.armour_points !== undefined) return 'armour_points';
  return !Array.isArray(entry.armour) && isPoints(entry.armour) ? 'armour' : undefined;
}

function withList(entry: Entry, key: string, items: unknown[]): Entry {
  const held = { [key]: items.length ? items : undefined };
  if (key === TURN) return { ...entry, orders: withoutEmpty({ ...entry.orders, ...held }) };
  const displacesPoints = pointsKey(entry) === key;
  return { ...entry, ...(displacesPoints && { armour_points: entry.armour }), ...held };
}

export const withItem = (entry: Entry, key: string, name: string) =>
  withList(entry, key, [...itemsOf(entry, key), name]);

/** If it was in his hands it leaves them too, unless he has a spare. */
export function withoutItem(game: Game, entry: Entry, key: string, index: number): Entry {
  const changed = withList(entry, key, itemsOf(entry, key).toSpliced(index, 1));
  const gone = usualName(game, namesOf(entry, key)[index] ?? '');
  const isIt = (name: string) => usualName(game, name) === gone;
  const held = namesOf(entry, 'wield');
  const left = ['weapons', 'armour', 'trappings'].flatMap((list) => namesOf(changed, list));
  if (held.filter(isIt).length <= left.filter(isIt).length) return changed;
  const hand = held.findLastIndex(isIt);
  const kept = held.toSpliced(hand, 1);
  const isLeftUnarmed = !kept.some((name) =>
    namesOf(changed, 'weapons').some((own) => usualName(game, own) === usualName(game, name)),
  );
  return withList(changed, 'wield', isLeftUnarmed ? [] : kept);
}

export const withHands = (entry: Entry, names: string[]) => withList(entry, 'wield', names);

const BONUSES: Record<string, string> = { S: 'SB', T: 'TB' };

/** A bonus that was the tens of its characteristic goes on being so. */
export function withCharacteristic(entry: Entry, key: string, value: number): Entry {
  const profile = isMap(entry.profile) ? entry.profile : {};
  const bonus = BONUSES[key] ?? '';
  const follows = profile[bonus] === Math.floor(Number(profile[key]) / 10);
  const changed = { [key]: value, ...(follows && { [bonus]: Math.floor(value / 10) }) };
  return { ...entry, profile: { ...profile, ...changed } };
}

/** One place for each of a group, whichever way they were written. */
export function placesOf({ at }: Entry): unknown[] {
  if (at === undefined) return [];
  return Array.isArray(at) && typeof at[0] !== 'number' ? at : [at];
}

export function withPlaces(entry: Entry, places: unknown[]): Entry {
  return { ...entry, at: places.length > 1 ? places : places[0] };
}

/** A group has a place for each of its fighters, or none. */
export function withCount(entry: Entry, count: number): Entry {
  const places = placesOf(entry);
  return withPlaces({ ...entry, count }, places.length >= count ? places.slice(0, count) : []);
}
