// Odds that follow each edit: a rough answer where they are slow in coming, and a closer one on request.
import { useState } from 'preact/hooks';
import type { Odds } from '../engine/results';
import { useJob, type Work } from '../engine/use-job';
import type { Job } from '../engine/wasm';

const MS_AFTER_AN_EDIT = 40;
const MS_BEFORE_A_ROUGH_ANSWER = 120;
const TIMES_AS_MANY = 25; // for a fifth of the margin
const MOST_TRIALS = 1_000_000;

interface OddsWork {
  work: Work<Odds>;
  isFinal: boolean;
  /** Where the odds are simulated, and more fights would still tell. */
  narrow: (() => void) | undefined;
}

export function useOdds(job: Job | null): OddsWork {
  const withOptions = (...options: string[]) =>
    job && { ...job, words: [...job.words, ...options] };
  const full = useJob<Odds>(job, MS_AFTER_AN_EDIT);
  // An edit seldom makes a slow fight quick, so then the full odds get no head start.
  const wasQuick = full.value !== undefined && full.value.trials === undefined;
  const rough = useJob<Odds>(
    full.isBusy ? withOptions('--rough') : null,
    wasQuick ? MS_BEFORE_A_ROUGH_ANSWER : MS_AFTER_AN_EDIT,
  );

  const key = JSON.stringify(job);
  const [asked, setAsked] = useState<{ key: string; trials: number; before: Odds }>();
  const wanted = asked?.key === key ? asked : undefined;
  const closer = useJob<Odds>(wanted ? withOptions('--simulate', `${wanted.trials}`) : null, 0);

  let work = rough.isFresh ? { ...full, value: rough.value, isFresh: true } : full;
  if (wanted) work = closer.isFresh ? closer : { ...closer, value: wanted.before, isFresh: true };

  const before = full.isFresh ? work.value : undefined;
  const played = before?.trials ?? MOST_TRIALS;
  const trials = Math.min(MOST_TRIALS, TIMES_AS_MANY * played);
  const narrow = before && trials > played ? () => setAsked({ key, trials, before }) : undefined;
  return { work, isFinal: full.isFresh, narrow };
}
