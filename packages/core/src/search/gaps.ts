import { cellsOf, type Line } from '../lines.js';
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
  /** By gap: the lines through it. A group counts as a line. */
  readonly linesAt: readonly (readonly number[])[];
  /** By line: its gaps. */
  readonly gapsOn: readonly (readonly number[])[];
  /** By line: what its gaps must add up to. */
  readonly shortfalls: readonly number[];
}

/** The exact search needs six bytes for every pair of gap and value, so 24 MB at this size. */
export const MAX_GAPS = 2000;

/** A square in whole numbers from 1, row by row, with 0 for a blank. */
export interface CodedPuzzle {
  readonly n: number;
  readonly clues: Uint32Array;
  /** Ascending. With the clues they add up to a multiple of n. */
  readonly missing: readonly number[];
  /** These must all have one sum. The rows are always among them. */
  readonly lines: readonly Line[];
  /** Further cells that must have their share of that sum. */
  readonly groups: readonly (readonly number[])[];
}

/** Undefined when there are more than `MAX_GAPS`. */
export function gapsOf({ n, clues, missing: values, lines, groups }: CodedPuzzle): Gaps | undefined {
  const cells: number[] = [];
  for (let cell = clues.indexOf(0); cell >= 0; cell = clues.indexOf(0, cell + 1)) {
    if (cells.push(cell) > MAX_GAPS) return undefined;
  }

  const rankOf = rankLookup(values);
  const lineSum = clues.reduce((sum, clue) => sum + clue, total(values)) / n;

  const sets = [...lines.map((line) => cellsOf(n, line)), ...groups];
  const shortfalls = sets.map((set) => (lineSum * set.length) / n - total(set.map((cell) => clues[cell])));
  const gapAt = new Map(cells.map((cell, gap) => [cell, gap]));
  const gapsOn = sets.map((set) => set.flatMap((cell) => gapAt.get(cell) ?? []));
  const linesAt = cells.map((): number[] => []);
  for (const [line, gaps] of gapsOn.entries()) for (const gap of gaps) linesAt[gap].push(line);
  return { clues, cells, values, rankOf, linesAt, gapsOn, shortfalls };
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
