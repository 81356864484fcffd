import { range } from './square.js';

/** A row, column or diagonal. Its n cells are `first`, `first + stride` and so on. */
export interface Line {
  readonly kind: 'row' | 'column' | 'diagonal' | 'antidiagonal';
  /** Counted from 0. Always 0 for the two diagonals. */
  readonly index: number;
  readonly first: number;
  readonly stride: number;
}

/** Something for each line, sorted by kind. */
export interface ByLine<T> {
  readonly rows: readonly T[];
  readonly columns: readonly T[];
  /** The main diagonal, then the antidiagonal. */
  readonly diagonals: readonly T[];
}

// Every list of 2n + 2 lines or sums has one order: the rows, the columns, then the diagonals.

export function inLineOrder<T>({ rows, columns, diagonals }: ByLine<T>): T[] {
  return [...rows, ...columns, ...diagonals];
}

export function byKind<T>(list: readonly T[]): ByLine<T> {
  const n = list.length / 2 - 1;
  return { rows: list.slice(0, n), columns: list.slice(n, 2 * n), diagonals: list.slice(2 * n) };
}

export function linesOf(n: number): Line[] {
  return inLineOrder<Line>({
    rows: range(n).map((index) => ({ kind: 'row', index, first: index * n, stride: 1 })),
    columns: range(n).map((index) => ({ kind: 'column', index, first: index, stride: n })),
    diagonals: [
      { kind: 'diagonal', index: 0, first: 0, stride: n + 1 },
      { kind: 'antidiagonal', index: 0, first: n - 1, stride: n - 1 },
    ],
  });
}

export function cellsOf(n: number, { first, stride }: Line): number[] {
  return range(n).map((i) => first + i * stride);
}

export function lineSum(n: number, values: ArrayLike<number>, { first, stride }: Line): number {
  let sum = 0;
  for (let i = 0; i < n; i++) sum += values[first + i * stride];
  return sum;
}

/** Where the lines through a cell stand in `linesOf(n)`. */
export function linesThrough(n: number, cell: number): number[] {
  const row = Math.floor(cell / n);
  const column = cell % n;
  const through = [row, n + column];
  if (row === column) through.push(2 * n);
  if (row + column === n - 1) through.push(2 * n + 1);
  return through;
}

/** A line as a fact has it. */
export const lineName = ({ kind, index }: Line) => ({ kind, index });
