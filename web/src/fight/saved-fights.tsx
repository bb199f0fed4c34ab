// The fights that the browser keeps, and the way in for one's file.
import { useState } from 'preact/hooks';
import { run } from '../engine/run';
import { dropTarget } from '../muster/bring';
import { Button, Field, FileButton, Form, TextInput } from '../parts/controls';
import { when } from '../parts/format';
import { Problem, useAttempt } from '../parts/notice';
import { Panel } from '../parts/panel';
import type { Stored } from '../store/records';
import { bytesOf, download } from '../store/transfer';
import { useRecords } from '../store/use-records';
import { FIGHT, beginFight, keepFight } from './saving';

interface RowProps {
  record: Stored;
  onRename: (name: string) => Promise<void>;
  onDelete: () => unknown;
}

function Row({ record, onRename, onDelete }: RowProps) {
  const [name, setName] = useState<string>();
  if (name !== undefined)
    return (
      <Form onSubmit={() => onRename(name.trim() || record.name).then(() => setName(undefined))}>
        <Field label="Its name">
          <TextInput value={name} onChange={setName} />
        </Field>
        <Button>Rename</Button>
      </Form>
    );
  return (
    <>
      <a href={`#fight/${record.id}`}>
        <b>{record.name}</b>{' '}
        <small>
          {record.note} · {when(record.saved)}
        </small>
      </a>
      <Button
        look="bare"
        icon="quill"
        onClick={() => setName(record.name)}
      >{`Rename ${record.name}`}</Button>
      <Button
        look="bare"
        icon="download"
        onClick={() => download(record.name, 'fight', record.text)}
      >
        {`Download ${record.name}`}
      </Button>
      <Button look="bare" icon="trash" onClick={onDelete}>{`Delete ${record.name}`}</Button>
    </>
  );
}

const RECOVER = ['do', FIGHT, '--recover'];

function useOpening() {
  const [refusal, attempt] = useAttempt();
  const [torn, setTorn] = useState<Uint8Array>();
  const open = (file: File) =>
    attempt(async () => {
      const files = { [FIGHT]: await bytesOf(file) };
      setTorn(undefined);
      await beginFight(['show', FIGHT], files).catch(async (error: unknown) => {
        await run(RECOVER, files).catch(() => {
          throw error;
        });
        setTorn(files[FIGHT]);
        throw new Error('the end of this file is damaged, but what comes before it is whole');
      });
    });
  const recover = torn && (() => attempt(() => beginFight(RECOVER, { [FIGHT]: torn })));
  return { refusal, attempt, open, recover };
}

export function SavedFights() {
  const { records, failure, refresh, discard } = useRecords('fight');
  const { refusal, attempt, open, recover } = useOpening();
  const rename = (record: Stored, name: string) =>
    attempt(() => keepFight({ ...record, name }).finally(() => void refresh()));
  return (
    <div
      class="fight-shelf"
      {...dropTarget((brought) => typeof brought !== 'string' && void open(brought))}
    >
      <Panel title="Your fights" name="saved-fights">
        <Problem failure={failure} />
        {records.length === 0 && (
          <p class="aside">None yet. A fight saves itself here after every command.</p>
        )}
        <ul>
          {records.map((record) => (
            <li key={record.id}>
              <Row
                record={record}
                onRename={(name) => rename(record, name)}
                onDelete={() => discard(record)}
              />
            </li>
          ))}
        </ul>
        <Problem failure={refusal} />
        <div class="row">
          <FileButton onFile={open}>Open a fight file</FileButton>
          {recover && <Button onClick={recover}>Open the part that is whole</Button>}
        </div>
        <p class="aside">
          The file is the same as the command line’s, so a fight can move between the two, or to
          another phone.
        </p>
      </Panel>
    </div>
  );
}
