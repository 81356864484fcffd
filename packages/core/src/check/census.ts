import type { FullGrid } from '../grid.js';
import { range } from '../square.js';

/** The numbers that occur more than once, and those of 1 to n² that do not occur. */
export function census({ cells, denominator }: FullGrid): { repeated: bigint[]; absent: number[] } {
  const present = new Uint8Array(cells.length + 1);
  const others = new Set<string>();
  const repeated = new Map<string, bigint>();
  for (const value of cells) {
    const whole = value % denominator === 0n ? Number(value / denominator) : 0;
    const inRange = whole >= 1 && whole <= cells.length;
    // Keyed by text, because V8 hashes only the lowest 64 bits of a bigint.
    if (inRange ? present[whole] : others.has(`${value}`)) repeated.set(`${value}`, value);
    if (inRange) present[whole] = 1;
    else others.add(`${value}`);
  }
  return {
    repeated: [...repeated.values()].sort((a, b) => (a < b ? -1 : 1)),
    absent: range(present.length).filter((value) => value > 0 && !present[value]),
  };
}
