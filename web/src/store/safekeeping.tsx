// Backing up and restoring, and a word on how safe the browser's own store is.
import { useEffect, useState } from 'preact/hooks';
import { Button, FileButton } from '../parts/controls';
import { Dialog } from '../parts/dialog';
import { counted, when } from '../parts/format';
import { Problem, useAttempt } from '../parts/notice';
import { backupText, restore } from './backup';
import { isStoreLasting } from './lasting';
import { KINDS, type Stored } from './records';
import { setting } from './setting';
import { download } from './transfer';
import { refreshLists, useRecords } from './use-records';

const backedUp = setting('fray.backed-up');

/** Gives the time of the last backup, or 0, and the way to make another. */
function useBackup() {
  const [, setLast] = useState(0);
  const backUp = async () => {
    download(`fray backup ${new Date().toISOString().slice(0, 10)}`, 'json', await backupText());
    backedUp.set(String(Date.now()));
    setLast(Date.now());
  };
  return [Number(backedUp.get()), backUp] as const;
}

function inventory(records: Stored[]): string {
  const parts = KINDS.flatMap((kind) => {
    const { length } = records.filter((record) => record.kind === kind);
    return length ? counted(length, kind) : [];
  });
  return new Intl.ListFormat('en-GB').format(parts) || 'nothing';
}

/** Asked anew as the records change, since saving one is what puts the request to the browser. */
function useIsLasting(records: Stored[]): boolean | undefined {
  const [isLasting, setLasting] = useState<boolean>();
  useEffect(() => void isStoreLasting().then(setLasting), [records]);
  return isLasting;
}

function Contents() {
  const { records, failure } = useRecords();
  const [refusal, attempt] = useAttempt();
  const [added, setAdded] = useState<Stored[]>();
  const [last, backUp] = useBackup();
  const take = async (file: File) => {
    setAdded(undefined);
    setAdded(await restore(await file.text()));
    refreshLists();
  };
  return (
    <>
      <p>
        This browser keeps {inventory(records)}.{' '}
        {useIsLasting(records)
          ? 'It has agreed not to clear them unless you tell it to.'
          : 'It may clear its store, as Safari does after a week without a visit.'}{' '}
        {last ? `Your last backup was on ${when(last)}.` : 'You have made no backup here.'}
      </p>
      <div class="row">
        <Button look="primary" icon="download" onClick={() => attempt(backUp)}>
          Back up everything
        </Button>
        <FileButton onFile={(file) => attempt(() => take(file))}>Restore a backup</FileButton>
      </div>
      <Problem failure={failure ?? refusal} />
      <p class="aside" aria-live="polite">
        {!added && 'Restoring replaces nothing. Where something has changed since, you keep both.'}
        {added && (added.length ? `Restored ${inventory(added)}.` : 'All of it is here already.')}
      </p>
    </>
  );
}

export function Safekeeping() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="download" onClick={() => setOpen(true)}>
        Back up or restore
      </Button>
      {isOpen && (
        <Dialog title="All that you keep" onClose={() => setOpen(false)}>
          <Contents />
        </Dialog>
      )}
    </>
  );
}

/** Shown while some of these records are in no backup, and the browser is free to clear them. */
export function BackupReminder({ records }: { records: Stored[] }) {
  const [failure, attempt] = useAttempt();
  const [last, backUp] = useBackup();
  const isAtRisk = records.some(({ saved }) => saved > last);
  if (useIsLasting(records) !== false || !isAtRisk) return null;
  return (
    <div class="row reminder">
      <p class="aside">This browser may clear its store, and your last changes are in no backup.</p>
      <Button icon="download" onClick={() => attempt(backUp)}>
        Back up now
      </Button>
      <Problem failure={failure} />
    </div>
  );
}
