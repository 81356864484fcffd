import { randomInt } from 'node:crypto';
import { type DailyPuzzles, makeDailyPuzzles } from '@magic-square/core/play';
import { Random } from '@magic-square/core/random';
import { weekdayOf } from '../../clock.js';
import type { Day } from '../../store/puzzles.js';
import type { Store } from '../../store/store.js';

/** Whoever asks first makes them, and everyone after gets those. */
export async function puzzlesOf(store: Store, day: Day): Promise<DailyPuzzles> {
  const { own, easier } = await store.puzzles.find(day);
  if (own && easier) return { own, easier };
  // Seeded by chance rather than by the date, so that nobody can work them out beforehand.
  await store.puzzles.offer(day, makeDailyPuzzles(weekdayOf(day.date), new Random(randomInt(2 ** 40)), own));
  return puzzlesOf(store, day);
}
