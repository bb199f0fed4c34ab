// Something that a GM can rule: what it asks him, and the command that it writes.
import type { Game } from '../engine/results';
import type { Roster } from '../muster/scenario';
import type { Option } from '../parts/controls';
import type { Shown } from './shown';

/** It is picked from its options, or else typed. */
export interface Ask {
  label: string;
  options?: readonly Option[];
  example?: string;
}

export interface Ruling {
  title: string;
  summary?: string;
  asks: Ask[];
  command: (answers: string[]) => string;
  /** It is about no one fighter. */
  isGeneral?: boolean;
  takesDice?: boolean;
  takesRow?: boolean;
  takesRoster?: boolean;
}

/** What the GM has said so far, on which the later questions depend. */
export interface Sitting {
  game: Game;
  shown: Shown;
  /** The fighter. */
  name: string;
  answerTo: (label: string) => string | undefined;
  row: object | undefined;
  roster: Roster | undefined;
}

/** The file in which a command finds the roster. */
export const NEWCOMERS = 'newcomers';
