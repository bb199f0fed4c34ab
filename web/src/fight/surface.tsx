// What the map and the table share: a picture that zooms, and takes a tap, a drag or the arrow keys.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shapeOf } from '../parts/arms';
import { classes } from '../parts/format';
import { isDown, sideOf, type Lineup, type ShownFighter } from './shown';
import { tagOf } from './tags';
import type { Anchor, OnTap } from './taps';

export type Spot = readonly [number, number];

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A tap is a stroke whose two ends are the very same spot. */
type OnStroke = (from: Spot, to: Spot, unitsPerPixel: number) => void;

/** A board is played on by taps, or else drawn on by strokes. */
export interface BoardProps {
  shown: Lineup;
  actor: string | undefined;
  advice?: string;
  onTap?: OnTap;
  onStroke?: OnStroke;
}

const PIXELS_OF_A_DRAG = 8;

interface Props extends Pick<BoardProps, 'advice' | 'onStroke'> {
  label: string;
  size: Spot;
  /** Room for the labels round it. */
  margin: number;
  /** How wide a unit is when zoomed in. */
  closeUpPixels: number;
  /** Where the one who is to act stands. */
  focus: Spot | undefined;
  /** The kinds of ground that are on it, by their classes. */
  legend: string[];
  /** For one on which the tokens would be too small to tap. */
  startsClose?: boolean;
  children: ComponentChildren;
  onTap: (spot: Spot, anchor: Anchor, unitsPerPixel: number) => void;
}

function Legend({ kinds }: { kinds: string[] }) {
  return kinds.map((kind) => (
    <span key={kind} class="ground-key">
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <path class={`terrain ${kind}`} d="M0 0h1v1H0z" />
      </svg>{' '}
      {kind}
    </span>
  ));
}

export function Surface({
  label,
  size: [width, height],
  margin,
  closeUpPixels,
  focus,
  advice = 'Tap a place, or a fighter.',
  legend,
  startsClose = false,
  children,
  onTap,
  onStroke,
}: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const [isClose, setClose] = useState(startsClose);
  const [cursor, setCursor] = useState<Spot>();
  const [stroke, setStroke] = useState<[Spot, Spot]>();
  const [x, y] = cursor ?? focus ?? [0.5, 0.5];
  const toScreen = () => svg.current?.getScreenCTM() ?? new DOMMatrix();

  useLayoutEffect(() => setCursor(undefined), [String(focus)]);
  useLayoutEffect(() => {
    const frame = svg.current?.parentElement;
    if (frame && isClose)
      frame.scrollTo(
        x * closeUpPixels - frame.clientWidth / 2,
        y * closeUpPixels - frame.clientHeight / 2,
      );
  }, [isClose, x, y]);

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const at = new DOMPoint(clientX, clientY).matrixTransform(toScreen().inverse());
    return [at.x, at.y];
  };
  const isOn = (at: Spot) => at[0] >= 0 && at[1] >= 0 && at[0] < width && at[1] < height;
  const tap = (at: Spot) => {
    if (!isOn(at)) return;
    if (onStroke) onStroke(at, at, 1 / toScreen().a);
    else onTap(at, new DOMPoint(...at).matrixTransform(toScreen()), 1 / toScreen().a);
  };
  const drawing = onStroke && {
    onPointerDown: (event: PointerEvent) => {
      const from = spotOf(event);
      svg.current?.setPointerCapture(event.pointerId);
      setStroke(isOn(from) && event.button === 0 ? [from, from] : undefined);
    },
    onPointerMove: (event: PointerEvent) => {
      if (!stroke) return;
      const [from] = stroke;
      const [across, down] = spotOf(event);
      const to = [
        Math.max(0, Math.min(across, width - 0.01)),
        Math.max(0, Math.min(down, height - 0.01)),
      ] as const;
      const pixels = Math.hypot(to[0] - from[0], to[1] - from[1]) * toScreen().a;
      setStroke([from, pixels < PIXELS_OF_A_DRAG ? from : to]);
    },
    onPointerUp: () => {
      if (stroke) onStroke(...stroke, 1 / toScreen().a);
      setStroke(undefined);
    },
    onPointerCancel: () => setStroke(undefined),
  };
  const press = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    const within = (value: number, most: number) => Math.max(0.5, Math.min(value, most - 0.5));
    if (step) setCursor([within(x + step[0], width), within(y + step[1], height)]);
    else if (event.key === 'Enter' || event.key === ' ') tap([x, y]);
    else return;
    event.preventDefault();
  };
  return (
    <div class="panel board">
      <div class={classes('frame', isClose && 'close')}>
        <svg
          ref={svg}
          viewBox={`${-margin} ${-margin} ${width + margin * 1.4} ${height + margin * 1.4}`}
          style={isClose ? { width: `${(width + margin * 1.4) * closeUpPixels}px` } : {}}
          role="application"
          aria-label={`${label}. Move with the arrow keys, and choose with Enter.`}
          tabindex={0}
          onKeyDown={press}
          class={classes(drawing && 'drawn-on')}
          {...(drawing ?? { onClick: (event: MouseEvent) => tap(spotOf(event)) })}
        >
          {children}
          {stroke && (
            <path
              class="stroke"
              d={`M${stroke[0].join()}H${stroke[1][0]}V${stroke[1][1]}H${stroke[0][0]}z`}
            />
          )}
          <rect class="cursor" x={x - 0.55} y={y - 0.55} width="1.1" height="1.1" />
        </svg>
      </div>
      <div class="row spread">
        <p class="aside">
          <span class="advice">{advice}</span> {!onStroke && <Legend kinds={legend} />}
        </p>
        <button type="button" class="button quiet" onClick={() => setClose(!isClose)}>
          {isClose ? 'Zoom out' : 'Zoom in'}
        </button>
      </div>
    </div>
  );
}

/** Text of a size given in the picture's units, which are too small for a browser's least font size. */
export function Lettering({
  at,
  size,
  kind,
  children,
}: {
  at: Spot;
  size: number;
  kind?: string;
  children: string;
}) {
  return (
    <text class={kind} transform={`translate(${at[0]} ${at[1]}) scale(${size / 16})`}>
      {children}
    </text>
  );
}

interface TokenProps {
  shown: Lineup;
  fighter: ShownFighter;
  at: Spot;
  radius: number;
  isActing: boolean;
}

export function Token({ shown, fighter, at, radius, isActing }: TokenProps) {
  const side = sideOf(shown, fighter);
  const tag = tagOf(fighter.name, shown.fighters);
  return (
    <g
      class={classes('piece', `side-${side}`, isDown(fighter) && 'down')}
      style={{ transform: `translate(${at[0]}px, ${at[1]}px) scale(${radius})` }}
    >
      <title>{`${fighter.name} of ${fighter.side}: ${fighter.wounds === undefined ? '' : `Wounds ${fighter.wounds}, `}${fighter.status}`}</title>
      {isActing && <circle class="halo" r="1.4" />}
      <path d={shapeOf(side)} />
      <Lettering at={[0, 0]} size={tag.length > 2 ? 0.85 : 1.05}>
        {tag}
      </Lettering>
    </g>
  );
}
