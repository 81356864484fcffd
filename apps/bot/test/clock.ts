import { onTestFinished, vi } from 'vitest';

/** How often every timer of a bot under test runs, in real milliseconds. */
const TICK_MS = 25;

/** The bot's time stands still until a test sets `time`. `onMove` hears of that. */
export function testClock(start) {
  const ticks = new Set();
  const turn = () => Promise.all([...ticks].map((tick) => tick()));
  let time = start;
  return {
    onMove() {},
    get time() {
      return time;
    },
    set time(moved) {
      time = moved;
      this.onMove();
    },
    now: () => time,
    every(_, tick) {
      const timer = setInterval(tick, TICK_MS);
      ticks.add(tick);
      return () => {
        clearInterval(timer);
        ticks.delete(tick);
      };
    },
    /** Resolves once every timer's work has run from start to end at the present time. */
    async settle() {
      // The first may only join work that began before the time was moved.
      await turn();
      await turn();
    },
  };
}

/** For timeouts that do not go by the bot's clock. Those set from now on run as usual, until the result skips ahead. */
export function skippableTimeouts() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  return (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
}

/** discord.js leaves five seconds of the system's time between two logins. */
export function skipLoginPause() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
