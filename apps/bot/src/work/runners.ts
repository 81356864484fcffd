// Niceness is how far work gives way when cores are short. Replies on the main thread come first.

import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { availableParallelism, getPriority, setPriority } from 'node:os';
import { Piscina } from 'piscina';
import { THREAD_FLAGS } from '../threads.js';
import type { Runner } from './lane.js';

/** Then a thread ends, and its memory comes back. */
export const IDLE_MS = 300_000;

export const threadsOf = (filename: string, niceness: number): Runner =>
  new Piscina({
    filename,
    execArgv: THREAD_FLAGS,
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(2, availableParallelism() >> 1)),
    idleTimeout: IDLE_MS,
    niceIncrement: niceness,
    // Blocking between jobs would keep native memory from being freed.
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 6 },
  });

const NICEST = 19;

/** A process that answers each message with one, and ends when it is idle. A thread would leave its memory with ours. */
export class Subprocess implements Runner {
  readonly maxThreads = 1;
  readonly #filename: string;
  readonly #settings: { readonly niceness: number; readonly idleMs: number };
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(filename: string, settings: { readonly niceness: number; readonly idleMs: number }) {
    this.#filename = filename;
    this.#settings = settings;
  }

  async run(task: unknown, { signal }: { signal: AbortSignal }): Promise<unknown> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const child = this.#child?.connected ? this.#child : this.#start();
    const end = () => this.destroy();
    signal.addEventListener('abort', end);
    try {
      return await new Promise((resolve, reject) => {
        child.once('message', resolve);
        child.once('exit', (code, cause) => reject(new Error(`The process ended with ${cause ?? code}`)));
        child.once('error', reject);
        child.send(task as Serializable);
      });
    } finally {
      child.removeAllListeners('exit').removeAllListeners('error');
      signal.removeEventListener('abort', end);
      this.#idle = setTimeout(end, this.#settings.idleMs).unref();
    }
  }

  async destroy(): Promise<void> {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = fork(this.#filename, { serialization: 'advanced', execArgv: [] });
    if (child.pid) setPriority(child.pid, Math.min(NICEST, getPriority() + this.#settings.niceness));
    this.#child = child;
    return child;
  }
}
