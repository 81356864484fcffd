import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { Busy, FatalError, messageOf, StoreUnavailable } from '../errors.js';
import type { Log } from '../log.js';
import { THREAD_FLAGS } from '../threads.js';
import { States } from './states.js';
import type { Call, CallResult, Parts } from './thread.js';

const MOST_CALLS_AT_ONCE = 10_000;
const NOT_ANSWERING = 'The database is not answering';

/** The queries of `thread.ts`, called from the event loop. What goes in and comes out is plain data. */
export class Store {
  readonly games = this.#part('games');
  readonly rounds = this.#part('rounds');
  readonly scores = this.#part('scores');
  readonly names = this.#part('names');
  readonly puzzles = this.#part('puzzles');
  readonly attempts = this.#part('attempts');
  readonly schedules = this.#part('schedules');
  readonly sittings = this.#part('sittings');
  readonly ownBoards = this.#part('ownBoards');
  readonly rosters = this.#part('rosters');
  readonly classes = this.#part('classes');
  readonly servers = this.#part('servers');
  readonly settings = this.#part('settings');
  readonly erasure = this.#part('erasure');
  readonly states = new States();
  readonly #database = this.#part('database');
  readonly #thread: Piscina<Call, CallResult>;
  readonly #log: Log;
  #calls = 0;
  #trouble: string | undefined;

  constructor(url: string, log: Log) {
    this.#log = log;
    this.#thread = new Piscina({
      filename: createRequire(import.meta.url).resolve('#store'),
      workerData: { url },
      execArgv: THREAD_FLAGS,
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: MOST_CALLS_AT_ONCE,
      atomics: 'disabled',
    });
  }

  /** Migrates. False if the database is down, and then it is migrated once it is back. Any other failure throws. */
  async open(): Promise<boolean> {
    const result = await this.#thread.run({ part: 'database', method: 'ping', args: [] }).catch((error) => {
      throw new Error(`The database could not be prepared (${messageOf(error)}).`);
    });
    if ('fatal' in result) throw new FatalError(result.fatal);
    if ('outage' in result) this.#unavailable(NOT_ANSWERING, result.outage);
    return 'value' in result;
  }

  isUp(): Promise<boolean> {
    return this.#database.ping().then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    await this.#database.close().finally(() => this.#thread.close());
  }

  #part<Name extends keyof Parts>(part: Name): Parts[Name] {
    const get =
      (_: unknown, method: string) =>
      (...args: unknown[]) =>
        this.#call({ part, method, args });
    return new Proxy({}, { get }) as Parts[Name];
  }

  async #call(call: Call): Promise<unknown> {
    if (this.#calls >= MOST_CALLS_AT_ONCE) throw new Busy('queue-full');
    this.#calls++;
    const result = await this.#thread.run(call).finally(() => this.#calls--);
    if ('fatal' in result) throw this.#unavailable(result.fatal, new FatalError(result.fatal));
    if ('outage' in result) throw this.#unavailable(NOT_ANSWERING, result.outage);
    if (this.#trouble && call.method !== 'close') this.#log.info('The database is answering again');
    this.#trouble = undefined;
    return result.value;
  }

  /** An outage is logged when it begins or its cause changes kind, not twice a second while it lasts. */
  #unavailable(trouble: string, cause: unknown): StoreUnavailable {
    if (trouble !== this.#trouble) this.#log.error({ err: cause }, trouble);
    this.#trouble = trouble;
    return new StoreUnavailable('database-down', { cause });
  }
}
