import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Replies } from '../discord/job.js';
import { Busy } from '../errors.js';

const MOST_BYTES = 32e6;
const KEPT_MS = 10 * 60_000;

/** Each upload copies its files, so large ones are handed out no faster than threads could make them. */
const LARGE_BYTES = 1e6;
const LARGE_BYTES_PER_MS = 50_000;
const LONGEST_WAIT_MS = 60_000;

interface Made {
  readonly value: Replies;
  /** Such replies lack something that another try might have. */
  readonly ranOut: boolean;
}

/** Replies that took a thread to make, for whoever asks for the same while they are made or soon after. */
export class RecentReplies {
  readonly #made = new LRUCache<string, Replies>({
    maxSize: MOST_BYTES,
    sizeCalculation: bytesOf,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  readonly #making = new Map<string, Promise<Made>>();
  #nextLargeAt = 0;

  async get(key: string, make: () => Promise<Made>): Promise<Replies> {
    const made = this.#made.get(key);
    if (made) return this.#inTurn(made);
    const making = this.#making.get(key);
    if (!making) return this.#make(key, make);
    return making.then(
      ({ value }) => this.#inTurn(value),
      (error) => {
        // That limit is on whoever asked first, and says nothing of this user.
        if (error instanceof Busy && error.code === 'own-job-running') return this.get(key, make);
        throw error;
      },
    );
  }

  async #make(key: string, make: () => Promise<Made>): Promise<Replies> {
    const making = make();
    this.#making.set(key, making);
    try {
      const { value, ranOut } = await making;
      if (!ranOut) this.#made.set(key, value);
      return value;
    } finally {
      this.#making.delete(key);
    }
  }

  async #inTurn(replies: Replies): Promise<Replies> {
    const bytes = bytesOf(replies);
    if (bytes < LARGE_BYTES) return replies;
    const now = performance.now();
    const wait = Math.max(0, this.#nextLargeAt - now);
    if (wait > LONGEST_WAIT_MS) throw new Busy('queue-full');
    this.#nextLargeAt = now + wait + bytes / LARGE_BYTES_PER_MS;
    return wait > 0 ? setTimeout(wait, replies) : replies;
  }
}

/** More than a message's text and buttons ever take. */
const BYTES_BESIDE_FILES = 10_000;

function bytesOf(replies: Replies): number {
  const files = replies.flatMap((message) => message.files ?? []);
  return files.reduce((sum, { data }) => sum + data.length, replies.length * BYTES_BESIDE_FILES);
}
