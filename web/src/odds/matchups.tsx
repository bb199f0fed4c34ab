// The heat map: each fighter of one side in a duel with each of another.
import { useState } from 'preact/hooks';
import type { Matchups } from '../engine/results';
import { MS_OF_REST, useJob } from '../engine/use-job';
import { SAME_DICE, jobOn, withGround, type Scenario } from '../muster/scenario';
import { Arms } from '../parts/arms';
import { Segments, Select } from '../parts/controls';
import { classes, sampled, share } from '../parts/format';
import { Panel } from '../parts/panel';
import { areAllies } from '../parts/teams';

type Charger = 'a_charges' | 'b_charges';
type Pair = readonly [number, number];

function Grid({ result, charger, pair }: { result: Matchups; charger: Charger; pair: Pair }) {
  const [left, top] = pair;
  const ours = [...new Set(result.matchups.map((row) => row.a))];
  const theirs = [...new Set(result.matchups.map((row) => row.b))];
  const cell = (row: Matchups['matchups'][number]) => {
    const { a, b, trials } = row[charger];
    return (
      <td
        key={row.b}
        class={classes(`side-${a >= b ? left : top}`, Math.abs(a - b) > 0.6 && 'deep')}
        style={{ '--heat': share(Math.abs(a - b)) }}
        title={`${row.a} ${sampled(a, trials)}, ${row.b} ${sampled(b, trials)}`}
      >
        {sampled(charger === 'a_charges' ? a : b, trials, 0)}
      </td>
    );
  };
  return (
    <>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Duels">
        <table class="heat">
          <thead>
            <tr>
              <td />
              {theirs.map((name) => (
                <th key={name} scope="col">
                  <Arms side={top} /> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ours.map((name) => (
              <tr key={name}>
                <th scope="row">
                  <span class="named">
                    <Arms side={left} /> {name}
                  </span>
                </th>
                {result.matchups.filter((row) => row.a === name).map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="aside">
        The chance that the one who charges,{' '}
        {charger === 'a_charges' ? 'on the left' : 'at the top'}, wins a duel to the end. The colour
        is the favourite’s. {result.method === 'exact' ? 'Exact.' : 'Some are simulated.'}
      </p>
    </>
  );
}

const enemiesIn = ({ sides }: Scenario): Pair[] =>
  sides.flatMap((a, i) =>
    sides.flatMap((b, j) => (i < j && !areAllies(a, b) ? [[i, j] as const] : [])),
  );

/** The two sides alone, less any order to attack somebody who is not there. */
function meetingOf(scenario: Scenario, pair: Pair): Scenario {
  const untargeted = <T extends { orders?: object }>(holder: T) => ({
    ...holder,
    orders: { ...holder.orders, target: undefined },
  });
  const sides = scenario.sides
    .filter((_, i) => pair.includes(i))
    .map((side) => ({ ...untargeted(side), fighters: side.fighters.map(untargeted) }));
  return withGround({ ...scenario, first_turn: undefined, sides }, {});
}

/** `isSettled` once the scenario's own odds are in, so that this never holds them up. */
export function MatchupsPanel({ scenario, isSettled }: { scenario: Scenario; isSettled: boolean }) {
  const [charger, setCharger] = useState<Charger>('a_charges');
  const [chosen, setChosen] = useState('');
  const pairs = enemiesIn(scenario);
  const pair = pairs.find((known) => String(known) === chosen) ?? pairs[0] ?? [0, 1];
  const job = jobOn(meetingOf(scenario, pair), 'matchups', ...SAME_DICE);
  const work = useJob<Matchups>(isSettled ? job : null, MS_OF_REST);
  const namesOf = (places: Pair) => places.map((place) => scenario.sides[place]?.name ?? '');
  const [a = '', b = ''] = namesOf(pair);
  const tools = (
    <>
      {pairs.length > 1 && (
        <Select
          label="Between"
          value={String(pair)}
          options={pairs.map((known) => [String(known), namesOf(known).join(' and ')] as const)}
          onChange={setChosen}
        />
      )}
      <Segments
        label="Who charges"
        value={charger}
        options={[
          ['a_charges', a],
          ['b_charges', b],
        ]}
        onChange={(key) => setCharger(key as Charger)}
      />
    </>
  );
  return (
    <Panel title="Man to man" name="matchups" work={work} tools={tools}>
      {work.value && <Grid result={work.value} charger={charger} pair={pair} />}
    </Panel>
  );
}
