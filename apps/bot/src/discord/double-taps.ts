import type { RepliableInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';

/** Longer than the gap in a double tap, and too short to read a new screen and choose. */
const UNSEEN_FOR_MS = 400;
const REMEMBERED_USERS = 20_000;

/**
 * A tap changes the screen under the finger, and Discord promises no button a place. So any button may come to be
 * where the last one was, and a tap counts only once its user can have seen the answer to their last.
 */
export class DoubleTaps {
  /** By user. In Discord's time, which no delay on the way here changes. */
  readonly #unseenUntil = new LRUCache<string, number>({ max: REMEMBERED_USERS });

  isSecondTap(interaction: RepliableInteraction): boolean {
    const unseenUntil = this.#unseenUntil.get(interaction.user.id) ?? 0;
    return interaction.isButton() && interaction.createdTimestamp < unseenUntil;
  }

  /** Answers an interaction, and notes when that can have been seen. */
  async answering(interaction: RepliableInteraction, answer: () => Promise<void>): Promise<void> {
    if (interaction.isCommand()) return answer();
    const { user, createdTimestamp } = interaction;
    const note = (tookMs: number) => {
      const earlier = this.#unseenUntil.get(user.id) ?? 0;
      this.#unseenUntil.set(user.id, Math.max(earlier, createdTimestamp + tookMs + UNSEEN_FOR_MS));
    };
    const start = performance.now();
    note(0);
    await answer().finally(() => note(performance.now() - start));
  }
}
