// What becomes of each fighter, in whatever the game counts.
import type { Odds } from '../engine/results';
import { Gauge } from '../parts/bar';
import { capital, classes, sampled } from '../parts/format';
import { Arms } from '../parts/arms';

export function Fates({ odds }: { odds: Odds }) {
  const rowsOf = (side: Odds['sides'][number], index: number) => {
    const fighters = odds.fighters.filter((fighter) => fighter.side === side.name);
    const gauge = (chance: number) => <Gauge fraction={chance} fill={index} />;
    return (
      <tbody key={index}>
        {fighters.map((fighter) => (
          <tr key={fighter.name}>
            <th scope="row">
              <span class="named">
                <Arms side={index} /> {fighter.name}
              </span>
            </th>
            {odds.tallies.map(({ name }) => (
              <td key={name}>
                {sampled(Number(fighter[name]), odds.trials, 0)}
                {gauge(Number(fighter[name]))}
              </td>
            ))}
          </tr>
        ))}
        {fighters.length > 1 && (
          <tr class="sum">
            <th scope="row">All of {side.name}</th>
            <td>
              {sampled(side.wiped_out, odds.trials, 0)}
              {gauge(side.wiped_out)}
            </td>
            {odds.tallies.length > 1 && <td colSpan={odds.tallies.length - 1} />}
          </tr>
        )}
      </tbody>
    );
  };
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="Fates">
      <table class={classes('ledger fates', odds.tallies.length > 3 && 'many')}>
        <thead>
          <tr>
            <th scope="col">Fighter</th>
            {odds.tallies.map(({ name, heading }) => (
              <th key={name} scope="col">
                {capital(heading)}
              </th>
            ))}
          </tr>
        </thead>
        {odds.sides.map(rowsOf)}
      </table>
    </div>
  );
}
