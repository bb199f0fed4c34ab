// Picking weapons, armour and skills out of the engine's own tables.
import { useMemo, useState } from 'preact/hooks';
import type { CatalogueRow, Game, Reading } from '../engine/results';
import { useJob } from '../engine/use-job';
import type { Job } from '../engine/wasm';
import { Button, Field, Form, TextInput } from '../parts/controls';
import { Dialog } from '../parts/dialog';
import { capital } from '../parts/format';
import { topicsMatching, withPrices } from './catalogue';

const MOST_AT_FIRST = 24;

interface WaresProps<Row> {
  topic: string;
  rows: Row[];
  onPick: (row: Row) => unknown;
}

export function Wares<Row extends CatalogueRow>({ topic, rows, onPick }: WaresProps<Row>) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section class="wares">
      <h3>{capital(topic)}</h3>
      {rows.slice(0, showsAll ? undefined : MOST_AT_FIRST).map((row) => (
        <button key={row.name} type="button" onClick={() => onPick(row)}>
          <b>{capital(row.name)}</b>{' '}
          <span class="cost">{row.cost !== undefined && `${row.cost} gc`}</span>{' '}
          <small>{row.effect}</small>
        </button>
      ))}
      {!showsAll && rows.length > MOST_AT_FIRST && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>{`All ${rows.length}`}</Button>
      )}
    </section>
  );
}

interface Props {
  game: Game;
  gearKey: string;
  pricing?: Job;
  title: string;
  onPick: (name: string) => void;
  onClose: () => void;
}

/** Enter takes the first that is found. */
export function GearPicker({ game, gearKey, pricing, title, onPick, onClose }: Props) {
  const [sought, setSought] = useState('');
  const { value, isBusy } = useJob<Reading>(pricing ?? null);
  const his = useMemo(() => (value?.prices ? withPrices(game, value.prices) : game), [value]);
  const topics = isBusy ? [] : topicsMatching(his, sought, (row) => row.key === gearKey);
  const first = topics[0]?.rows[0];
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => sought.trim() && first && onPick(first.name)}>
        <Field label="Find">
          <TextInput value={sought} onChange={setSought} />
        </Field>
      </Form>
      {!first && !isBusy && (
        <p class="aside">Fray knows nothing like that. Club rules can define it.</p>
      )}
      {topics.map(({ topic, rows }) => (
        <Wares key={topic} topic={topic} rows={rows} onPick={({ name }) => onPick(name)} />
      ))}
    </Dialog>
  );
}
