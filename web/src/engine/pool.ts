// Workers that take commands from a queue. Cancelling a running command ends its worker.
import packedEngine from 'built:engine';
import { fromBase64, unpack } from '../store/bytes';
import type { Job, Outcome } from './wasm';
import type { Progress, Reply, Request } from './worker';
import EngineWorker from './worker?worker&inline';

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Task extends Watch {
  request: Request;
  resolve: (outcome: Outcome) => void;
  reject: (reason: Error) => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(fromBase64(packedEngine), 'gzip'));
}

export class Pool {
  private readonly idle: Worker[] = [];
  private readonly waiting: Task[] = [];
  private running = 0;

  /** Without `interrupts`, a command that has begun is left to end: that is quicker than a new worker. */
  constructor(
    private readonly size: number,
    private readonly interrupts: boolean,
  ) {}

  async run(job: Job, watch: Watch = {}): Promise<Outcome> {
    const module = await (compiled ??= compile());
    return new Promise((resolve, reject) => {
      this.waiting.push({ ...watch, request: { module, job }, resolve, reject });
      this.startNext();
    });
  }

  private startNext(): void {
    while (this.running < this.size) {
      const task = this.waiting.shift();
      if (!task) return;
      if (task.signal?.aborted) task.reject(new Error('cancelled'));
      else this.start(task, this.idle.pop() ?? new EngineWorker());
    }
  }

  private start(task: Task, worker: Worker): void {
    const release = () => {
      worker.onmessage = worker.onerror = null;
      task.signal?.removeEventListener('abort', cancel);
      this.running--;
      this.startNext();
    };
    const abandon = (why: string) => {
      worker.terminate();
      task.reject(new Error(why));
      release();
    };
    const cancel = () => abandon('cancelled');
    if (this.interrupts) task.signal?.addEventListener('abort', cancel);
    worker.onerror = () => abandon('this browser would not start the engine');
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) task.onProgress?.(data.progress);
      else if ('breakdown' in data) abandon(`the engine broke down (${data.breakdown})`);
      else {
        this.idle.push(worker);
        task.resolve(data.outcome);
        release();
      }
    };
    this.running++;
    worker.postMessage(task.request);
  }
}

/** For commands that answer at once, so that they never queue behind a simulation. */
export const quickPool = new Pool(1, false);
/** For a first rough answer, which cannot wait for a new worker to start. */
export const roughPool = new Pool(1, false);
export const longPool = new Pool(Math.min(4, Math.max(2, navigator.hardwareConcurrency - 1)), true);
