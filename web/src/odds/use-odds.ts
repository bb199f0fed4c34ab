// Odds that follow each edit: a rough answer where they are slow in coming, and a closer one on request.
import { useEffect, useRef, useState } from 'preact/hooks';
import { roughPool } from '../engine/pool';
import type { Odds } from '../engine/results';
import { HELD, useJob, type Work } from '../engine/use-job';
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
  const key = JSON.stringify(job);
  // An edit seldom makes a slow fight quick, so then the full odds wait for the rough ones.
  const wasSlow = useRef(false);
  const [roughedOut, setRoughedOut] = useState<string>();
  const full = useJob<Odds>(job, wasSlow.current && roughedOut !== key ? HELD : MS_AFTER_AN_EDIT);
  wasSlow.current = full.value?.trials !== undefined;
  const rough = useJob<Odds>(
    full.isBusy ? withOptions('--rough') : null,
    wasSlow.current || !full.value ? 0 : MS_BEFORE_A_ROUGH_ANSWER,
    roughPool,
  );
  const hasEnded = rough.isFresh || rough.failure !== undefined;
  useEffect(() => {
    if (hasEnded) setRoughedOut(key);
  }, [key, hasEnded]);

  const [asked, setAsked] = useState<{ key: string; trials: number; before: Odds }>();
  const wanted = asked?.key === key ? asked : undefined;
  const closer = useJob<Odds>(wanted ? withOptions('--simulate', `${wanted.trials}`) : null, 0);

  let work = rough.isFresh ? { ...full, value: rough.value, isFresh: true } : full;
  // What is dimmed during an edit is the last answer that was shown, rough or not.
  const last = useRef<Odds | undefined>(undefined);
  if (work.isFresh) last.current = work.value;
  else work = { ...work, value: last.current };
  if (wanted) work = closer.isFresh ? closer : { ...closer, value: wanted.before, isFresh: true };

  const before = full.isFresh ? work.value : undefined;
  const played = before?.trials ?? MOST_TRIALS;
  const trials = Math.min(MOST_TRIALS, TIMES_AS_MANY * played);
  const narrow = before && trials > played ? () => setAsked({ key, trials, before }) : undefined;
  return { work, isFinal: full.isFresh, narrow };
}
