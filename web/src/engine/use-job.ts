// A command whose result follows its input: a new input cancels the old run.
import { useLayoutEffect, useState } from 'preact/hooks';
import { longPool, quickPool } from './pool';
import { asFailure, runJob, type Failure } from './run';
import type { Job } from './wasm';
import type { Progress } from './worker';

export interface Work<T> {
  /** The last good result, which is an older input's unless `isFresh`. */
  value: T | undefined;
  isFresh: boolean;
  isBusy: boolean;
  failure: Failure | undefined;
  progress: Progress | undefined;
}

interface Seen<T> {
  key: string;
  value?: T;
  isDone?: boolean;
  failure?: Failure;
  progress?: Progress;
}

const MOST_REMEMBERED = 40;
const remembered = new Map<string, unknown>();

function remember(key: string, value: unknown): void {
  remembered.set(key, value);
  const [oldest] = remembered.keys();
  if (oldest !== undefined && remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
}

/** For work that can wait until a run of edits has stopped, since each cancelling costs a new worker. */
export const MS_OF_REST = 300;

/** A wait that lasts until another is given. */
export const HELD = Infinity;

/** With a `wait` in ms it is long work, which starts once the input has rested for that time. */
export function useJob<T>(
  job: Job | null,
  wait?: number,
  pool = wait === undefined ? quickPool : longPool,
): Work<T> {
  const key = job ? JSON.stringify(job) : '';
  const [seen, setSeen] = useState<Seen<T>>({ key: '' });

  // Before the page is painted, so that a worker is busy meanwhile.
  useLayoutEffect(() => {
    if (!job) return;
    if (remembered.has(key)) {
      setSeen({ key, value: remembered.get(key) as T, isDone: true });
      return;
    }
    if (wait === HELD) return;
    const control = new AbortController();
    const note = (news: Partial<Seen<T>>) => {
      if (!control.signal.aborted) setSeen(({ value }) => ({ key, value, ...news }));
    };
    const start = async () => {
      const watch = {
        signal: control.signal,
        onProgress: (progress: Progress) => note({ progress }),
      };
      try {
        const { result } = await runJob<T>(job, pool, watch);
        remember(key, result);
        note({ value: result, isDone: true });
      } catch (error) {
        note({ failure: asFailure(error) });
      }
    };
    const timer = wait ? setTimeout(() => void start(), wait) : void start();
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [key, wait === HELD]);

  const now = job && seen.key === key ? seen : undefined;
  return {
    value: seen.value,
    isFresh: now?.isDone === true,
    isBusy: job !== null && !now?.isDone && !now?.failure,
    failure: now?.failure,
    progress: now?.progress,
  };
}
