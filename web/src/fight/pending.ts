// The open question, in the parts that the engine gives.
import type { StoryEvent } from '../engine/results';

export type Reasons = StoryEvent['reasons'];

export interface Action {
  command: string;
  verb: string;
  actor: string | null;
  target?: string | null;
  place?: string | number[] | null;
  options: Record<string, unknown>;
  legal: boolean;
  /** Why it is barred, and by which rule. */
  reason?: string;
  rule?: string;
  /** In half actions, or with an `item` in gold. */
  cost?: number;
  note?: string;
  /** After a battle: the gear, skill or figure, and what the figure counts if it may be changed. */
  item?: string | null;
  takes?: string;
}

export interface Slot {
  name: string;
  kind: 'flag' | 'one of' | 'fighter' | 'fighters' | 'number' | 'inches' | 'point' | 'square';
  values?: Record<string, string[]>;
  word: string | null;
  after: string | null;
  needs: string[];
  required: boolean;
}

export interface CommandForm {
  verb: string;
  actors: string[];
  slots: Slot[];
}

export interface Throw {
  target: string | null;
  weapon: string | null;
  needed?: number;
}

export interface WantedDie extends Throw {
  roll: string;
  purpose: string;
  who: string | null;
  sides: number;
  count: number;
  reasons?: Reasons;
  handful?: Throw[];
}

export interface Attack {
  weapon: string;
  count: number;
  target: string;
  needs: { roll: string; text: string; reasons: Reasons }[];
  defences?: string[];
}

export interface Striker {
  name: string;
  strike?: string;
  result: string | null;
  attacks: Attack[];
}

export interface CombatCard {
  fighters: Striker[];
}

export interface Pending {
  fighter: string | null;
  side: string | null;
  kind: string;
  whole_side: boolean;
  prompt: string;
  question?: { about: string; charges_open?: boolean; height?: number; cards?: CombatCard[] };
  choices: string[];
  actions: Action[];
  forms?: CommandForm[];
  die?: WantedDie;
}

export const legalIn = ({ actions }: Pending) => actions.filter((action) => action.legal);

/** Those who have a choice, where the question is to a whole side. */
export function actorsOf(pending: Pending): string[] {
  return [...new Set(legalIn(pending).flatMap(({ actor }) => actor ?? []))];
}

/** His own, and those that are the whole side's. */
export const actionsOf = (pending: Pending, actor: string | undefined) =>
  pending.actions.filter((action) => !pending.whole_side || (action.actor ?? actor) === actor);

export const formsOf = ({ forms = [] }: Pending, actor: string | undefined) =>
  forms.filter(({ actors }) => actor !== undefined && actors.includes(actor));
