// Putting fighters on a map or table before the fight. Those who are not put anywhere are set up by the engine.
import { useState } from 'preact/hooks';
import { useJob } from '../engine/use-job';
import { FIGHT } from '../fight/saving';
import { sideOf, type Lineup, type Shown } from '../fight/shown';
import { placesOf, withPlaces } from '../muster/entry';
import { SAME_DICE, jobOn, withGround, type Entry, type Scenario } from '../muster/scenario';
import type { Draft } from '../muster/use-draft';
import { Arms } from '../parts/arms';
import { Chips, Toggle } from '../parts/chips';
import { Button } from '../parts/controls';
import { Problem } from '../parts/notice';
import { UndoRedo } from '../parts/undo';

const NOBODY: Lineup = { sides: [], fighters: [] };

/** The fight as it would stand before its first die or decision. */
function openingJob(scenario: Scenario) {
  const sides = scenario.sides.map((side) => ({ ...side, control: undefined }));
  return jobOn({ ...scenario, sides }, 'new', FIGHT, '--ask', ...SAME_DICE);
}

/** Each entry that is fielded, with the fighters of the lineup that it stands for. */
function groupsIn(scenario: Scenario, { fighters }: Lineup) {
  let next = 0;
  const entries = scenario.sides.flatMap((side) => side.fighters.filter(({ misses }) => !misses));
  return new Map(entries.map((entry) => [entry, fighters.slice(next, (next += entry.count ?? 1))]));
}

/** The rest of his group stay where they are, which has then to be said too. */
function withPlace(scenario: Scenario, lineup: Lineup, name: string, at: unknown): Scenario {
  const groups = groupsIn(scenario, lineup);
  const place = (entry: Entry) => {
    const group = groups.get(entry) ?? [];
    if (!group.some((fighter) => fighter.name === name)) return entry;
    const old = placesOf(entry);
    return withPlaces(
      entry,
      group.map((fighter, i) => (fighter.name === name ? at : (old[i] ?? fighter.at))),
    );
  };
  const sides = scenario.sides.map((side) => ({ ...side, fighters: side.fighters.map(place) }));
  return { ...scenario, sides };
}

export function usePlacing(draft: Draft) {
  const { scenario, change } = draft;
  const work = useJob<Shown>(openingJob(scenario));
  const [chosen, choose] = useState<string>();
  const lineup = work.value ?? NOBODY;
  const isAnyPlaced = scenario.sides.some((side) => side.fighters.some((entry) => entry.at));
  const { map, table, gap_depth } = scenario;
  const picker = (
    <Chips label="Place">
      {lineup.fighters.map((fighter) => (
        <Toggle
          key={fighter.name}
          isOn={fighter.name === chosen}
          onChange={() => choose(fighter.name === chosen ? undefined : fighter.name)}
        >
          <Arms side={sideOf(lineup, fighter)} /> {fighter.name}
        </Toggle>
      ))}
    </Chips>
  );
  const footing = (
    <>
      <Problem failure={work.failure} />
      <div class="row">
        <UndoRedo steps={draft} />
        <Button
          look="quiet"
          disabled={!isAnyPlaced}
          onClick={() => change(withGround(scenario, { map, table, gap_depth }))}
        >
          Let Fray place everybody
        </Button>
      </div>
    </>
  );
  const put = (name: string, at: unknown) => change(withPlace(scenario, lineup, name, at));
  return { opening: work.value, lineup, chosen, choose, put, picker, footing };
}
