// Rosters in the browser's store. One that is replaced stays in its record, to be had back.
import { freeName, type Roster } from '../muster/scenario';
import { ask } from '../parts/ask';
import { announce, complain } from '../parts/notice';
import { isReadable, listRecords, newRecord, saveRecord, type Stored } from '../store/records';

export interface Kept {
  roster: Roster;
  /** The version whose place it took, and when that happened. */
  replaced?: { roster: Roster; at: number };
}

export function rosterIn(record: Stored): Roster | undefined {
  return isReadable(record) ? (JSON.parse(record.text) as Roster) : undefined;
}

export function keptIn(record: Stored): Kept | undefined {
  const roster = rosterIn(record);
  return roster && { ...(JSON.parse(record.extras ?? '{}') as Partial<Kept>), roster };
}

export function contentsOf({ roster, ...extras }: Kept) {
  return { name: roster.name, text: JSON.stringify(roster), extras: JSON.stringify(extras) };
}

export const replacing = (old: Roster | undefined, roster: Roster): Kept => ({
  roster,
  replaced: old && { roster: old, at: Date.now() },
});

async function recordsOf(game: string): Promise<Stored[]> {
  return (await listRecords('roster')).filter((record) => rosterIn(record)?.game === game);
}

async function recordOf(game: string, name: string): Promise<Stored | undefined> {
  return (await recordsOf(game)).find((record) => record.name === name);
}

export async function keptRoster(game: string, name: string): Promise<Roster | undefined> {
  const record = await recordOf(game, name);
  return record && rosterIn(record);
}

/** It takes the place of the kept roster of its name, unasked, or is kept as a new one. */
export async function updateRoster(roster: Roster): Promise<void> {
  const record = await recordOf(roster.game, roster.name);
  if (record?.text === JSON.stringify(roster)) return;
  const contents = contentsOf(replacing(record && rosterIn(record), roster));
  await saveRecord({ ...(record ?? newRecord('roster', '', '')), ...contents });
}

const [UPDATE, KEEP_BOTH] = ['Update it', 'Keep both'];

async function nameToKeepUnder(roster: Roster): Promise<string | undefined> {
  const kept = await recordsOf(roster.game);
  const namesake = kept.find(({ name }) => name === roster.name);
  if (!namesake || namesake.text === JSON.stringify(roster)) return roster.name;
  const text =
    'You already keep a roster of that name. This one can take its place, or stand beside it.';
  const answer = await ask(roster.name, text, [UPDATE, KEEP_BOTH]);
  const names = kept.map(({ name }) => name);
  return answer && (answer === UPDATE ? roster.name : freeName(roster.name, names));
}

/** Gives the name under which it is now kept, or nothing if the user thought better of it. */
export async function storeRoster(roster: Roster): Promise<string | undefined> {
  const name = await nameToKeepUnder(roster);
  if (name) await updateRoster({ ...roster, name });
  return name;
}

export async function keepRoster(roster: Roster): Promise<void> {
  try {
    const name = await storeRoster(roster);
    if (name) announce(`${name} is kept under Rosters.`);
  } catch (error) {
    complain('The roster was not kept', error);
  }
}
