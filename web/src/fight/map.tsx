// A WFRP map of squares.
import { Lettering, Surface, Token, type BoardProps, type Spot } from './surface';

const GROUNDS = { '#': 'wall', '~': 'difficult', _: 'gap', '+': 'thicket' };

function columnName(index: number): string {
  return (
    (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') +
    String.fromCharCode(65 + (index % 26))
  );
}

export const squareAt = ([x, y]: Spot) => columnName(Math.floor(x)) + String(Math.floor(y) + 1);

function centreOf(square: unknown): Spot | undefined {
  const [, letters, row] = (typeof square === 'string' && /^([A-Z]+)(\d+)$/.exec(square)) || [];
  if (!letters) return undefined;
  const column = Array.from(letters).reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  return [column - 0.5, Number(row) - 0.5];
}

function outline(rows: string[], sign: string): string {
  return rows
    .flatMap((row, y) =>
      Array.from(row, (found, x) => (found === sign ? `M${x} ${y}h1v1h-1z` : '')),
    )
    .join('');
}

function kindsIn(rows: string[]): string[] {
  const signs = rows.join('');
  const kinds = Object.entries(GROUNDS).flatMap(([sign, kind]) =>
    signs.includes(sign) ? kind : [],
  );
  return /[1-9]/.test(signs) ? [...kinds, 'raised'] : kinds;
}

export function Hatches() {
  return (
    <pattern id="rough" width="0.5" height="0.5" patternUnits="userSpaceOnUse">
      <path class="tuft" d="M.05.3q.1-.14.2 0t.2 0" />
    </pattern>
  );
}

/** Raised ground is the darker the higher it is, and says its yards. */
function Heights({ rows }: { rows: string[] }) {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/[1-9]/g)].map(({ 0: yards, index: x }) => (
      <g key={`${x} ${y}`}>
        <rect
          class="raised"
          x={x}
          y={y}
          width="1"
          height="1"
          opacity={0.2 + 0.06 * Number(yards)}
        />
        <Lettering kind="height" at={[x + 0.2, y + 0.22]} size={0.34}>
          {yards}
        </Lettering>
      </g>
    )),
  );
}

export function SquareMap({
  shown,
  actor,
  onTap,
  rows,
  ...drawing
}: BoardProps & { rows: string[] }) {
  const width = Math.max(...rows.map((row) => row.length));
  const placed = shown.fighters.filter((fighter) => !fighter.out);
  const every = Math.ceil(Math.max(width, rows.length) / 30);
  const ticks = (count: number) =>
    Array.from({ length: Math.ceil(count / every) }, (_, i) => i * every);
  const grid = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${rows.length}`),
    ...Array.from({ length: rows.length + 1 }, (_, y) => `M0 ${y}H${width}`),
  ];
  const lettering = Math.max(0.3, width / 42);
  return (
    <Surface
      {...drawing}
      label="The map"
      legend={kindsIn(rows)}
      size={[width, rows.length]}
      margin={lettering * 1.8}
      closeUpPixels={Math.max(48, 900 / width)}
      focus={centreOf(placed.find((fighter) => fighter.name === actor)?.at)}
      onTap={(spot, anchor) => {
        const square = squareAt(spot);
        const fighter = placed.find(({ at }) => at === square);
        onTap?.(fighter ? { fighter } : { square }, anchor);
      }}
    >
      <Hatches />
      <rect class="ground" width={width} height={rows.length} />
      {Object.entries(GROUNDS).map(([sign, kind]) => (
        <path key={kind} class={kind} d={outline(rows, sign)} />
      ))}
      <path fill="url(#rough)" d={outline(rows, '~')} />
      <Heights rows={rows} />
      <path class="grid" d={grid.join('')} />
      {ticks(width).map((x) => (
        <Lettering key={x} kind="tick" at={[x + 0.5, -lettering * 0.9]} size={lettering}>
          {columnName(x)}
        </Lettering>
      ))}
      {ticks(rows.length).map((y) => (
        <Lettering key={y} kind="tick" at={[-lettering * 0.9, y + 0.5]} size={lettering}>
          {String(y + 1)}
        </Lettering>
      ))}
      {placed.map((fighter) => {
        const at = centreOf(fighter.at);
        return (
          at && (
            <Token
              key={fighter.name}
              shown={shown}
              fighter={fighter}
              at={at}
              radius={0.42}
              isActing={fighter.name === actor}
            />
          )
        );
      })}
    </Surface>
  );
}
