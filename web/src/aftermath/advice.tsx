// `fray advise` between battles: what each skill, increase or purchase does for a warrior in a duel.
import { useJob } from '../engine/use-job';
import type { Act } from '../fight/choices';
import { FIGHT } from '../fight/saving';
import type { Fight } from '../fight/use-fight';
import { SAME_DICE } from '../muster/scenario';
import { capital, percent, points } from '../parts/format';
import { Problem } from '../parts/notice';
import { Working } from '../parts/panel';
import type { Prospect } from './books';

const [MOST_FOR_ONE, MOST_FOR_EACH] = [5, 2];

function Ranking({ prospect, most, act }: { prospect: Prospect; most: number; act: Act }) {
  const { fighter, against, win, ground, exact, margin = 0, options } = prospect;
  return (
    <>
      <p class="aside">
        {fighter} beats {against} {percent(win)} of the time {ground} (
        {exact ? 'exact' : `simulated, ±${(100 * margin).toFixed(1)}`}). Points gained:
      </p>
      {options.slice(0, most).map(({ name, command, cost, gain }) => (
        <button key={command} type="button" onClick={() => act(command)}>
          <span>
            {capital(name)} {cost !== undefined && <small>{cost} gc</small>}
          </span>{' '}
          <b>{points(gain)}</b>
        </button>
      ))}
    </>
  );
}

export function Advice({ fight, fighter, act }: { fight: Fight; fighter?: string; act: Act }) {
  const words = ['advise', FIGHT, ...SAME_DICE, ...(fighter ? [`--fighter=${fighter}`] : [])];
  const work = useJob<{ prospects: Prospect[] }>({ words, files: fight.files }, 0);
  const prospects = (work.isFresh ? work.value?.prospects : undefined) ?? [];
  const most = prospects.length > 2 ? MOST_FOR_EACH : MOST_FOR_ONE;
  return (
    <div class="hints" role="group" aria-label="Advice">
      <Working work={work} />
      <Problem failure={work.failure} />
      {work.isBusy && <p class="aside">Weighing the choices…</p>}
      {prospects.map((prospect, i) => (
        <Ranking key={i} prospect={prospect} most={most} act={act} />
      ))}
    </div>
  );
}
