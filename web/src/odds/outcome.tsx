// Who wins, and how Fray knows.
import type { NotModelled, Odds } from '../engine/results';
import { Legend, SplitBar, type Slice } from '../parts/bar';
import { classes, counted, points, sampled } from '../parts/format';
import { teamsOf } from '../parts/teams';
import { Arms } from '../parts/arms';

const winsOf = (odds: Odds) =>
  teamsOf(odds.sides).map(({ name, places, first }) => ({
    name,
    places,
    chance: first.win,
    fill: places[0] ?? 0,
  }));

function drawsOf({ all_out, undecided }: Odds): Slice[] {
  const draws: Slice[] = [
    { name: 'Everyone falls', chance: all_out, fill: 'both' },
    { name: 'Undecided', chance: undecided, fill: 'neither' },
  ];
  return draws.filter(({ chance }) => chance > 1e-12);
}

/** Two teams push from either end, with the draws between them. */
function slicesOf(odds: Odds): Slice[] {
  const wins: Slice[] = winsOf(odds);
  return wins.toSpliced(wins.length === 2 ? 1 : wins.length, 0, ...drawsOf(odds));
}

export function methodOf(odds: Odds): string {
  if (odds.method === 'exact') return `Exact, from ${counted(odds.states ?? 0, 'state')}`;
  const margin = Math.max(...odds.sides.map((side) => side.margin ?? 0));
  const limit = odds.rounds.limit ? ` to the end of round ${odds.rounds.limit}` : '';
  return `Simulated, ${counted(odds.trials ?? 0, 'fight')}${limit}: within ${(100 * margin).toFixed(1)} points, 19 times in 20`;
}

export function Outcome({ odds }: { odds: Odds }) {
  const wins = winsOf(odds);
  return (
    <>
      <div class={classes('verdict', wins.length > 2 && 'many')}>
        {wins.map(({ name, places, chance, fill }) => (
          <p key={fill} class={`side-${fill}`}>
            <span>
              {places.map((place) => (
                <Arms key={place} side={place} />
              ))}
              {name}
            </span>{' '}
            <data value={chance}>{sampled(chance, odds.trials)}</data>
          </p>
        ))}
      </div>
      <SplitBar slices={slicesOf(odds)} />
      <Legend slices={drawsOf(odds)} />
      <p class="aside method">{methodOf(odds)}. Everybody follows his orders.</p>
      <LeftOut items={odds.not_modelled} />
    </>
  );
}

/** The odds in one line. */
export function Ticker({ odds }: { odds: Odds }) {
  const figures = winsOf(odds).map(({ name, chance, fill }) => (
    <b key={fill} title={name}>
      <Arms side={fill} /> {sampled(chance, odds.trials)}
    </b>
  ));
  const bar = <SplitBar key="bar" slices={slicesOf(odds)} />;
  return (
    <div class={classes('odds-line', figures.length > 2 && 'many')}>
      {figures.toSpliced(figures.length === 2 ? 1 : 0, 0, bar)}
    </div>
  );
}

/** One of several sets of odds that are shown together. */
export function NamedOdds({ name, odds }: { name: string; odds: Odds | undefined }) {
  if (!odds) return null;
  return (
    <div class="preset">
      <span class="label">{name}</span>
      <Ticker odds={odds} />
    </div>
  );
}

/** What some change, such as "The house rules", does for the team that it moves most. */
export function worthOf(what: string, changed: Odds, plain: Odds): string {
  const moves = teamsOf(changed.sides).map(({ name, first, places: [place = 0] }) => ({
    name,
    change: first.win - (plain.sides[place]?.win ?? 0),
    margin: Math.hypot(first.margin ?? 0, plain.sides[place]?.margin ?? 0),
  }));
  const [most] =
    moves.length === 2 ? moves : moves.sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  if (!most) return '';
  const { name, change, margin } = most;
  if (margin > 0 && Math.abs(change) < margin) return 'Simulated, and too close to tell apart.';
  if (Math.abs(change) < 5e-4) return `${what} make no difference to ${name} here.`;
  const within = margin > 0 ? `Simulated: give or take ${(100 * margin).toFixed(1)}.` : 'Exact.';
  return `${what} are worth ${points(change)} points to ${name}. ${within}`;
}

export function LeftOut({ items }: { items: NotModelled[] | undefined }) {
  if (!items?.length) return null;
  return (
    <p class="left-out">
      <b>Not modelled, and so left out:</b>{' '}
      {items
        .map(
          ({ name, fighters }) =>
            `${name} (${fighters.length > 2 ? counted(fighters.length, 'fighter') : fighters.join(', ')})`,
        )
        .join('; ')}
      .
    </p>
  );
}
