// From a roster to a side of a scenario, and back. A side that is kept and fielded again is the same.
import { run } from '../engine/run';
import { groundOf } from '../ground/grounds';
import { withoutEmpty } from './entry';
import { NAMELESS, firstExample } from './opening';
import {
  freeName,
  ledgerOf,
  namesIn,
  withGround,
  withOpening,
  withSide,
  type Entry,
  type Roster,
  type Scenario,
  type Side,
} from './scenario';
import { withFighters, withNewSide, withSideName } from './sides';
import { standIn } from './use-readings';

/** A roster has no orders or switches for a whole side, so each fighter takes those of his. */
export function rosterOf({ game, define }: Scenario, side: Side): Roster {
  const fighters = [...side.fighters, ...(side.absent ?? [])].map((entry) => ({
    criticals: side.criticals,
    fury: side.fury,
    warband: side.warband,
    ...entry,
    at: undefined,
    orders: withoutEmpty({ ...side.orders, ...entry.orders }),
    from_roster: entry.from_roster ?? false,
  }));
  return { game, name: side.name, define, ...ledgerOf(side), fighters };
}

/** A roster is read more kindly than a scenario, but for fighters who were kept from one. */
const fightersOf = (roster: Roster): Entry[] =>
  roster.fighters.map((entry) => ({
    warband: roster.warband,
    ...entry,
    from_roster: entry.from_roster ?? true,
  }));

/** The engine says which of two definitions with one name stands. */
async function definitionsOf(scenario: Scenario, { game, define }: Roster): Promise<unknown> {
  if (!scenario.define || !define) return scenario.define ?? define;
  const ours = standIn(game);
  const sides = [ours, { name: 'Theirs', roster: 'roster' }];
  const files = {
    scenario: JSON.stringify({ game, define: scenario.define, sides }),
    roster: JSON.stringify({ game, define, ...standIn(game, namesIn([ours])) }),
  };
  return (await run<Scenario>(['import', 'scenario'], files)).define;
}

const USUAL_TARGETS = /^(spread|first|weakest|random)$/;

/** With names that nobody has, and no order to attack somebody who is not there. */
function newcomers(scenario: Scenario, roster: Roster): Entry[] {
  const present = namesIn(scenario.sides);
  const taken = [...present];
  const names = new Map<unknown, string>();
  for (const { name } of roster.fighters) {
    names.set(name, freeName(name, taken));
    taken.push(freeName(name, taken));
  }
  const isThere = (target: string) =>
    USUAL_TARGETS.test(target) ||
    present.some((name) => name === target || name === target.replace(/ \d+$/, ''));
  return fightersOf(roster).map((entry, i) => {
    const target = entry.orders?.target;
    const isLost = typeof target === 'string' && !isThere(target);
    return {
      ...entry,
      name: taken[present.length + i] ?? entry.name,
      mount: names.get(entry.mount) ?? entry.mount,
      orders: isLost ? withoutEmpty({ ...entry.orders, target: undefined }) : entry.orders,
    };
  });
}

/** The roster's fighters join those of the side. */
export async function reinforced(
  scenario: Scenario,
  index: number,
  roster: Roster,
): Promise<Scenario> {
  if (roster.game !== scenario.game)
    throw new Error('these are fighters of the other game, so they cannot join this side');
  const fighters = [...(scenario.sides[index]?.fighters ?? []), ...newcomers(scenario, roster)];
  const define = await definitionsOf(scenario, roster);
  return withSide({ ...scenario, define }, index, { fighters });
}

/** A target that all of them share is the side's, where its own picker shows it. */
function withSharedTarget(scenario: Scenario, index: number): Scenario {
  const all = scenario.sides[index]?.fighters ?? [];
  const target = all[0]?.orders?.target;
  if (!target || all.some((entry) => entry.orders?.target !== target)) return scenario;
  const fighters = all.map((entry) => ({
    ...entry,
    orders: withoutEmpty({ ...entry.orders, target: undefined }),
  }));
  return withSide(scenario, index, { orders: { target }, fighters });
}

/**
 * The page starts on an example that nobody chose. Such of its terms as are still unchanged give
 * way to those on which two rosters meet at the command line.
 */
function withoutTermsOf(example: Scenario, scenario: Scenario): Scenario {
  const isSame = (part: (of: Scenario) => unknown) =>
    JSON.stringify(part(example)) === JSON.stringify(part(scenario));
  if (!isSame(({ sides }) => sides.slice(0, 2).map((side) => side.name))) return scenario;
  let plain = isSame(({ rules }) => rules) ? { ...scenario, rules: 'house' } : scenario;
  if (isSame(({ sides }) => sides.findIndex((side) => side.charges)))
    plain = withOpening(plain, 'charges', -1);
  const isOnATable = scenario.game === 'mordheim' && isSame(groundOf);
  return isOnATable ? withGround(plain, { table: 'ruins' }) : plain;
}

/**
 * The roster takes the side's place, or with an index past the last is a new side. One of the other
 * game meets that game's example.
 */
export async function fielded(
  scenario: Scenario,
  index: number,
  roster: Roster,
): Promise<Scenario> {
  const example = await firstExample(roster.game);
  let base = withoutTermsOf(example, roster.game === scenario.game ? scenario : example);
  if (index >= base.sides.length) base = withNewSide(base);
  const place = Math.min(index, base.sides.length - 1);
  const name = freeName(
    (roster.name === NAMELESS ? base.sides[place]?.name : undefined) ?? roster.name,
    base.sides.filter((_, i) => i !== place).map((side) => side.name),
  );
  const theOldSides = {
    orders: undefined,
    criticals: undefined,
    fury: undefined,
    warband: undefined,
    absent: undefined,
  };
  const emptied = withSide(withSideName(withFighters(base, place, []), place, name), place, {
    ...theOldSides,
    ...ledgerOf(roster),
  });
  return withSharedTarget(await reinforced({ ...emptied, name: undefined }, place, roster), place);
}
