import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { InputError } from '@magic-square/core/internal';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import type { JobInput, JobName, JobResult, Outcome } from './jobs.js';

/** A polite refusal to take on more work. Its message is for the user. */
export class Busy extends Error {}

/** A worker crashed or overran. Its message is for the user, and its cause for the log. */
export class WorkerFailure extends Error {}

const JOBS_PER_USER = 2;
const WAITING_PER_THREAD = 12;

/** Jobs that take seconds have their own lane, so that they cannot hold up a picture. */
const SLOW_JOBS: readonly JobName[] = ['solve', 'animation'];

/** A few threads, and a bounded queue in front of them. */
class Lane {
  readonly #threads = Math.min(4, Math.max(2, availableParallelism() >> 1));
  readonly #queue = pLimit(this.#threads);
  readonly workers: Piscina;
  #admitted = 0;

  constructor(filename: string) {
    this.workers = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: 300_000,
      // Replies on the main thread come first when cores are short.
      niceIncrement: 10,
      // Blocking between jobs would keep native memory from being freed.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 },
    });
  }

  async run(prepare: () => Promise<object>, timeLimitMs: number): Promise<unknown> {
    if (this.#admitted >= this.#threads * (WAITING_PER_THREAD + 1)) {
      throw new Busy('I am busy with other large jobs. Please wait a minute and try again.');
    }
    this.#admitted++;
    try {
      const task = await prepare();
      return await this.#queue(() => this.#runNow(task, timeLimitMs));
    } finally {
      this.#admitted--;
    }
  }

  /** Aborting a task ends its thread. Piscina starts another, as it does after a crash. */
  async #runNow(task: object, timeLimitMs: number): Promise<unknown> {
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), timeLimitMs);
    try {
      return await this.workers.run(task, { signal: overrun.signal });
    } catch (cause) {
      const what = overrun.signal.aborted ? 'that took too long, so I stopped it' : 'that job crashed';
      throw new WorkerFailure(`Sorry, ${what}. Please try again, perhaps with a smaller square.`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Runs heavy work off the event loop, without letting one person fill the queue. */
export class WorkPool {
  readonly #quick: Lane;
  readonly #slow: Lane;
  readonly #timeLimitMs: number;
  readonly #jobsOf = new Map<string, number>();

  constructor(workerFile = createRequire(import.meta.url).resolve('#worker'), timeLimitMs = 45_000) {
    this.#quick = new Lane(workerFile);
    this.#slow = new Lane(workerFile);
    this.#timeLimitMs = timeLimitMs;
  }

  /** `prepare` runs only once the job is admitted, so that the limits also bound downloads. */
  async run<Name extends JobName>(
    userId: string,
    name: Name,
    prepare: () => JobInput<Name> | Promise<JobInput<Name>>,
  ): Promise<JobResult<Name>> {
    if ((this.#jobsOf.get(userId) ?? 0) >= JOBS_PER_USER) {
      throw new Busy('I am still working on your last requests. Please wait for them, then try again.');
    }
    this.#count(userId, 1);
    try {
      const lane = SLOW_JOBS.includes(name) ? this.#slow : this.#quick;
      const outcome = (await lane.run(
        async () => ({ name, input: await prepare() }),
        this.#timeLimitMs,
      )) as Outcome<JobResult<Name>>;
      if ('mistake' in outcome) throw new InputError(outcome.mistake);
      return outcome.result;
    } finally {
      this.#count(userId, -1);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.workers.destroy(), this.#slow.workers.destroy()]);
  }

  #count(userId: string, change: number): void {
    const jobs = (this.#jobsOf.get(userId) ?? 0) + change;
    if (jobs > 0) this.#jobsOf.set(userId, jobs);
    else this.#jobsOf.delete(userId);
  }
}
