// All that the browser keeps, as one file, and back. Restoring only ever adds. docs/maintainers/page.md gives the format.
import { isMap } from '../muster/entry';
import { KINDS, addRecords, isReadable, listRecords, type Stored } from './records';

const FORMAT = 1;

export async function backupText(): Promise<string> {
  return JSON.stringify({ fray_backup: FORMAT, records: await listRecords() });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isListOf = (list: unknown, is: (item: unknown) => boolean) =>
  Array.isArray(list) && list.every(is);
const isNamed = (value: unknown): value is Record<string, unknown> =>
  isMap(value) && typeof value.name === 'string';
const isBand = (value: unknown) => isNamed(value) && isListOf(value.fighters, isNamed);

/** As much as the views take for granted. The engine judges the rest when it is opened. */
function hasItsShape({ kind, text, extras = '{}' }: Stored): boolean {
  if (kind === 'fight') return true;
  const document = parsed(text);
  if (!isMap(document) || typeof document.game !== 'string' || !isMap(parsed(extras))) return false;
  return kind === 'roster' ? isBand(document) : isListOf(document.sides, isBand);
}

function isRecord(value: unknown): boolean {
  if (!isMap(value) || typeof value.id !== 'string') return false;
  const record = value as unknown as Stored;
  if (Number.isInteger(record.format) && !isReadable(record)) return true;
  return (
    KINDS.includes(record.kind) &&
    [record.format, record.revision, record.saved].every(Number.isInteger) &&
    [record.name, record.note, record.text].every((field) => typeof field === 'string') &&
    hasItsShape(record)
  );
}

function recordsIn(text: string): Stored[] {
  const backup = parsed(text);
  if (!isMap(backup) || typeof backup.fray_backup !== 'number')
    throw new Error('this is not a backup of Fray’s, or it is cut short');
  if (backup.fray_backup > FORMAT)
    throw new Error('a newer Fray made this backup: open it in a newer copy of this page');
  const records = backup.records as Stored[];
  if (!isListOf(records, isRecord) || new Set(records.map(({ id }) => id)).size < records.length)
    throw new Error('this backup is damaged, so nothing was restored');
  return records;
}

/** Gives those that were added. One that has been changed here since comes in beside its namesake. */
export async function restore(text: string): Promise<Stored[]> {
  const here = new Map((await listRecords()).map((record) => [record.id, record]));
  const added = recordsIn(text).flatMap((record) => {
    const own = here.get(record.id);
    const id = own && own.text !== record.text ? `${record.id}-${record.saved}` : record.id;
    return here.has(id) ? [] : { ...record, id };
  });
  await addRecords(added);
  return added;
}
