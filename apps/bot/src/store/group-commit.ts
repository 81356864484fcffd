import { setImmediate } from 'node:timers/promises';
import { isOutage } from './outage.js';
import type { Database, RunQuery } from './schema.js';

/** Enough to share the wait for the disk, and few enough that no reader waits long. */
const MOST_IN_GROUP = 100;

interface Waiting {
  /** Runs the query, and returns what reports its result once that is safe. */
  run(db: Database): Promise<() => void>;
  fail(error: unknown): void;
}

/** SQLite has one writer, and each commit waits for the disk. So writes that arrive together share a transaction. */
export function groupCommit(db: Database): RunQuery {
  const waiting: Waiting[] = [];
  let isDraining = false;

  async function commit(group: readonly Waiting[]): Promise<void> {
    try {
      const reports = await db.transaction().execute(async (trx) => {
        const done = [];
        for (const { run } of group) done.push(await run(trx));
        return done;
      });
      for (const report of reports) report();
    } catch (error) {
      // One wrong statement must not fail its neighbours.
      for (const each of group) {
        if (group.length === 1 || isOutage(error)) each.fail(error);
        else await commit([each]);
      }
    }
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (waiting.length > 0) {
      await setImmediate();
      await commit(waiting.splice(0, MOST_IN_GROUP));
    }
    isDraining = false;
  }

  return (query) =>
    new Promise((resolve, fail) => {
      waiting.push({ run: (trx) => query(trx).then((result) => () => resolve(result)), fail });
      if (!isDraining) drain();
    });
}
