// The places on a table that the engine offers, lettered so that a button can be matched to its spot.
import { actionsOf, type Action, type Pending } from './pending';
import type { Spot } from './surface';

export interface Destination {
  command: string;
  spot: Spot;
  letter: string;
}

export const spotOf = ({ place }: Action): Spot | undefined =>
  Array.isArray(place) ? [place[0] ?? 0, place[1] ?? 0] : undefined;

export function destinationsOf(pending: Pending | null, actor: string | undefined): Destination[] {
  const places: string[] = [];
  return (pending ? actionsOf(pending, actor) : []).flatMap((action) => {
    const spot = action.legal && spotOf(action);
    if (!spot) return [];
    if (!places.includes(String(spot))) places.push(String(spot));
    const letter = String.fromCharCode(65 + places.indexOf(String(spot)));
    return { command: action.command, spot, letter };
  });
}

export const LETTER_RADIUS = 0.75;
const WAYS_ROUND = 8;

export interface Letter extends Pick<Destination, 'spot' | 'letter'> {
  /** Where it is drawn, which is beside its spot if another letter is in the way. */
  at: Spot;
}

export const between = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The spot itself, and then two rings round it. */
const roomAround = ([x, y]: Spot): Spot[] =>
  [0, 2.4, 4.8].flatMap((radii) =>
    Array.from({ length: WAYS_ROUND }, (_, way) => {
      const [reach, angle] = [radii * LETTER_RADIUS, (2 * Math.PI * way) / WAYS_ROUND];
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)] as const;
    }),
  );

/** One for each place, with none on top of another or off the table. */
export function lettersOf(destinations: Destination[], [width, depth]: Spot): Letter[] {
  const letters: Letter[] = [];
  const isFree = (at: Spot) =>
    at[0] >= 0 &&
    at[1] >= 0 &&
    at[0] < width &&
    at[1] < depth &&
    letters.every((other) => between(other.at, at) >= 2 * LETTER_RADIUS);
  for (const { spot, letter } of destinations)
    if (!letters.some((known) => known.letter === letter))
      letters.push({ spot, letter, at: roomAround(spot).find(isFree) ?? spot });
  return letters;
}
