import { createRequire } from 'node:module';
import { Mistake } from '@magic-square/core/errors';
import { SEARCH_LIMIT_MS } from '@magic-square/core/solve';
import type { ScannedSquare } from '@magic-square/scan';
import type { Paint } from '../discord/files.js';
import type { Calculation, Job, LaneName, Replies, Scheduling, Workers } from '../discord/job.js';
import type { Destination } from '../discord/view.js';
import { Busy } from '../errors.js';
import type { JobRequest, JobResult, ValueOrMistake } from './job.js';
import { Lane } from './lane.js';
import { RecentReplies } from './recent-replies.js';
import { Subprocess, threadsOf } from './runners.js';

/** A few seconds' work. */
const MOST_PICTURES_WAITING = 3000;

/** When a job's loops are told to stop. */
const BUDGETS_MS: Record<LaneName, number> = { small: 400, large: SEARCH_LIMIT_MS, slow: SEARCH_LIMIT_MS };

const { resolve } = createRequire(import.meta.url);

/** Runs heavy work off the event loop. */
export class WorkPool implements Workers {
  readonly #lanes: Record<LaneName | 'scanner', Lane>;
  readonly #recent = new RecentReplies();
  #picturesWaiting = 0;

  constructor(workerFile = resolve('#worker')) {
    this.#lanes = {
      small: new Lane(threadsOf(workerFile, 3), { jobsPerUser: 3, waitingPerThread: 150 }),
      large: new Lane(threadsOf(workerFile, 10), { jobsPerUser: 3, waitingPerThread: 12 }),
      slow: new Lane(threadsOf(workerFile, 10), { jobsPerUser: 1, waitingPerThread: 12 }),
      // The model takes 400 MB, so there is one of it, and only while pictures come. It cannot stop early with
      // what it has, so it gives way less than a search does.
      scanner: new Lane(new Subprocess(resolve('#scanner'), { niceness: 3, idleMs: 120_000 }), {
        jobsPerUser: 1,
        waitingPerThread: 12,
        killAfterMs: 90_000,
      }),
    };
  }

  /** For the pictures of views that are built on the event loop. They are small, and games wait for them. */
  readonly paint: Paint = async (scene) => {
    if (this.#picturesWaiting >= MOST_PICTURES_WAITING) throw new Busy('queue-full');
    this.#picturesWaiting++;
    return this.#lanes.small.runNow<Uint8Array>(scene, 'paint').finally(() => this.#picturesWaiting--);
  };

  /** Unless the job is shared, `prepare` runs only once it is admitted, so that the limits also bound downloads. */
  async run<Input>(
    userId: string,
    job: Job<Input>,
    destination: Destination,
    prepare: () => Input | Promise<Input>,
  ): Promise<Replies> {
    if (!job.isShared) return (await this.#inLanes<Replies>(userId, job, destination, prepare)).value;
    const input = await prepare();
    const key = JSON.stringify([job.name, input, destination], (_, value) =>
      typeof value === 'bigint' ? `${value}` : value,
    );
    return this.#recent.get(key, () => this.#inLanes(userId, job, destination, () => input));
  }

  async calculate<Input, Result>(
    userId: string,
    calculation: Calculation<Input, Result>,
    input: Input,
  ): Promise<Result> {
    return (await this.#inLanes<Result>(userId, calculation, undefined, () => input)).value;
  }

  async scan(userId: string, download: () => Promise<Uint8Array>): Promise<ScannedSquare[]> {
    const result = await this.#lanes.scanner.run<ValueOrMistake<ScannedSquare[]>>(userId, download);
    if ('mistake' in result) throw new Mistake(result.mistake);
    return result.value;
  }

  async #inLanes<Value>(
    userId: string,
    job: Scheduling,
    destination: Destination | undefined,
    prepare: () => unknown,
  ): Promise<{ value: Value; ranOut: boolean }> {
    const lane = this.#lanes[job.lane];
    const request = async (): Promise<JobRequest> => ({
      name: job.name,
      destination,
      budgetMs: BUDGETS_MS[job.lane],
      input: await prepare(),
    });
    const result = await lane.run<JobResult<Value>>(userId, request);
    if (result.ranOut && job.nextLane)
      return this.#inLanes(userId, { name: job.name, lane: job.nextLane }, destination, prepare);
    if ('mistake' in result) throw new Mistake(result.mistake);
    return result;
  }

  /** Refuses every job that is running, waiting or still to come. */
  cancelAll(): void {
    for (const lane of Object.values(this.#lanes)) lane.cancelAll();
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.close()));
  }
}
