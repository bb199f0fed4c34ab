// `fray advise`: the choices open now, best first.
import type { Advice } from '../engine/results';
import { useJob } from '../engine/use-job';
import { SAME_DICE } from '../muster/scenario';
import { Gauge } from '../parts/bar';
import { capital, sampled } from '../parts/format';
import { Problem } from '../parts/notice';
import { Working } from '../parts/panel';
import { titleOf, type Act } from './choices';
import { destinationsOf } from './destinations';
import { wordsOf } from './words';
import { FIGHT } from './saving';
import type { Fight } from './use-fight';

const MOST_SHOWN = 5;

/** A place goes by the letter that it has on the table when that fighter is picked. */
function inWords({ shown: { pending } }: Fight, command: string): string {
  const { speaker } = wordsOf(command);
  return [speaker, titleOf(command, destinationsOf(pending, speaker))].filter(Boolean).join(': ');
}

function Stakes({ risk }: { risk: NonNullable<Advice['fighting_on']> }) {
  return (
    <p>
      A rout loses nobody more. On average, fighting on costs {risk.heroes_lost.toFixed(2)} heroes
      dead, {risk.heroes_maimed.toFixed(2)} maimed and {risk.others_lost.toFixed(2)} others lost for
      good, who with their gear are worth {risk.gold_lost.toFixed(0)} gc.
    </p>
  );
}

export function Hints({ fight, act }: { fight: Fight; act: Act }) {
  const work = useJob<Advice>({ words: ['advise', FIGHT, ...SAME_DICE], files: fight.files }, 0);
  const isIdle = work.isFresh && work.value?.idle;
  const advice = work.isFresh && !isIdle ? work.value : undefined;
  const fill = fight.shown.sides.findIndex(({ name }) => name === advice?.side);
  return (
    <div class="hints" role="group" aria-label="Hints">
      <Working work={work} />
      <Problem failure={work.failure} />
      {work.isBusy && <p class="aside">Weighing the choices…</p>}
      {work.isFresh && work.value?.fighting_on && <Stakes risk={work.value.fighting_on} />}
      {isIdle && (
        <p class="aside">No choice is better than another: by the orders, this fight never ends.</p>
      )}
      {advice?.choices.slice(0, MOST_SHOWN).map(({ command, turn, win, margin, close }, i) => (
        <button key={command + String(i)} type="button" onClick={() => act(command)}>
          <span>
            {turn && turn !== command ? capital(turn) : inWords(fight, command)}{' '}
            {close && i > 0 && <small>about as good</small>}
          </span>{' '}
          <b>
            {sampled(win, advice.trials)}
            {margin !== undefined && <small> ±{(100 * margin).toFixed(1)}</small>}
          </b>
          <Gauge fraction={win} fill={fill} />
        </button>
      ))}
      {advice && (
        <p class="aside">
          The chance that {advice.side} wins, if everybody then follows his orders.{' '}
          {capital(advice.method)}.
        </p>
      )}
    </div>
  );
}
