import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { Busy, WorkerFailure } from '../errors.js';
import { THREAD_FLAGS } from '../threads.js';

export interface Limits {
  readonly jobsPerUser: number;
  readonly waitingPerThread: number;
  /** How far it gives way when cores are short. Replies on the main thread come first. */
  readonly niceness: number;
  /** By default two to four, as the cores allow. */
  readonly threads?: number;
  /** When a thread with nothing to do ends, and gives back its memory. */
  readonly idleMs?: number;
  readonly killAfterMs?: number;
}

/** Far past every budget, so only a job that has stopped polling its deadline loses its thread. */
const KILL_AFTER_MS = 45_000;

/** A few threads, and a bounded queue in front of them that no one person can fill. */
export class Lane {
  readonly #limits: Limits;
  readonly #threads: number;
  readonly #queue: LimitFunction;
  /** The user of each job that is running or waiting. */
  readonly #admitted: string[] = [];
  readonly #running = new Set<AbortController>();
  readonly #workers: Piscina;
  #cancelled = false;

  constructor(filename: string, limits: Limits) {
    this.#limits = limits;
    this.#threads = limits.threads ?? Math.min(4, Math.max(2, availableParallelism() >> 1));
    this.#queue = pLimit(this.#threads);
    this.#workers = new Piscina({
      filename,
      execArgv: THREAD_FLAGS,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: limits.idleMs ?? 300_000,
      niceIncrement: limits.niceness,
      // Blocking between jobs would keep native memory from being freed.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 6 },
    });
  }

  async run<Result>(userId: string, prepare: () => Promise<unknown>): Promise<Result> {
    const { jobsPerUser, waitingPerThread } = this.#limits;
    if (this.#admitted.filter((each) => each === userId).length >= jobsPerUser)
      throw new Busy('own-job-running');
    if (this.#admitted.length >= this.#threads * (waitingPerThread + 1)) throw new Busy('queue-full');
    this.#admitted.push(userId);
    try {
      const task = await prepare();
      return await this.#queue(() => this.runNow<Result>(task));
    } finally {
      this.#admitted.splice(this.#admitted.indexOf(userId), 1);
    }
  }

  /** Ahead of the queue. Aborting a task ends its thread. Piscina starts another, as it does after a crash. */
  async runNow<Result>(task: unknown, exportName = 'default'): Promise<Result> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), this.#limits.killAfterMs ?? KILL_AFTER_MS);
    this.#running.add(abort);
    try {
      if (this.#cancelled) abort.abort();
      return await this.#workers.run(task, { signal: abort.signal, name: exportName });
    } catch (cause) {
      if (this.#cancelled) throw new Busy('restarting');
      throw new WorkerFailure(abort.signal.aborted ? 'job-overran' : 'job-crashed', { cause });
    } finally {
      clearTimeout(timer);
      this.#running.delete(abort);
    }
  }

  cancelAll(): void {
    this.#cancelled = true;
    for (const abort of this.#running) abort.abort();
  }

  close(): Promise<void> {
    return this.#workers.destroy();
  }
}
