// The JSON of `fray show`, which `new`, `do`, `undo` and `redo` print too.
import type { PostBattle } from '../aftermath/books';
import type { CatalogueRow, NotModelled, StoryEvent, Warning } from '../engine/results';
import { areAllies } from '../parts/teams';
import type { Pending } from './pending';

export interface Uses {
  name: string;
  left: number;
  of: number;
}

export interface Effect {
  name: string;
  effect?: string;
  rounds_left?: number | null;
  uses?: Uses[];
}

export interface ShownFighter {
  name: string;
  side: string;
  group?: string;
  /** The players are given only the `health` of a GM's fighter. */
  wounds?: number;
  max_wounds?: number;
  health?: string;
  out: boolean;
  status: string;
  conditions: string[];
  effects: Effect[];
  uses?: Uses[];
  notes?: string[];
  plan: string | null;
  at?: string | number[] | null;
  height?: number;
  half_actions?: number;
  parry?: boolean;
  dodge?: boolean;
  contacts?: string[];
  /** The characteristics and armour that the GM has set. */
  changed?: Record<string, string | number>;
}

export interface Piece {
  name: string;
  kind: string;
  at: [number, number];
  size: [number, number];
  height: number;
}

export interface Table {
  size: [number, number];
  terrain: Piece[];
}

export interface Shown {
  game: string;
  rules: string;
  round: number;
  over: boolean;
  winners: string[];
  ending: string | null;
  aftermath: string[];
  post_battle?: PostBattle;
  pending: Pending | null;
  sides: { name: string; control: string; gm?: boolean; team?: string }[];
  order: string[];
  fighters: ShownFighter[];
  phase?: string;
  active?: string;
  drawing: string | null;
  map?: { rows: string[] } | null;
  table?: Table | 'physical' | null;
  standing_answers?: string[];
  revision: number;
  can_undo: boolean;
  can_redo: boolean;
  commands: { usage: string; summary: string }[];
  gm: {
    fields: { name: string; values?: string[] }[];
    conditions: string[];
    sheet: string[];
    effects: CatalogueRow[];
  };
  tests: string[];
  not_modelled: NotModelled[];
  events?: StoryEvent[];
  warnings?: Warning[];
}

/** What a picture of the fight needs, which may be one that has not begun. */
export type Lineup = Pick<Shown, 'sides' | 'fighters'> & Partial<Pick<Shown, 'pending'>>;

export const sideOf = (shown: Lineup, fighter: ShownFighter) =>
  shown.sides.findIndex((side) => side.name === fighter.side);

/** Whether he is of the team of the side that is asked. */
export function isFriend(shown: Shown, fighter: ShownFighter): boolean {
  const [his, asked] = [fighter.side, shown.pending?.side].map((name) =>
    shown.sides.find((side) => side.name === name),
  );
  return !!his && !!asked && areAllies(his, asked);
}

export const isDown = (fighter: ShownFighter) =>
  [fighter.status, ...fighter.conditions].some((word) =>
    /^(knocked down|stunned|prone)/.test(word),
  );

export function momentOf(shown: Shown): string {
  if (shown.over) return `Over in round ${shown.round}`;
  return [`Round ${shown.round}`, shown.active, shown.phase].filter(Boolean).join(' · ');
}
