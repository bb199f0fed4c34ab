// The engine as WebAssembly: one command line in, its output and files out. It runs in Node too.
import { detect } from 'chardet';
import { tellYaml } from './yaml-events';

export type Files = Record<string, string | Uint8Array>;

export interface Job {
  words: string[];
  files?: Files;
  /** A file to hand back as the command leaves it. */
  keep?: string;
}

export interface Outcome {
  status: number;
  output: string;
  messages: string;
  kept: string | null;
}

export type OnProgress = (what: string, fraction: number) => void;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(at: number): void;
  open_fray(entropy: bigint): number;
  fray_free(fray: number): void;
  fray_run(fray: number, count: number, words: number): number;
  fray_output(fray: number): number;
  fray_messages(fray: number): number;
  fray_put_file(fray: number, name: number, bytes: number, size: number): number;
  fray_get_file(fray: number, name: number, size: number): number;
  tell_yaml(audience: number, ...event: number[]): number;
}

const POINTER_BYTES = 4;
const WASI_NOT_SUPPORTED = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Null where the bytes are not in that encoding. No browser has UTF-32. */
function decoded(encoding: string, bytes: Uint8Array): string | null {
  try {
    if (!encoding.startsWith('UTF-32'))
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, i) =>
      String.fromCodePoint(view.getUint32(4 * i, encoding.endsWith('LE'))),
    ).join('');
  } catch {
    return null;
  }
}

export class Engine {
  private readonly c: Exports;
  private readonly held: number[] = [];
  private onProgress: OnProgress | undefined;

  constructor(module: WebAssembly.Module) {
    // libc links a few system calls that the engine never makes.
    const wasi = new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED });
    const page = {
      yaml: (text: number, size: number, audience: number) => this.yaml(text, size, audience),
      guess: (bytes: number, size: number, name: number, room: number) =>
        encoder.encodeInto(detect(this.bytesAt(bytes, size)) ?? '', this.bytesAt(name, room)),
      decode: (encoding: number, bytes: number, size: number, out: number) => {
        const text = decoded(this.textAt(encoding), this.bytesAt(bytes, size));
        return text === null ? -1 : encoder.encodeInto(text, this.bytesAt(out, 3 * size)).written;
      },
      progress: (what: number, fraction: number) => this.onProgress?.(this.textAt(what), fraction),
    };
    const instance = new WebAssembly.Instance(module, { page, wasi_snapshot_preview1: wasi });
    this.c = instance.exports as unknown as Exports;
    this.c._initialize();
  }

  /** Throws only where the engine itself breaks down, and then it must not be used again. */
  run(job: Job, entropy: bigint, onProgress?: OnProgress): Outcome {
    const fray = this.checked(this.c.open_fray(entropy));
    this.onProgress = onProgress;
    for (const [name, contents] of Object.entries(job.files ?? {})) {
      const [at, size] = this.hold(contents);
      this.checked(Number(this.c.fray_put_file(fray, this.hold(name)[0], at, size) === 0));
    }
    const words = Uint32Array.from(job.words, (word) => this.hold(word)[0]);
    const [list] = this.hold(new Uint8Array(words.buffer, 0, words.length * POINTER_BYTES));
    const status = this.c.fray_run(fray, words.length, list);
    const kept = job.keep ? this.c.fray_get_file(fray, this.hold(job.keep)[0], 0) : 0;
    const outcome = {
      status,
      output: this.textAt(this.c.fray_output(fray)),
      messages: this.textAt(this.c.fray_messages(fray)),
      kept: kept ? this.textAt(kept) : null,
    };
    this.release(0);
    this.c.fray_free(fray);
    return outcome;
  }

  private yaml(text: number, size: number, audience: number): void {
    tellYaml(decoder.decode(this.bytesAt(text, size)), (event, line, value, anchor) => {
      const mark = this.held.length;
      const more = this.c.tell_yaml(
        audience,
        event,
        line,
        ...this.hold(value),
        ...this.hold(anchor),
      );
      this.release(mark);
      return more !== 0;
    });
  }

  private checked(result: number): number {
    if (!result) throw new Error('out of memory');
    return result;
  }

  /** Copies into the engine's memory, with a NUL after it, and gives the place and the size. */
  private hold(contents: string | Uint8Array): [number, number] {
    const bytes = typeof contents === 'string' ? encoder.encode(contents) : contents;
    const at = this.checked(this.c.malloc(bytes.length + 1));
    const room = this.bytesAt(at, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    this.held.push(at);
    return [at, bytes.length];
  }

  private release(mark: number): void {
    for (const at of this.held.splice(mark)) this.c.free(at);
  }

  private bytesAt(at: number, size?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, at >>> 0, size);
  }

  private textAt(at: number): string {
    const bytes = this.bytesAt(at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}
