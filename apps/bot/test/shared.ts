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

export const sharedPool = new SharedPool();

/** Logs to whichever bot has it now. */
class SharedStore extends Store {
  constructor(url) {
    super(
      url,
      new Proxy(
        {},
        {
          get:
            (_, level) =>
            (...entry) =>
              this.log[level](...entry),
        },
      ),
    );
  }

  async close() {}
}

const idle = { sqlite: [], postgres: [] };

/** An empty database until the test ends. Its two stores take turns, so a restarted bot never has the one it had. */
export async function borrowDatabase(kind) {
  const { url, stores } = idle[kind].pop() ?? { url: await lastingDatabase(kind), stores: [] };
  onTestFinished(async () => {
    await clearDatabase(url);
    idle[kind].push({ url, stores });
  });
  let starts = 0;
  function nextStore(log) {
    const turn = starts++ % 2;
    stores[turn] ??= new SharedStore(url);
    return Object.assign(stores[turn], { log });
  }
  return { url, nextStore };
}
