// Threads take seconds to start, so the tests of one process take turns with the same ones.
import { onTestFinished } from 'vitest';
import { Store } from '../src/store/store.js';
import { WorkPool } from '../src/work/pool.js';
import { clearDatabase, lastingDatabase } from './databases.js';

class SharedPool extends WorkPool {
  #gate;

  /** Jobs are admitted, but do not start until the returned function is called. */
  hold() {
    let open;
    this.#gate = new Promise((resolve) => (open = resolve));
    onTestFinished(open);
    return open;
  }

  run(userId, job, place, prepare) {
    return super.run(userId, job, place, () => Promise.resolve(this.#gate).then(prepare));
  }

  cancelAll() {}
  async close() {}
}

class SharedStore extends Store {
  async close() {}
}

export const sharedPool = new SharedPool();

const idle = { sqlite: [], postgres: [] };

/** An empty database with its store, until the test ends. The store writes to the `log` that it is then given. */
export async function borrowDatabase(kind) {
  const database = idle[kind].pop() ?? (await openDatabase(kind));
  onTestFinished(async () => {
    await clearDatabase(database.url);
    idle[kind].push(database);
  });
  return database;
}

async function openDatabase(kind) {
  const database = { url: await lastingDatabase(kind) };
  const log = new Proxy({}, { get: (_, level) => database.log[level].bind(database.log) });
  return Object.assign(database, { store: new SharedStore(database.url, log) });
}
