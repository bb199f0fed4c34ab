// A scenario as the pickers see it, and the changes that they make. Each gives a new one.
import type { Setting } from '../engine/results';
import type { Job } from '../engine/wasm';
import { matchOf } from '../parts/teams';

export interface Entry {
  name: string;
  count?: number;
  orders?: Record<string, unknown>;
  [key: string]: unknown;
}

/** What a warband carries from one battle to the next, as a roster or as a side. */
export interface Ledger {
  gold?: number;
  shards?: number;
  stash?: unknown;
  battles?: unknown;
  allow_illegal?: boolean;
  notes?: unknown;
}

/** Every key is there, so that spreading it also clears those of another warband. */
export function ledgerOf({ gold, shards, stash, battles, allow_illegal, notes }: Ledger): Ledger {
  return { gold, shards, stash, battles, allow_illegal, notes };
}

export interface Side extends Ledger {
  name: string;
  fighters: Entry[];
  /** Those who miss the battle, where the side is out of a saved fight. */
  absent?: Entry[];
  team?: string;
  charges?: boolean;
  surprised?: boolean;
  control?: string;
  orders?: Record<string, unknown>;
  [key: string]: unknown;
}

export interface Roster extends Ledger {
  game: string;
  name: string;
  define?: unknown;
  /** The built-in list that its fighters' types are from. */
  warband?: string;
  fighters: Entry[];
}

export interface Scenario {
  game: string;
  name?: string;
  rules?: string | Record<string, Setting>;
  define?: unknown;
  sides: Side[];
  map?: unknown;
  table?: unknown;
  distance?: number;
  gap_depth?: number;
  first_turn?: string;
}

export type Ground = Pick<Scenario, 'map' | 'table' | 'distance' | 'gap_depth'>;

const FILE = 'scenario.json';

/** Every run meets the same dice, so that a change in simulated odds is the edit's doing. */
export const SAME_DICE = ['--seed', '1'];

export function jobOn(document: Scenario | Roster, command: string, ...options: string[]): Job {
  return { words: [command, FILE, ...options], files: { [FILE]: JSON.stringify(document) } };
}

export const titleOf = (scenario: Scenario) => scenario.name ?? matchOf(scenario.sides);

export function withSide(scenario: Scenario, index: number, change: Partial<Side>): Scenario {
  const sides = scenario.sides.map((side, i) => (i === index ? { ...side, ...change } : side));
  return { ...scenario, sides };
}

/** What may be true of one side as a fight opens. */
export type Opening = 'charges' | 'surprised';

export function withOpening(scenario: Scenario, key: Opening, index: number): Scenario {
  const sides = scenario.sides.map((side, i) => ({ ...side, [key]: i === index || undefined }));
  return { ...scenario, sides };
}

/** Places belong to the old ground, so the engine sets everybody up afresh. */
export function withGround(scenario: Scenario, ground: Ground): Scenario {
  const sides = scenario.sides.map((side) => ({
    ...side,
    fighters: side.fighters.map((entry) => ({ ...entry, at: undefined })),
  }));
  const none = { map: undefined, table: undefined, distance: undefined, gap_depth: undefined };
  return { ...scenario, ...none, ...ground, sides };
}

/** One of each of these entries, toe to toe, with no orders that could name somebody else. */
export function duelOf(scenario: Scenario, names: string[]): Scenario {
  const sides = scenario.sides.map((side) => ({
    ...side,
    orders: undefined,
    fighters: side.fighters
      .filter(({ name }) => names.includes(name))
      .map((entry) => ({ ...entry, count: 1, orders: undefined, mount: undefined })),
  }));
  const present = sides.filter((side) => side.fighters.length > 0);
  return withGround({ ...scenario, first_turn: undefined, sides: present }, {});
}

/** The entry becomes the upgraded one, but for what the engine spelt out for a single fighter. */
export function withUpgrade(scenario: Scenario, name: string, upgraded: object): Scenario {
  const take = (old: Entry): Entry =>
    old.name === name
      ? {
          ...upgraded,
          name,
          count: old.count,
          at: old.at,
          orders: old.orders,
          mount: old.mount,
          entry: old.entry,
        }
      : old;
  return {
    ...scenario,
    sides: scenario.sides.map((side) => ({ ...side, fighters: side.fighters.map(take) })),
  };
}

export function rulesOf({ rules = 'house' }: Scenario) {
  const { preset = 'house', ...switches } = typeof rules === 'string' ? { preset: rules } : rules;
  return { preset: String(preset).toLowerCase() === 'book' ? 'book' : 'house', switches } as const;
}

export function withRules(
  scenario: Scenario,
  preset: string,
  switches: Record<string, Setting> = {},
): Scenario {
  return { ...scenario, rules: Object.keys(switches).length ? { preset, ...switches } : preset };
}

/** `name`, or else the first of "name II", "name III" ... that nobody has. */
export function freeName(name: string, taken: string[]): string {
  const isFree = (tried: string) =>
    !taken.some((other) => other.toLowerCase() === tried.toLowerCase());
  const numerals = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
  let tried = name;
  for (let i = 0; !isFree(tried); i++) tried = `${name} ${numerals[i] ?? `No. ${i + 2}`}`;
  return tried;
}

export const namesIn = (sides: { fighters: Entry[] }[]) =>
  sides.flatMap((side) => side.fighters.map((entry) => entry.name));
