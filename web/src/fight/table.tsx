// A Mordheim table from above, in inches. The taller a piece, the longer its shadow.
import { LETTER_RADIUS, between, destinationsOf, lettersOf, type Letter } from './destinations';
import { Hatches } from './map';
import type { Lineup, Piece, ShownFighter, Table } from './shown';
import { Lettering, Surface, Token, type BoardProps, type Spot } from './surface';
import type { Tapped } from './taps';

const FINGER_PIXELS = 12;
const LEAST_TOKEN_PIXELS = 16;
const BASE_RADIUS = 0.5;
/** Tokens are drawn a little larger than their bases, to be legible. */
const TOKEN_RADIUS = 0.62;
const INCHES_BETWEEN_LINES = 6;

function placeOf({ at, out }: ShownFighter): { spot: Spot; height: number } | undefined {
  if (out || !Array.isArray(at)) return undefined;
  const [x = 0, y = 0, height = 0] = at;
  return { spot: [x, y], height };
}

const boxOf = ({ at, size }: Piece) => ({ x: at[0], y: at[1], width: size[0], height: size[1] });

function Terrain({ piece }: { piece: Piece }) {
  const { name, kind, size, height } = piece;
  const box = boxOf(piece);
  const isRaised = height > 0 && kind !== 'ladder';
  const shadow = Math.min(height, 9) * 0.09;
  return (
    <g>
      <title>{isRaised ? `${name}: ${kind}, ${height}″ high` : `${name}: ${kind}`}</title>
      {isRaised && <rect class="shadow" {...box} x={box.x + shadow} y={box.y + shadow} />}
      <rect class={`terrain ${kind}`} {...box} />
      {kind.includes('difficult') && <rect fill="url(#rough)" {...box} />}
      {isRaised && Math.min(...size) >= 2 && (
        <Lettering kind="height" at={[box.x + 1, box.y + 0.9]} size={1.05}>
          {`${height}″`}
        </Lettering>
      )}
    </g>
  );
}

function placedIn({ fighters }: Lineup) {
  return fighters.flatMap((fighter) => {
    const place = placeOf(fighter);
    return place ? [{ fighter, ...place }] : [];
  });
}

export function fighterNear(lineup: Lineup, at: Spot, inchesPerPixel: number) {
  const away = ({ spot }: { spot: Spot }) => between(spot, at);
  const [nearest] = placedIn(lineup).sort((a, b) => away(a) - away(b));
  const reach = Math.max(BASE_RADIUS, FINGER_PIXELS * inchesPerPixel);
  return nearest && away(nearest) <= reach ? nearest.fighter : undefined;
}

export const toHalfInches = ([x, y]: Spot): Spot => [Math.round(x * 2) / 2, Math.round(y * 2) / 2];

/** A lettered place beside a fighter takes the taps that are nearer to it than to him. */
function tappedAt(lineup: Lineup, letters: Letter[], spot: Spot, inchesPerPixel: number): Tapped {
  const [nearest] = letters.toSorted((a, b) => between(a.at, spot) - between(b.at, spot));
  const away = nearest ? between(nearest.at, spot) : Infinity;
  const fighter = fighterNear(lineup, spot, inchesPerPixel);
  const his = fighter && placeOf(fighter)?.spot;
  if (fighter && his && between(his, spot) <= away) return { fighter };
  return { point: toHalfInches(nearest && away <= LETTER_RADIUS ? nearest.spot : spot) };
}

interface Props extends BoardProps {
  table: Table;
  /** The piece that is being edited. */
  marked?: Piece;
}

export function TableTop({ shown, actor, onTap, table, marked, ...drawing }: Props) {
  const [width, depth] = table.size;
  const placed = placedIn(shown);
  const isNarrow = (innerWidth / width) * 2 * TOKEN_RADIUS < LEAST_TOKEN_PIXELS;
  const destinations = destinationsOf(onTap ? (shown.pending ?? null) : null, actor);
  const letters = lettersOf(destinations, table.size);
  const layer = (piece: Piece) => (piece.kind === 'ladder' ? Infinity : piece.height);
  const lines = (inches: number) =>
    Array.from(
      { length: Math.floor(inches / INCHES_BETWEEN_LINES) + 1 },
      (_, i) => i * INCHES_BETWEEN_LINES,
    );
  return (
    <Surface
      {...drawing}
      label="The table"
      size={table.size}
      margin={2}
      legend={[...new Set(table.terrain.map(({ kind }) => kind))]}
      closeUpPixels={isNarrow ? 16 : 26}
      startsClose={isNarrow && !!onTap}
      focus={placed.find(({ fighter }) => fighter.name === actor)?.spot}
      onTap={(spot, anchor, inchesPerPixel) => {
        onTap?.(tappedAt(shown, letters, spot, inchesPerPixel), anchor);
      }}
    >
      <Hatches />
      <rect class="ground" width={width} height={depth} />
      <path
        class="grid"
        d={[
          ...lines(width).map((x) => `M${x} 0V${depth}`),
          ...lines(depth).map((y) => `M0 ${y}H${width}`),
        ].join('')}
      />
      {lines(width).map((x) => (
        <Lettering key={x} kind="tick" at={[x, -1]} size={1}>
          {String(x)}
        </Lettering>
      ))}
      {lines(depth)
        .slice(1)
        .map((y) => (
          <Lettering key={y} kind="tick" at={[-1, y]} size={1}>
            {String(y)}
          </Lettering>
        ))}
      {table.terrain
        .toSorted((a, b) => Math.sign(layer(a) - layer(b)) || 0)
        .map((piece, i) => (
          <Terrain key={i} piece={piece} />
        ))}
      {marked && <rect class="marked" {...boxOf(marked)} />}
      {/* Backwards, so that a pointer passes under the letter that was in its way. */}
      {letters.toReversed().map(({ spot, letter, at }) => (
        <g key={letter} class="destination">
          <path d={`M${at.join()}L${spot.join()}`} />
          <circle cx={at[0]} cy={at[1]} r={LETTER_RADIUS} />
          <Lettering at={at} size={1.1}>
            {letter}
          </Lettering>
        </g>
      ))}
      {placed
        .toSorted((a, b) => a.height - b.height)
        .map(({ fighter, spot, height }) => (
          <g key={fighter.name}>
            <Token
              shown={shown}
              fighter={fighter}
              at={spot}
              radius={TOKEN_RADIUS}
              isActing={fighter.name === actor}
            />
            {height > 0 && (
              <Lettering
                kind="height"
                at={[spot[0], spot[1] + 1.3]}
                size={0.8}
              >{`↑${height}″`}</Lettering>
            )}
          </g>
        ))}
    </Surface>
  );
}
