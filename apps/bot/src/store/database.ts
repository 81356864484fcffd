import { setTimeout } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import pLimit from 'p-limit';
import { dialectFor, isSqlite, POOL_SIZE } from './dialect.js';
import { groupCommit } from './group-commit.js';
import { isLocked } from './outage.js';
import { prepare } from './preparation.js';
import type { Access, Database, RunQuery } from './schema.js';

const LOCK_PATIENCE_MS = 1500;
/** A scrub holds up every game, so the next one waits this many times as long as it took. */
const REST_AFTER_SCRUB = 10;

/** The connections to a database, which is migrated before its first use. */
export class Connections implements Access {
  readonly #url: string;
  readonly #db: Database;
  readonly #commit: RunQuery;
  /** The pool would take a long queue for an outage, so the queue is here. */
  readonly #inTurn = pLimit(POOL_SIZE);
  #ready: Promise<void> | undefined;
  #nextScrub: Promise<void> | undefined;
  #restsUntil = 0;

  constructor(url: string) {
    this.#url = url;
    this.#db = new Kysely({ dialect: dialectFor(url) });
    this.#commit = isSqlite(url)
      ? groupCommit(this.#db)
      : (query) => this.#inTurn(() => this.#db.transaction().execute(query));
  }

  readonly read: RunQuery = (query) => this.#patiently(() => this.#inTurn(() => query(this.#db)));
  readonly write: RunQuery = (query) => this.#patiently(() => this.#commit(query));

  /** Even `secure_delete` leaves copies in the pages of SQLite, so the file is rewritten. PostgreSQL vacuums itself. */
  async scrub(): Promise<void> {
    if (!isSqlite(this.#url)) return;
    this.#nextScrub ??= setTimeout(Math.max(0, this.#restsUntil - performance.now())).then(async () => {
      this.#nextScrub = undefined;
      const start = performance.now();
      await this.read((db) => sql`vacuum`.execute(db));
      await this.read((db) => sql`pragma wal_checkpoint(truncate)`.execute(db));
      this.#restsUntil = performance.now() + REST_AFTER_SCRUB * (performance.now() - start);
    });
    await this.#nextScrub;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #patiently<T>(run: () => Promise<T>): Promise<T> {
    const giveUpAt = performance.now() + LOCK_PATIENCE_MS;
    for (;;) {
      try {
        await this.#prepared();
        return await run();
      } catch (error) {
        if (!isLocked(error) || performance.now() > giveUpAt) throw error;
        await setTimeout(50);
      }
    }
  }

  #prepared(): Promise<void> {
    this.#ready ??= prepare(this.#url).catch((error) => {
      this.#ready = undefined;
      throw error;
    });
    return this.#ready;
  }
}
