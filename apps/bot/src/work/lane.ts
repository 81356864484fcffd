import pLimit, { type LimitFunction } from 'p-limit';
import { Busy, WorkerFailure } from '../errors.js';

/** Where a lane's tasks run. Aborting a task ends its thread or process, and the next task starts another. */
export interface Runner {
  /** How many tasks it runs at once. */
  readonly maxThreads: number;
  run(task: unknown, options: { signal: AbortSignal; name: string }): Promise<unknown>;
  destroy(): Promise<void>;
}

interface Limits {
  readonly jobsPerUser: number;
  readonly waitingPerThread: number;
  readonly killAfterMs?: number;
}

/** Far past every budget, so only a job that has stopped polling its deadline loses its thread. */
const KILL_AFTER_MS = 45_000;

/** A few threads, and a bounded queue in front of them that no one person can fill. */
export class Lane {
  readonly #limits: Limits;
  readonly #queue: LimitFunction;
  /** The user of each job that is running or waiting. */
  readonly #admitted: string[] = [];
  readonly #running = new Set<AbortController>();
  readonly #runner: Runner;
  #cancelled = false;

  constructor(runner: Runner, limits: Limits) {
    this.#limits = limits;
    this.#runner = runner;
    this.#queue = pLimit(runner.maxThreads);
  }

  async run<Result>(userId: string, prepare: () => Promise<unknown>): Promise<Result> {
    const { jobsPerUser, waitingPerThread } = this.#limits;
    if (this.#admitted.filter((each) => each === userId).length >= jobsPerUser)
      throw new Busy('own-job-running');
    if (this.#admitted.length >= this.#runner.maxThreads * (waitingPerThread + 1))
      throw new Busy('queue-full');
    this.#admitted.push(userId);
    try {
      const task = await prepare();
      return await this.#queue(() => this.runNow<Result>(task));
    } finally {
      this.#admitted.splice(this.#admitted.indexOf(userId), 1);
    }
  }

  /** Ahead of the queue. */
  async runNow<Result>(task: unknown, exportName = 'default'): Promise<Result> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), this.#limits.killAfterMs ?? KILL_AFTER_MS);
    this.#running.add(abort);
    try {
      if (this.#cancelled) abort.abort();
      return (await this.#runner.run(task, { signal: abort.signal, name: exportName })) as Result;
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
    return this.#runner.destroy();
  }
}
