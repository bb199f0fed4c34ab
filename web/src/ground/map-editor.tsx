// Painting a WFRP map, square by square or a rectangle at a stroke.
import { useState } from 'preact/hooks';
import { SquareMap, squareAt } from '../fight/map';
import type { Spot } from '../fight/surface';
import type { Draft } from '../muster/use-draft';
import { Chips, Toggle } from '../parts/chips';
import { Field, NumberInput, Select } from '../parts/controls';
import { usePlacing } from './placing';

const [OPEN, RAISED] = ['.', '^'];
const BRUSHES = {
  '#': 'Wall',
  '~': 'Difficult',
  '+': 'Thicket',
  _: 'Gap',
  [RAISED]: 'Raised',
  [OPEN]: 'Open',
};
const HEIGHTS = Array.from('123456789');
const MOST_SQUARES = 200;

function rowsOf(map: unknown): string[] {
  const lines = Array.isArray(map) ? map.map(String) : String(map).split('\n');
  const rows = lines.map((line) => line.replace(/\s/g, '')).filter(Boolean);
  return rows.map((row) => row.padEnd(Math.max(...rows.map(({ length }) => length)), OPEN));
}

function painted(rows: string[], from: Spot, to: Spot, sign: string): string[] {
  const isBetween = (at: number, axis: 0 | 1) =>
    at >= Math.floor(Math.min(from[axis], to[axis])) && at <= Math.max(from[axis], to[axis]);
  return rows.map((row, y) =>
    Array.from(row, (old, x) => (isBetween(x, 0) && isBetween(y, 1) ? sign : old)).join(''),
  );
}

const resized = (rows: string[], width: number, height: number) =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width, OPEN).slice(0, width));

/** A size that is being typed passes through smaller ones, so it is taken from the map as it was before. */
function Size({ rows, onChange }: { rows: string[]; onChange: (rows: string[]) => void }) {
  const [before, setBefore] = useState(rows);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const resize = (across: number, down: number) => {
    const fits = (size: number) => size >= 1 && size <= MOST_SQUARES;
    if (fits(across) && fits(down)) onChange(resized(before, across, down));
  };
  return (
    <div class="figures" onFocusIn={() => setBefore(rows)}>
      <Field label="Columns">
        <NumberInput value={width} onChange={(across) => resize(across, height)} />
      </Field>
      <Field label="Rows">
        <NumberInput value={height} onChange={(down) => resize(width, down)} />
      </Field>
    </div>
  );
}

export function MapEditor({ draft }: { draft: Draft }) {
  const { scenario, change } = draft;
  const [brush, setBrush] = useState('#');
  const [height, setHeight] = useState('2');
  const { lineup, chosen, choose, put, picker, footing } = usePlacing(draft);
  const rows = rowsOf(scenario.map);
  const setRows = (changed: string[]) => change({ ...scenario, map: `${changed.join('\n')}\n` });
  const stroke = (from: Spot, to: Spot) => {
    const there = lineup.fighters.find(({ at }) => at === squareAt(from));
    const isTap = squareAt(from) === squareAt(to);
    if (there && isTap) choose(there.name);
    else if (there ?? chosen) put(there?.name ?? chosen ?? '', squareAt(to));
    else setRows(painted(rows, from, to, brush === RAISED ? height : brush));
  };
  const pickBrush = (sign: string) => {
    setBrush(sign);
    choose(undefined);
  };
  return (
    <div class="ground-editor">
      <SquareMap
        shown={lineup}
        actor={chosen}
        rows={rows}
        advice={chosen ? `Tap the square for ${chosen}.` : 'Tap a square, or drag over several.'}
        onStroke={stroke}
      />
      <div class="stack">
        <Chips label="Paint">
          {Object.entries(BRUSHES).map(([sign, name]) => (
            <Toggle key={sign} isOn={!chosen && sign === brush} onChange={() => pickBrush(sign)}>
              {name}
            </Toggle>
          ))}
        </Chips>
        {brush === RAISED && (
          <Select label="Yards up" value={height} options={HEIGHTS} onChange={setHeight} />
        )}
        {picker}
        <Size rows={rows} onChange={setRows} />
        <p class="aside">A square is 2 yards across.</p>
        {footing}
      </div>
    </div>
  );
}
