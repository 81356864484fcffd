// New squares from old. A normal square stays a `Square`, and a grid stays a grid.

import { Mistake } from './errors.js';
import type { FullGrid, Table } from './grid.js';
import { asGrid, extremesOf, isFull, isGrid, MAX_GRID_ORDER } from './grid.js';
import { MAX_ORDER, mod, positionOf, range, type Square } from './square.js';
import { sourceCells, standardSymmetry, turned } from './symmetry.js';

type Like<T extends Table> = T extends Square ? Square : T;

/** Each names what is exchanged, or the diagonal that stays. */
const MIRRORS = { 'left-right': 1, 'top-bottom': 2, diagonal: 4, antidiagonal: 7 };
const QUARTER_TURNS = [0, 5, 3, 6];

export type Axis = keyof typeof MIRRORS;
export const AXES = Object.keys(MIRRORS) as Axis[];

/** What the text round a parsed grid said about its cells no longer holds. */
const withCells = (
  { n, denominator, decimal }: Exclude<Table, Square>,
  cells: readonly (bigint | null)[],
) => ({ n, cells, denominator, decimal });

export function withSymmetry<T extends Table>(table: T, symmetry: number): Like<T> {
  const moved = isGrid(table)
    ? withCells(
        table,
        sourceCells(table.n, symmetry).map((cell) => table.cells[cell]),
      )
    : turned(table, symmetry);
  return moved as Like<T>;
}

function filled(table: Table): Square | FullGrid {
  if (!isGrid(table) || isFull(table)) return table;
  throw new Mistake({ code: 'needs-every-cell', at: positionOf(table.n, table.cells.indexOf(null)) });
}

/** By so many quarter turns, clockwise. */
export function rotate<T extends Table>(table: T, turns = 1): Like<T> {
  if (!Number.isInteger(turns)) throw new Mistake({ code: 'not-whole', subject: 'count', text: `${turns}` });
  return withSymmetry(table, QUARTER_TURNS[mod(turns, 4)]);
}

export function reflect<T extends Table>(table: T, axis: Axis = 'left-right'): Like<T> {
  if (!AXES.includes(axis)) throw new Mistake({ code: 'option-not-offered', name: 'axis', values: AXES });
  return withSymmetry(table, MIRRORS[axis]);
}

/** Frénicle's form: the smallest corner is at the top left, and the number right of it is less than that below it. */
export const standardise = <T extends Table>(table: T): Like<T> =>
  withSymmetry(table, standardSymmetry(filled(table)));

/** The least and the greatest number change places, and so do all between them. */
export function complement<T extends Table>(table: T): Like<T> {
  const full = filled(table);
  const { n } = full;
  if (!isGrid(full)) return { n, cells: full.cells.map((value) => n * n + 1 - value) } as Like<T>;
  const [low, high] = extremesOf(full.cells);
  return withCells(
    full,
    full.cells.map((value) => low + high - value),
  ) as Like<T>;
}

/** Each number v of `outer` becomes a copy of `inner`, lifted by v − 1 times its count of cells. */
export function multiply(outer: Square, inner: Square): Square;
export function multiply(outer: Table, inner: Table): Square | FullGrid;
export function multiply(outer: Table, inner: Table): Square | FullGrid {
  const [a, b] = [filled(outer), filled(inner)];
  const [n, side] = [a.n * b.n, b.n];
  const most = isGrid(a) || isGrid(b) ? MAX_GRID_ORDER : MAX_ORDER;
  if (n > most) throw new Mistake({ code: 'order-too-large', n, most });
  if (!isGrid(a) && !isGrid(b)) return multiplySquares(a, b);

  const blockAt = (row: number, column: number) => Math.floor(row / side) * a.n + Math.floor(column / side);
  const placeAt = (row: number, column: number) => (row % side) * side + (column % side);
  const [x, y] = [asGrid(a), asGrid(b)];
  const cells = range(n * n).map((cell) => {
    const [row, column] = [Math.floor(cell / n), cell % n];
    return (
      (x.cells[blockAt(row, column)] - x.denominator) * BigInt(side * side) * y.denominator +
      y.cells[placeAt(row, column)] * x.denominator
    );
  });
  return { n, cells, denominator: x.denominator * y.denominator, decimal: x.decimal || y.decimal };
}

function multiplySquares(outer: Square, inner: Square): Square {
  const side = inner.n;
  const n = outer.n * side;
  const cells = new Uint32Array(n * n);
  for (const [block, value] of outer.cells.entries()) {
    const corner = Math.floor(block / outer.n) * side * n + (block % outer.n) * side;
    const lift = (value - 1) * side * side;
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++)
        cells[corner + row * n + column] = inner.cells[row * side + column] + lift;
    }
  }
  return { n, cells };
}
