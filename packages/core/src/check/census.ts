import type { FullGrid } from '../grid.js';
import { numeratorAt, packedCells } from '../packed.js';

/** The numbers that occur more than once, and those of 1 to n² that do not occur. */
export function census(grid: FullGrid): { repeated: bigint[]; absent: number[] } {
  const { n, denominator } = grid;
  const wholes =
    packedCells(grid) ??
    grid.cells.map((value) => (value % denominator === 0n ? Number(value / denominator) : 0));
  const size = n * n;
  const counts = new Uint8Array(size + 1);
  // Keyed by text, because V8 hashes only the lowest 64 bits of a bigint.
  const otherCounts = new Map<string, number>();
  const repeated: bigint[] = [];
  for (let cell = 0; cell < size; cell++) {
    const whole = wholes[cell];
    if (whole >= 1 && whole <= size) {
      if (counts[whole] < 2 && ++counts[whole] === 2) repeated.push(numeratorAt(grid, cell));
    } else {
      const value = numeratorAt(grid, cell);
      const count = (otherCounts.get(`${value}`) ?? 0) + 1;
      otherCounts.set(`${value}`, count);
      if (count === 2) repeated.push(value);
    }
  }
  const absent = [];
  for (let value = 1; value <= size; value++) if (counts[value] === 0) absent.push(value);
  return { repeated: repeated.sort((a, b) => (a < b ? -1 : 1)), absent };
}
