// An open fight. Every command is run on its file, and the file is saved before the result is shown.
import { useEffect, useRef, useState } from 'preact/hooks';
import { Failure, asFailure, run, runJob } from '../engine/run';
import type { Files } from '../engine/wasm';
import { Conflict } from '../store/records';
import { FIGHT, fetchFight, keepFight, type Kept } from './saving';
import { momentOf, type Shown } from './shown';

export interface Fight extends Kept {
  shown: Shown;
  files: Record<string, string>;
}

/** Runs a command of the referee, such as `do`, with the words that follow the fight's name, and any files that they name. */
export type Change = <T = Shown>(command: string, ...given: (string | Files)[]) => Promise<T>;

/** The rule by which the engine refuses a command that was meant for an earlier revision. */
export const MOVED_ON = 'referee.moved-on';

const CHANGERS = ['do', 'undo', 'redo'];

const OUTRUN =
  'another tab has played on in this fight, so your command was not carried out. This is how it stands now';

async function opened(kept: Kept, news?: Shown): Promise<Fight> {
  const files = { [FIGHT]: kept.record.text };
  return { ...kept, files, shown: news ?? (await run<Shown>(['show', FIGHT], files)) };
}

export function useFight(id: string) {
  const [fight, setFight] = useState<Fight>();
  const [failure, setFailure] = useState<Failure>();
  const latest = useRef(fight);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const show = (next: Fight) => setFight((latest.current = next));
  const inTurn = <T>(work: () => Promise<T>) => {
    const done = queue.current.then(work);
    queue.current = done.catch(() => undefined);
    return done;
  };

  useEffect(() => {
    const catchUp = () =>
      void inTurn(async () => {
        const kept = await fetchFight(id);
        if (kept.record.revision !== latest.current?.record.revision) show(await opened(kept));
      }).catch((error: unknown) => setFailure(asFailure(error)));
    catchUp();
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, []);

  const change: Change = <T>(command: string, ...given: (string | Files)[]) => {
    const at = CHANGERS.includes(command) ? [`--at=${latest.current?.shown.revision ?? 0}`] : [];
    return inTurn(async () => {
      if (!latest.current) throw new Failure('the fight is not open');
      const { record, files, shown } = latest.current;
      const { result, kept } = await runJob<T>({
        words: [command, FIGHT, ...at, ...given.filter((part) => typeof part === 'string')],
        files: given.reduce<Files>(
          (all, part) => (typeof part === 'string' ? all : { ...part, ...all }),
          files,
        ),
        keep: FIGHT,
      });
      if (kept === null || kept === record.text) return result;
      const news = command === 'log' ? shown : (result as Shown);
      try {
        show(await opened(await keepFight({ ...record, text: kept, note: momentOf(news) }), news));
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        show(await opened({ record: error.theirs }));
        throw new Failure(OUTRUN);
      }
      return result;
    });
  };

  return { fight, failure, change };
}
