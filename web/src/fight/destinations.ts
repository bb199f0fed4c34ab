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
