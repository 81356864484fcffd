import { linesThrough } from '../../lines.js';
import { magicConstant, range } from '../../square.js';

/** What is left to do in a partly filled square: give each gap one of the missing values. */
export interface Gaps {
  readonly clues: Uint32Array;
  /** The cell of each gap. */
  readonly cells: readonly number[];
  /** The missing values, ascending. A value's place in this list is its rank. */
  readonly values: readonly number[];
  /** By gap: the lines through it, numbered as in `linesOf`. */
  readonly linesAt: readonly (readonly number[])[];
  /** By line: its gaps. */
  readonly gapsOn: readonly (readonly number[])[];
  /** By line: what its gaps must add up to. */
  readonly shortfalls: readonly number[];
}

/** A search in progress. It yields completed grids, and `undefined` after every millisecond or so of work. */
export type Search = Generator<Uint32Array | undefined, void>;

export function gapsOf(n: number, clues: Uint32Array): Gaps {
  const cells: number[] = [];
  const linesAt: number[][] = [];
  const gapsOn = range(2 * n + 2).map((): number[] => []);
  const shortfalls = gapsOn.map(() => magicConstant(n));
  const given = new Uint8Array(n * n + 1);
  for (let cell = 0; cell < n * n; cell++) {
    const lines = linesThrough(n, cell);
    given[clues[cell]] = 1;
    for (const line of lines) shortfalls[line] -= clues[cell];
    if (clues[cell] !== 0) continue;
    for (const line of lines) gapsOn[line].push(cells.length);
    cells.push(cell);
    linesAt.push(lines);
  }
  const values: number[] = [];
  for (let value = 1; value <= n * n; value++) if (!given[value]) values.push(value);
  return { clues, cells, values, linesAt, gapsOn, shortfalls };
}

/** The whole grid, given the gap that holds the value of each rank. */
export function fill({ clues, cells, values }: Gaps, holders: ArrayLike<number>): Uint32Array {
  const grid = clues.slice();
  for (let rank = 0; rank < values.length; rank++) grid[cells[holders[rank]]] = values[rank];
  return grid;
}
