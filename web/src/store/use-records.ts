// The stored records of one kind, as a list for a view.
import { useEffect, useState } from 'preact/hooks';
import { asFailure, type Failure } from '../engine/run';
import { complain } from '../parts/notice';
import { deleteRecord, listRecords, type Kind, type Stored } from './records';

const lists = new Set<() => unknown>();

/** For when records have been added from outside the view that lists them. */
export const refreshLists = () => lists.forEach((refresh) => refresh());

export function useRecords(kind?: Kind) {
  const [records, setRecords] = useState<Stored[]>([]);
  const [failure, setFailure] = useState<Failure>();
  const refresh = () =>
    listRecords(kind).then(setRecords, (error: unknown) => setFailure(asFailure(error)));
  useEffect(() => {
    void refresh();
    lists.add(refresh);
    return () => void lists.delete(refresh);
  }, []);
  const discard = async (record: Stored) => {
    if (!confirm(`Delete “${record.name}” from this browser, for good?`)) return;
    await deleteRecord(record.id).catch((error: unknown) => complain('It was not deleted', error));
    await refresh();
  };
  return { records, failure, refresh, discard };
}
