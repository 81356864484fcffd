import type { Fact, Words } from '@magic-square/words';
import { cellText, type FullGrid, valueText } from '../grid.js';
import { byKind, linesThrough } from '../lines.js';
import { commonest, positionOf, range } from '../square.js';

/** The smallest edit that makes a square magic. */
export interface Repair {
  /** One cell to change, or two to swap. */
  readonly cells: readonly number[];
  readonly fact: Fact<Words['repairs']>;
  /** The numerator that every line then has. */
  readonly sum: bigint;
}

/** Only an edit after which the square passes the test will do. */
export function findRepair(
  grid: FullGrid,
  sums: readonly bigint[],
  isRight: (repaired: FullGrid) => boolean,
): Repair | undefined {
  const repairs = [oneChange(grid, sums, commonest(sums)), oneSwap(grid, sums)];
  return repairs.find((repair) => repair && isRight(repaired(grid, sums, repair)));
}

function repaired(
  grid: FullGrid,
  sums: readonly bigint[],
  { cells: [first, second], sum }: Repair,
): FullGrid {
  const cells = [...grid.cells];
  if (second === undefined) cells[first] += sum - sums[Math.floor(first / grid.n)];
  else [cells[first], cells[second]] = [cells[second], cells[first]];
  return { ...grid, cells };
}

function oneChange(grid: FullGrid, sums: readonly bigint[], target: bigint): Repair | undefined {
  const { n, cells } = grid;
  const { rows, columns } = linesThatMiss(n, sums, target);
  if (rows.length !== 1 || columns.length !== 1) return undefined;
  const cell = rows[0] * n + columns[0];
  const change = target - byKind(sums).rows[rows[0]];
  if (!balances(n, sums, target, [[cell, change]])) return undefined;
  const to = valueText(grid, cells[cell] + change);
  return { cells: [cell], sum: target, fact: { code: 'change', wrong: entryAt(grid, cell), to } };
}

function oneSwap(grid: FullGrid, sums: readonly bigint[]): Repair | undefined {
  const { n, cells } = grid;
  // A swap keeps the grand total, which therefore fixes the sum.
  const target = byKind(sums).rows.reduce((a, b) => a + b) / BigInt(n);
  const swap = swapCandidates(n, linesThatMiss(n, sums, target)).find(([a, b]) =>
    balances(n, sums, target, [
      [a, cells[b] - cells[a]],
      [b, cells[a] - cells[b]],
    ]),
  );
  if (!swap) return undefined;
  const [first, second] = swap.map((cell) => entryAt(grid, cell));
  return { cells: swap, sum: target, fact: { code: 'swap', first, second } };
}

const entryAt = (grid: FullGrid, cell: number) => ({
  value: cellText(grid, cell),
  at: positionOf(grid.n, cell),
});

/** A swap spoils two rows unless it stays within one, and likewise two columns. */
function swapCandidates(n: number, { rows, columns }: { rows: number[]; columns: number[] }): number[][] {
  const pair = ([r1, r2]: number[], [c1, c2]: number[]) => [r1 * n + c1, r2 * n + c2];
  if (rows.length === 2 && columns.length === 2)
    return [pair(rows, columns), pair(rows, columns.toReversed())];
  if (rows.length === 0 && columns.length === 2) return range(n).map((row) => pair([row, row], columns));
  if (rows.length === 2 && columns.length === 0)
    return range(n).map((column) => pair(rows, [column, column]));
  return [];
}

function linesThatMiss(n: number, sums: readonly bigint[], target: bigint) {
  const { rows, columns } = byKind(sums);
  const off = (lines: readonly bigint[]) => range(n).filter((i) => lines[i] !== target);
  return { rows: off(rows), columns: off(columns) };
}

function balances(n: number, sums: readonly bigint[], target: bigint, changes: [cell: number, by: bigint][]) {
  const after = [...sums];
  for (const [cell, change] of changes) {
    for (const line of linesThrough(n, cell)) after[line] += change;
  }
  return after.every((sum) => sum === target);
}
