// Commands as text: writing one from its form, and showing one that the engine lists.
import type { CommandForm, Pending, Slot } from './pending';

/** Quotes keep a name from being read as part of the command. */
const inQuotes = (name: string) => `"${name.replace(/["“”\\]/g, '\\$&')}"`;

/** For words that go on the record as they were typed, where needless quotes would show. */
export const quoted = (name: string) => (/^[\p{L}\p{N} '-]+$/u.test(name) ? name : inQuotes(name));

const unquoted = (text: string) =>
  text.replace(/"((?:[^"\\]|\\.)*)"/g, (_, inner: string) => inner.replace(/\\(.)/g, '$1'));

/** `Captain: charge Orc` is the speaker Captain and the deed `charge Orc`. Both are for showing. */
export function wordsOf(command: string): { speaker: string | undefined; deed: string } {
  const [, speaker, deed = command] = /^("(?:[^"\\]|\\.)*"|[^:"]+): (.*)$/.exec(command) ?? [];
  return { speaker: speaker && unquoted(speaker), deed: unquoted(deed) };
}

/** What has been put in each slot, by its name. A flag that is set has any one value. */
export type Filled = Record<string, string[] | undefined>;

export const SET = ['set'];

const isFilled = (filled: Filled, name: string) => !!filled[name]?.some((value) => value.trim());

/** A slot that needs another counts only once that one is filled. */
export const slotsThatCount = ({ slots }: CommandForm, filled: Filled) =>
  slots.filter(({ needs }) => !needs.length || needs.some((name) => isFilled(filled, name)));

export const missingFrom = (form: CommandForm, filled: Filled) =>
  slotsThatCount(form, filled).filter(({ name, required }) => required && !isFilled(filled, name));

function slotInWords({ kind, word, after }: Slot, values: string[]): string {
  const write = kind === 'one of' ? quoted : kind.startsWith('fighter') ? inQuotes : String;
  const value = kind === 'flag' ? '' : values.map((one) => write(one)).join();
  return [word, value, after].filter(Boolean).join(' ');
}

/** Where a whole side is asked, several actors do the same. */
export function commandOf(
  pending: Pending,
  actors: string[],
  form: CommandForm,
  filled: Filled,
): string {
  const slots = slotsThatCount(form, filled)
    .filter(({ name }) => isFilled(filled, name))
    .map((slot) => slotInWords(slot, filled[slot.name] ?? []));
  return spokenBy(pending, actors, [form.verb, ...slots].join(' '));
}

export const spokenBy = ({ whole_side }: Pending, actors: string[], deed: string) =>
  whole_side && actors.length > 0 ? `${actors.map(inQuotes).join(', ')}: ${deed}` : deed;
