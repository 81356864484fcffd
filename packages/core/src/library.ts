// The library's functions that take a square. Each takes an array of rows too.

import { check as checkTable, type Report } from './check/published.js';
import { type FullGrid, type Grid, type Table, textRows as textRowsOf } from './grid.js';
import { serialisable, serialisableTable } from './json.js';
import { type LocaleOption, speaking } from './locale.js';
import { isRows, type PlainRows, type Rows, rowsOf, tableOf } from './rows.js';
import type { SolveOptions } from './solve/options.js';
import * as solving from './solve/published.js';
import type { Square } from './square.js';
import type { ParsedGrid } from './text/parse/parse.js';
import * as transforms from './transform.js';
import { verify as verifySquare } from './verify.js';

export function check(square: Table | Rows, options: LocaleOption = {}): Report {
  return checkTable(
    speaking(options, () => tableOf(square)),
    options,
  );
}

export interface Solution extends solving.Solution {
  /** `grid`, as plain rows. */
  readonly rows?: PlainRows;
}

export function solve(puzzle: ParsedGrid | Rows, options: SolveOptions & LocaleOption = {}): Solution {
  const solution = solving.solve(
    speaking(options, () => tableOf(puzzle)),
    options,
  );
  const { grid } = solution;
  return grid ? serialisable({ ...solution, grid: serialisableTable(grid), rows: rowsOf(grid) }) : solution;
}

type Listing = Omit<SolveOptions, 'count'> & LocaleOption;

/** Each solution once, as it is found, until there are no more or `outOfTime` says stop. Returns whether that was all. */
export function solutions(puzzle: Rows, options?: Listing): Generator<PlainRows, boolean>;
export function solutions(puzzle: ParsedGrid, options?: Listing): Generator<FullGrid, boolean>;
export function* solutions(
  puzzle: ParsedGrid | Rows,
  options: Listing = {},
): Generator<Table | PlainRows, boolean> {
  const listing = solving.solutions(
    speaking(options, () => tableOf(puzzle)),
    options,
  );
  for (let next = listing.next(); ; next = listing.next()) {
    if (next.done) return next.value;
    yield like(puzzle, next.value);
  }
}

/** Rows give rows, a normal square gives one, and a grid gives a grid. */
type Like<T> = T extends Rows ? PlainRows : T extends Square ? Square : T;

const like = <T extends Table | Rows>(given: T, result: Table) =>
  (isRows(given) ? rowsOf(result) : serialisableTable(result)) as Like<T>;

/** By so many quarter turns, clockwise. */
export const rotate = <T extends Table | Rows>(square: T, turns?: number) =>
  like(square, transforms.rotate(tableOf<Table>(square), turns));

export const reflect = <T extends Table | Rows>(square: T, axis?: transforms.Axis) =>
  like(square, transforms.reflect(tableOf<Table>(square), axis));

/** Frénicle's form: the smallest corner is at the top left, and the number right of it is less than that below it. */
export const standardise = <T extends Table | Rows>(square: T) =>
  like(square, transforms.standardise(tableOf<Table>(square)));

/** The least and the greatest number change places, and so do all between them. */
export const complement = <T extends Table | Rows>(square: T) =>
  like(square, transforms.complement(tableOf<Table>(square)));

/** Each number v of `outer` becomes a copy of `inner`, lifted by v − 1 times its count of cells. */
export function multiply(outer: Square, inner: Square): Square;
export function multiply(outer: Rows, inner: Table | Rows): PlainRows;
export function multiply(outer: Table, inner: Table | Rows): Square | FullGrid;
export function multiply(outer: Table | Rows, inner: Table | Rows): Table | PlainRows {
  return like(outer, transforms.multiply(tableOf(outer), tableOf(inner)));
}

export const textRows = (square: Table | Rows) => textRowsOf(tableOf(square));

/** Whether a square holds 1 to n² once each, and every row, column and diagonal reaches the magic constant. */
export function verify(square: Square | Rows): boolean {
  if (!isRows(square)) return verifySquare(square);
  const { n, cells, denominator } = tableOf<Grid>(square);
  const isInRange = (value: bigint | null) => value !== null && value >= 1n && value <= n * n;
  return (
    denominator === 1n &&
    cells.every(isInRange) &&
    verifySquare({ n, cells: Uint32Array.from(cells, Number) })
  );
}
