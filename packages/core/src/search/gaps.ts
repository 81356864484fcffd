import type { Requirement } from '@magic-square/words';
import { cellsOf, linesOf } from '../lines.js';
import { groupsOf } from '../patterns.js';
import { total } from '../square.js';

/** What is left to do in a partly filled square: give each gap one of the missing values. */
export interface Gaps {
  readonly clues: Uint32Array;
  /** By gap: its cell. */
  readonly cells: readonly number[];
  /** The missing values, ascending, perhaps with repeats. A value's place in this list is its rank. */
  readonly values: readonly number[];
  /** The first rank of a value, or -1 if it is not missing. */
  rankOf(value: number): number;
  /** By gap: the lines through it. A group that a requirement adds counts as a line. */
  readonly linesAt: readonly (readonly number[])[];
  /** By line: its gaps. */
  readonly gapsOn: readonly (readonly number[])[];
  /** By line: what its gaps must add up to. */
  readonly shortfalls: readonly number[];
}

/** The exact search needs six bytes for every pair of gap and value, so 24 MB at this size. */
export const MAX_GAPS = 2000;

/** Undefined when there are more than `MAX_GAPS`. By default, what the clues lack of 1 to n² is missing. */
export function gapsOf(
  n: number,
  clues: Uint32Array,
  missing?: readonly number[],
  requirements: readonly Requirement[] = [],
): Gaps | undefined {
  const cells: number[] = [];
  for (let cell = clues.indexOf(0); cell >= 0; cell = clues.indexOf(0, cell + 1)) {
    if (cells.push(cell) > MAX_GAPS) return undefined;
  }

  const values = missing ?? absentFrom(clues);
  const rankOf = rankLookup(values);
  const lineSum = clues.reduce((sum, clue) => sum + clue, total(values)) / n;

  const lines = [
    ...linesOf(n).map((line) => cellsOf(n, line)),
    ...requirements.flatMap((each) => groupsOf(n, each)),
  ];
  const shortfalls = lines.map(
    (line) => (lineSum * line.length) / n - total(line.map((cell) => clues[cell])),
  );
  const gapAt = new Map(cells.map((cell, gap) => [cell, gap]));
  const gapsOn = lines.map((line) => line.flatMap((cell) => gapAt.get(cell) ?? []));
  const linesAt = cells.map((): number[] => []);
  for (const [line, gaps] of gapsOn.entries()) for (const gap of gaps) linesAt[gap].push(line);
  return { clues, cells, values, rankOf, linesAt, gapsOn, shortfalls };
}

export function absentFrom(clues: Uint32Array): number[] {
  const given = new Uint8Array(clues.length + 1);
  for (let cell = 0; cell < clues.length; cell++) given[clues[cell]] = 1;
  const values: number[] = [];
  for (let value = given.indexOf(0, 1); value >= 0; value = given.indexOf(0, value + 1)) values.push(value);
  return values;
}

/** A table is quicker than a map, and the search does little else. Beyond this it would be too large. */
const LARGEST_TABLED = 2 ** 22;

function rankLookup(values: readonly number[]): Gaps['rankOf'] {
  const firstRanks = new Map(values.map((value, rank) => [value, rank] as const).reverse());
  const largest = values.at(-1) ?? 0;
  if (largest > LARGEST_TABLED) return (value) => firstRanks.get(value) ?? -1;
  const table = new Int32Array(largest + 1).fill(-1);
  for (const [value, rank] of firstRanks) table[value] = rank;
  return (value) => (value > 0 && value <= largest ? table[value] : -1);
}

/** The whole grid, given the rank of the value in each gap. */
export function fill({ clues, cells, values }: Gaps, ranks: Int32Array): Uint32Array {
  const grid = clues.slice();
  for (const [gap, cell] of cells.entries()) grid[cell] = values[ranks[gap]];
  return grid;
}
