// The JSON that the commands print, so far as the page reads it.
export interface Warning {
  message: string;
  line?: number;
}

export interface NotModelled {
  name: string;
  fighters: string[];
}

export type Setting = string | number | boolean;

export interface CatalogueRow {
  name: string;
  effect?: string;
  /** The key of a fighter that it goes under. */
  key?: string;
  cost?: number;
  source?: string;
}

export interface Switch extends CatalogueRow {
  house: Setting;
  book: Setting;
  values?: Setting[];
}

/** A roll, stat, trait or condition that a row can name, and which of a row's keys it `takes`. */
export interface Word {
  name: string;
  phrase: string | null;
  takes?: string[];
}

export interface Vocabulary {
  rolls: Word[];
  stats: Word[];
  traits: Word[];
  conditions: Word[];
  results: string[];
  sections: string[];
}

export interface Game {
  game: string;
  title: string;
  characteristics: string[];
  topics: Record<string, CatalogueRow[]> & { switches: Switch[] };
  vocabulary?: Vocabulary;
  /** From another spelling, in small letters with no spaces, to the catalogue's name. */
  spellings?: Record<string, string>;
}

export interface FighterReading {
  name: string;
  side?: string;
  count: number;
  profile: Record<string, number | string>;
  cost?: number;
  reading?: Record<string, string | string[]>;
}

export interface Definition extends CatalogueRow {
  section: string;
}

/** One entry of a warband. The cost and the experience are those of each of a group. */
export interface Member {
  name: string;
  count: number;
  type?: string;
  rank: string;
  cost: number;
  experience: number;
}

/** A Mordheim side, judged by its list. */
export interface Review {
  side: string;
  warband: string;
  title: string;
  cost: number;
  rating: number;
  upkeep: number;
  is_new: boolean;
  treasury: number;
  shards: number;
  stash: string[];
  battles: number;
  numbers: { warriors: number; most_warriors: number; heroes: number; most_heroes: number };
  members: Member[];
  illegal: { fighter?: string; reason: string }[];
  is_allowed: boolean;
}

/** What one fighter would pay for something, and why his list does not allow it, if it does not. */
export interface Price extends CatalogueRow {
  rare?: number;
  barred?: string;
}

export interface Reading {
  warbands: Review[];
  prices?: Price[];
  definitions: Definition[];
  cost?: number;
  fighters: FighterReading[];
  not_modelled?: NotModelled[];
  warnings?: Warning[];
}

export interface Odds {
  rules: string;
  method: 'exact' | 'simulated';
  states?: number;
  trials?: number;
  sides: { name: string; team?: string; win: number; margin?: number; wiped_out: number }[];
  all_out: number;
  undecided: number;
  rounds: { mean: number | null; first?: number; ends?: number[]; later?: number; limit?: number };
  tallies: { name: string; heading: string }[];
  fighters: ({ name: string; side: string } & Record<string, number | string>)[];
  not_modelled: NotModelled[];
}

export interface Duel {
  a: number;
  b: number;
  trials?: number;
}

export interface Matchups {
  a: string;
  b: string;
  method: string;
  matchups: { a: string; b: string; a_charges: Duel; b_charges: Duel }[];
}

export interface Upgrade {
  vary: { upgrade?: string };
  kind?: string;
  /** The fighter's entry once he has it. */
  entry?: object;
  win: number;
  change: number;
  margin?: number;
  extra_cost?: number;
  gain_per_crown?: number;
}

export interface Upgrades {
  side: string;
  rows: Upgrade[];
}

export interface Comparison {
  rows: { vary: Record<string, string>; odds: Odds }[];
}

export interface OpenClimb {
  mode: string;
  legal: true;
  turns: number;
  tests: number;
  arrive: number;
  stopped: number;
  fall: number;
  wounded: number;
  knocked_down: number;
  stunned: number;
  out: number;
  fall_height?: number;
}

export type ClimbMode = OpenClimb | { mode: string; legal: false; rule: string; why: string };

export interface Die {
  roll: string;
  who?: string;
  sides: number;
  face: number;
  source?: string;
}

export interface StoryEvent {
  kind: string;
  level: 'detail' | 'action' | 'outcome' | 'heading';
  round: number;
  text: string;
  passed?: boolean;
  dice?: Die[];
  needed?: number;
  test?: string;
  reasons?: { reason: string; base?: number; amount?: number }[];
}

export interface Advice {
  method: string;
  side: string;
  trials?: number;
  /** Nothing came of any choice, so their order means nothing. */
  idle?: boolean;
  choices: { command: string; turn?: string; win: number; margin?: number; close?: boolean }[];
  /** For a side that may rout: the means of what it loses if it does not. */
  fighting_on?: Record<'heroes_lost' | 'heroes_maimed' | 'others_lost' | 'gold_lost', number>;
}
