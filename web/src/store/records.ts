// What the browser keeps, in IndexedDB. docs/maintainers/page.md gives the format.
import { askForLastingStore } from './lasting';

const FORMAT = 1;
const SHELF = 'records';

export const KINDS = ['roster', 'scenario', 'fight'] as const;
export type Kind = (typeof KINDS)[number];

export interface Stored {
  id: string;
  kind: Kind;
  format: number;
  /** Counts the saves, so that a tab can tell that another has saved since it looked. */
  revision: number;
  name: string;
  note: string;
  saved: number;
  /** A file that the command line reads as it is. */
  text: string;
  /** What the page keeps beside a scenario, as JSON. */
  extras?: string;
}

/** Another tab saved this record first. Nothing was written. */
export class Conflict extends Error {
  constructor(readonly theirs: Stored) {
    super('it was changed in another tab');
  }
}

export function newRecord(kind: Kind, name: string, text: string): Stored {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join('');
  return { id, kind, format: FORMAT, revision: 0, name, note: '', saved: Date.now(), text };
}

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

function explained(error: unknown): Error {
  if (error instanceof Error && !(error instanceof DOMException)) return error;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new Error(isFull ? 'the browser’s store is full' : 'the browser’s store is blocked');
}

/** One transaction, which is on the disk by the time that this resolves. */
async function onShelf<T>(mode: IDBTransactionMode, work: (shelf: IDBObjectStore) => Promise<T>) {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open('fray');
    opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF, { keyPath: 'id' });
    database = await answer(opening);
    const transaction = database.transaction(SHELF, mode, { durability: 'strict' });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException());
    });
    return (await Promise.all([work(transaction.objectStore(SHELF)), ended]))[0];
  } catch (error) {
    throw explained(error);
  } finally {
    database?.close();
  }
}

export const isReadable = (record: Stored) => record.format <= FORMAT;

async function recordOn(shelf: IDBObjectStore, id: string): Promise<Stored | undefined> {
  const record = (await answer(shelf.get(id))) as Stored | undefined;
  if (record && !isReadable(record)) throw new Error('a newer Fray saved it, so it is left alone');
  return record;
}

export function loadRecord(id: string): Promise<Stored | undefined> {
  return onShelf('readonly', (shelf) => recordOn(shelf, id));
}

/** The latest first. With no kind, all that there are. */
export async function listRecords(kind?: Kind): Promise<Stored[]> {
  const all = (await onShelf('readonly', (shelf) => answer(shelf.getAll()))) as Stored[];
  return all.filter((record) => !kind || record.kind === kind).sort((a, b) => b.saved - a.saved);
}

/** All or none of them, as they are. It fails where an id is taken. */
export async function addRecords(records: Stored[]): Promise<void> {
  await onShelf('readwrite', (shelf) => Promise.all(records.map((one) => answer(shelf.add(one)))));
}

/** Gives the record at its new revision. Throws a Conflict if the stored one is not the one read. */
export function saveRecord(record: Stored): Promise<Stored> {
  if (record.kind !== 'scenario') askForLastingStore();
  return onShelf('readwrite', async (shelf) => {
    const stored = await recordOn(shelf, record.id);
    if (stored && stored.revision !== record.revision) throw new Conflict(stored);
    const saved = { ...record, revision: (stored ?? record).revision + 1, saved: Date.now() };
    await answer(shelf.put(saved));
    return saved;
  });
}

export function deleteRecord(id: string): Promise<undefined> {
  return onShelf('readwrite', (shelf) => answer(shelf.delete(id)));
}
