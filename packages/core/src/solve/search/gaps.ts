import { linesOf, linesThrough } from '../../lines.js';
import { magicConstant } from '../../square.js';

/** What is left to do in a partly filled square: give each gap one of the missing values. */
export interface Gaps {
  readonly clues: Uint32Array;
  /** By gap: its cell. */
  readonly cells: readonly number[];
  /** The missing values, ascending. A value's place in this list is its rank. */
  readonly values: readonly number[];
  /** By value: its rank, or -1 if it is not missing. */
  readonly rankOf: Int32Array;
  /** By gap: the lines through it, numbered as in `linesOf`. */
  readonly linesAt: readonly (readonly number[])[];
  /** By line: its gaps. */
  readonly gapsOn: readonly (readonly number[])[];
  /** By line: what its gaps must add up to. */
  readonly shortfalls: readonly number[];
}

/** The search needs six bytes for every pair of gap and value, so 24 MB at this size. */
export const MAX_GAPS = 2000;

/** Undefined when there are more than `MAX_GAPS`. */
export function gapsOf(n: number, clues: Uint32Array): Gaps | undefined {
  const cells: number[] = [];
  for (let cell = clues.indexOf(0); cell >= 0; cell = clues.indexOf(0, cell + 1)) {
    if (cells.push(cell) > MAX_GAPS) return undefined;
  }

  const rankOf = new Int32Array(n * n + 1);
  for (let cell = 0; cell < clues.length; cell++) rankOf[clues[cell]] = -1;
  rankOf[0] = -1;
  const values: number[] = [];
  for (let value = rankOf.indexOf(0); value >= 0; value = rankOf.indexOf(0, value + 1)) {
    rankOf[value] = values.push(value) - 1;
  }

  const shortfalls = linesOf(n).map(({ first, stride }) => {
    let shortfall = magicConstant(n);
    for (let i = 0; i < n; i++) shortfall -= clues[first + i * stride];
    return shortfall;
  });
  const linesAt = cells.map((cell) => linesThrough(n, cell));
  const gapsOn = shortfalls.map((): number[] => []);
  for (const [gap, lines] of linesAt.entries()) for (const line of lines) gapsOn[line].push(gap);
  return { clues, cells, values, rankOf, linesAt, gapsOn, shortfalls };
}

/** The whole grid, given the rank of the value in each gap. */
export function fill({ clues, cells, values }: Gaps, ranks: Int32Array): Uint32Array {
  const grid = clues.slice();
  for (const [gap, cell] of cells.entries()) grid[cell] = values[ranks[gap]];
  return grid;
}
