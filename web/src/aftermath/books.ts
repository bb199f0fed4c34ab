// The post-battle sequence, as the engine gives it, and its warbands on their way to the shelf.
import type { Roster } from '../muster/scenario';
import { ask } from '../parts/ask';
import { keptRoster, updateRoster } from '../rosters/shelf';

export interface PostBattle {
  stage: 'not begun' | 'open' | 'finished';
  /** It stands in the `battles` of each warband that has had this aftermath. */
  id: string;
  warbands: Roster[];
}

export interface Prospect {
  fighter: string;
  against: string;
  ground: string;
  win: number;
  exact: boolean;
  margin?: number;
  options: { name: string; command: string; cost?: number; gain: number }[];
}

const idsOf = (roster: Roster | undefined) =>
  Array.isArray(roster?.battles)
    ? roster.battles.flatMap(({ id }: { id?: string }) => id ?? [])
    : [];

export type Keeping = 'not kept' | 'kept' | 'kept otherwise';

/** A warband that has fought again since is past changing by this battle. */
export async function keepingOf(id: string, warband: Roster): Promise<Keeping> {
  const kept = await keptRoster(warband.game, warband.name);
  if (!idsOf(kept).includes(id)) return 'not kept';
  const isLatest = idsOf(kept).at(-1) === id;
  return isLatest && JSON.stringify(kept) !== JSON.stringify(warband) ? 'kept otherwise' : 'kept';
}

const REPLACE = 'Replace it';

/** False if the user thought better of it. */
export async function applyBattle(id: string, warband: Roster): Promise<boolean> {
  const fought = idsOf(await keptRoster(warband.game, warband.name));
  const keeping = await keepingOf(id, warband);
  if (keeping === 'kept')
    throw new Error(
      `${warband.name} have had this battle already. To apply it anew, first go back to how they were, under Rosters`,
    );
  if (keeping === 'kept otherwise') {
    const text =
      'The warband that you keep has had this battle, but is not as it stands here. If you replace it, you can have it back under Rosters.';
    if (!(await ask(warband.name, text, [REPLACE]))) return false;
  }
  if (fought.some((other) => !idsOf(warband).includes(other))) {
    const text =
      'The warband that you keep has fought a battle which this one has not. If you replace it, you can have it back under Rosters.';
    if (!(await ask(warband.name, text, [REPLACE]))) return false;
  }
  await updateRoster(warband);
  return true;
}
