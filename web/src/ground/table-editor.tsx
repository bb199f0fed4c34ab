// Laying out a Mordheim table: pieces are drawn on it, moved by dragging, and measured in a form.
import { useState } from 'preact/hooks';
import type { Piece, Table } from '../fight/shown';
import type { Spot } from '../fight/surface';
import { TableTop, fighterNear, toHalfInches } from '../fight/table';
import { isMap } from '../muster/entry';
import { freeName } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Chips, Toggle } from '../parts/chips';
import { Button, Field, NumberInput, Select, TextInput } from '../parts/controls';
import { capital } from '../parts/format';
import { usePlacing } from './placing';

const MOVE = '';
const USUAL_SIZE: Table['size'] = [48, 48];
const LEAST_LENGTH = 0.5;

/** Each kind as a tap lays it. */
const KINDS: Record<string, Pick<Piece, 'size' | 'height'>> = {
  block: { size: [4, 4], height: 3 },
  wall: { size: [6, 0.5], height: 1 },
  floor: { size: [5, 4], height: 3 },
  walkway: { size: [6, 1.5], height: 3 },
  ladder: { size: [1, 1], height: 3 },
  'difficult ground': { size: [4, 4], height: 0 },
  'very difficult ground': { size: [2, 2], height: 0 },
};

/** A file may leave out whatever is usual. */
type Written = Partial<Piece>;

function completed(piece: Written, index: number): Piece {
  const { kind = 'block' } = piece;
  return { name: `${kind} ${index + 1}`, kind, at: [0, 0], size: [1, 1], height: 0, ...piece };
}

function keptOn([width, depth]: Spot, [x, y]: Spot, size: Spot): Piece['at'] {
  const within = (at: number, room: number) => Math.max(0, Math.min(at, room));
  return [within(x, width - size[0]), within(y, depth - size[1])];
}

function drawn(table: Table, kind: string, from: Spot, to: Spot): Piece {
  const [a, b] = [toHalfInches(from), toHalfInches(to)];
  const usual = KINDS[kind] ?? { size: [1, 1], height: 0 };
  const length = (axis: 0 | 1) => Math.max(LEAST_LENGTH, Math.abs(a[axis] - b[axis]));
  const isTap = String(a) === String(b);
  const size: Piece['size'] = isTap ? usual.size : [length(0), length(1)];
  const corner = isTap
    ? toHalfInches([a[0] - size[0] / 2, a[1] - size[1] / 2])
    : ([Math.min(a[0], b[0]), Math.min(a[1], b[1])] as const);
  const name = freeName(
    kind,
    table.terrain.map((piece) => piece.name),
  );
  return { name, kind, at: keptOn(table.size, corner, size), size, height: usual.height };
}

/** The smallest there, since a ladder lies against a tower. */
function pieceAt({ terrain }: Table, [x, y]: Spot): number {
  const area = ({ size }: Piece) => size[0] * size[1];
  const [piece] = terrain
    .filter(
      ({ at, size }) => x >= at[0] && x <= at[0] + size[0] && y >= at[1] && y <= at[1] + size[1],
    )
    .sort((a, b) => area(a) - area(b));
  return piece ? terrain.indexOf(piece) : -1;
}

function Inches({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}) {
  return (
    <Field label={label}>
      <NumberInput takesFractions value={value} onChange={onChange} />
    </Field>
  );
}

interface FormProps {
  piece: Piece;
  onChange: (change: Written) => void;
  onRemove: () => void;
}

function PieceForm({ piece: { name, kind, at, size, height }, onChange, onRemove }: FormProps) {
  return (
    <div class="stack piece-form" role="group" aria-label="The piece">
      <div class="row spread">
        <Field label="Name">
          <TextInput value={name} onChange={(typed) => onChange({ name: typed })} />
        </Field>
        <Select
          label="Kind"
          value={kind}
          options={[...new Set([...Object.keys(KINDS), kind])]}
          onChange={(chosen) => onChange({ kind: chosen })}
        />
        <Button look="bare" icon="trash" onClick={onRemove}>{`Remove ${name}`}</Button>
      </div>
      <div class="figures">
        <Inches label="X" value={at[0]} onChange={(x) => onChange({ at: [x, at[1]] })} />
        <Inches label="Y" value={at[1]} onChange={(y) => onChange({ at: [at[0], y] })} />
        <Inches label="Width" value={size[0]} onChange={(x) => onChange({ size: [x, size[1]] })} />
        <Inches label="Depth" value={size[1]} onChange={(y) => onChange({ size: [size[0], y] })} />
        <Inches label="Height" value={height} onChange={(top) => onChange({ height: top })} />
      </div>
    </div>
  );
}

/** The built-in ruins become the scenario's own table with the first change to them. */
export function TableEditor({ draft }: { draft: Draft }) {
  const { scenario, change } = draft;
  const [tool, setTool] = useState(MOVE);
  const [selected, select] = useState(-1);
  const { opening, lineup, chosen, choose, put, picker, footing } = usePlacing(draft);
  const written = isMap(scenario.table) ? scenario.table : opening?.table;
  if (!isMap(written)) return footing;
  const { size = USUAL_SIZE, terrain = [] } = written as {
    size?: Table['size'];
    terrain?: Written[];
  };
  const table = { size, terrain: terrain.map(completed) };
  const set = (changed: object) => change({ ...scenario, table: { size, terrain, ...changed } });
  const setPiece = (index: number, changed: Written) =>
    set({ terrain: terrain.with(index, { ...terrain[index], ...changed }) });

  const move = (from: Spot, to: Spot) => {
    const index = pieceAt(table, from);
    const piece = table.terrain[index];
    const [x, y] = toHalfInches([to[0] - from[0], to[1] - from[1]]);
    select(index);
    if (piece && (x || y))
      setPiece(index, { at: keptOn(size, [piece.at[0] + x, piece.at[1] + y], piece.size) });
  };
  const stroke = (from: Spot, to: Spot, inchesPerPixel: number) => {
    const there = tool === MOVE ? fighterNear(lineup, from, inchesPerPixel) : undefined;
    if (there && from === to) choose(there.name);
    else if (there ?? chosen) put(there?.name ?? chosen ?? '', toHalfInches(to));
    else if (tool === MOVE) move(from, to);
    else {
      set({ terrain: [...terrain, drawn(table, tool, from, to)] });
      select(terrain.length);
    }
  };
  const pickTool = (kind: string) => {
    setTool(kind);
    choose(undefined);
  };
  const remove = (kept: Written[]) => {
    set({ terrain: kept });
    select(-1);
  };
  const piece = chosen ? undefined : table.terrain[selected];
  const advice =
    tool === MOVE
      ? 'Tap a piece to measure it, or drag it.'
      : 'Tap for one of the usual size, or drag out your own.';
  return (
    <div class="ground-editor">
      <TableTop
        shown={lineup}
        actor={chosen}
        table={table}
        marked={piece}
        advice={chosen ? `Tap the place for ${chosen}.` : advice}
        onStroke={stroke}
      />
      <div class="stack">
        <Chips label="Terrain">
          {[MOVE, ...Object.keys(KINDS)].map((kind) => (
            <Toggle key={kind} isOn={!chosen && kind === tool} onChange={() => pickTool(kind)}>
              {capital(kind || 'move')}
            </Toggle>
          ))}
        </Chips>
        {piece && (
          <PieceForm
            piece={piece}
            onChange={(changed) => setPiece(selected, changed)}
            onRemove={() => remove(terrain.toSpliced(selected, 1))}
          />
        )}
        {picker}
        <div class="figures">
          <Inches
            label="Table width"
            value={size[0]}
            onChange={(x) => set({ size: [x, size[1]] })}
          />
          <Inches
            label="Table depth"
            value={size[1]}
            onChange={(y) => set({ size: [size[0], y] })}
          />
          <Button look="quiet" disabled={terrain.length === 0} onClick={() => remove([])}>
            Clear it
          </Button>
        </div>
        {footing}
      </div>
    </div>
  );
}
