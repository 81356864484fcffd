import Fraction from 'fraction.js';
import { Mistake } from './errors.js';
import type { Line } from './lines.js';
import { cellsOf, linesOf } from './lines.js';
import { numeratorAt, packedCells } from './packed.js';
import { chunkRows, type Square } from './square.js';
import { squareSums } from './verify.js';

/**
 * Any numbers in a square, not yet known to be magic. A cell's value is its numerator over the shared
 * denominator, so that all arithmetic on a grid is exact integer arithmetic. `null` is a blank.
 */
export interface Grid<Cell extends bigint | null = bigint | null> {
  readonly n: number;
  readonly cells: readonly Cell[];
  readonly denominator: bigint;
  /** Whether numbers are written as 1.5 rather than 3/2, where they end. */
  readonly decimal: boolean;
  /** The line sum that the text round a parsed square gave. */
  readonly statedSum?: string;
}

export type FullGrid = Grid<bigint>;

/** Whatever can be printed or drawn. */
export type Table = Square | Grid;

export const MAX_GRID_ORDER = 1000;

/** Bounds cells × digits of the shared denominator, which unrelated fractions would grow without end. */
const DIGIT_BUDGET = 20_000_000;
const MAX_DENOMINATOR_DIGITS = 5000;

export function isGrid(table: Table): table is Grid {
  return 'denominator' in table;
}

export function isFull(grid: Grid): grid is FullGrid {
  return packedCells(grid) !== undefined || !grid.cells.includes(null);
}

export function integerGrid(n: number, values: ArrayLike<number | bigint>): FullGrid {
  return { n, cells: Array.from(values, BigInt), denominator: 1n, decimal: false };
}

export function asGrid<G extends Grid>(table: Square | G): G | FullGrid {
  return isGrid(table) ? table : integerGrid(table.n, table.cells);
}

export function extremesOf(values: readonly bigint[]): [low: bigint, high: bigint] {
  let [low, high] = [values[0], values[0]];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** By their text, because V8 hashes only the lowest 64 bits of a bigint. */
export const countDistinct = (cells: Grid['cells']) => new Set(cells.map(String)).size;

function commonDenominator(start: bigint, values: Iterable<Fraction | bigint | null>, cells: number): bigint {
  const limit = 10n ** BigInt(Math.min(MAX_DENOMINATOR_DIGITS, Math.ceil(DIGIT_BUDGET / cells)));
  let denominator = start;
  for (const value of values) {
    if (!(value instanceof Fraction) || denominator % value.d === 0n) continue;
    denominator = new Fraction(denominator).lcm(value.d).n;
    if (denominator > limit) throw new Mistake({ code: 'huge-denominator' });
  }
  return denominator;
}

const numeratorOver = (denominator: bigint, { s, n, d }: Fraction) => s * n * (denominator / d);

export function gridFrom(n: number, values: readonly (Fraction | bigint | null)[], decimal: boolean): Grid {
  const denominator = commonDenominator(1n, values, values.length);
  const cells = values.map((value) => {
    if (value instanceof Fraction) return numeratorOver(denominator, value);
    return value === null || denominator === 1n ? value : value * denominator;
  });
  return { n, cells, denominator, decimal };
}

/** With these values in their cells. */
export function withValues({ n, decimal, ...grid }: Grid, values: ReadonlyMap<number, Fraction>): Grid {
  const denominator = commonDenominator(grid.denominator, values.values(), n * n);
  const scale = denominator / grid.denominator;
  const cells = grid.cells.map((value) => (value === null || scale === 1n ? value : value * scale));
  for (const [cell, value] of values) cells[cell] = numeratorOver(denominator, value);
  return { n, cells, denominator, decimal };
}

export function withBlanks(grid: Grid, blanks: Iterable<number>): Grid {
  const cells = [...grid.cells];
  for (const cell of blanks) cells[cell] = null;
  return { ...grid, cells };
}

/** Undefined for a blank. */
export function valueAt(grid: FullGrid, cell: number): Fraction;
export function valueAt(grid: Grid, cell: number): Fraction | undefined;
export function valueAt({ cells, denominator }: Grid, cell: number): Fraction | undefined {
  const numerator = cells[cell];
  return numerator === null ? undefined : new Fraction(numerator, denominator);
}

export function blanksOf({ cells }: Grid): number[] {
  const blanks = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === null) blanks.push(cell);
  return blanks;
}

/** "-4", "7/6", or "0.25" when `decimal` is set and the decimal ends. */
export function fractionText(value: Fraction, decimal: boolean): string {
  const places = value.d.toString(2).length;
  const ends = decimal && 10n ** BigInt(places) % value.d === 0n;
  return ends ? value.toString(places) : value.toFraction();
}

/** The text of a numerator of this grid: a cell, or a sum of cells. */
export function valueText({ denominator, decimal }: Grid, numerator: bigint): string {
  return denominator === 1n ? `${numerator}` : fractionText(new Fraction(numerator, denominator), decimal);
}

export function cellText(table: Table, cell: number): string {
  if (!isGrid(table)) return `${table.cells[cell]}`;
  const value = numeratorAt(table, cell);
  return value === null ? '_' : valueText(table, value);
}

export function textRows(table: Table): string[][] {
  return chunkRows(table.n, (cell) => cellText(table, cell));
}

export function widestCell(table: Table): number {
  if (!isGrid(table)) return `${table.n * table.n}`.length;
  return table.cells.reduce((widest: number, _, cell) => Math.max(widest, cellText(table, cell).length), 0);
}

/** Times the denominator to the power n, as every line's is. */
export const scaledProduct = (grid: FullGrid, line: Line) =>
  cellsOf(grid.n, line).reduce((product, cell) => product * numeratorAt(grid, cell), 1n);

/** The sums of a grid's lines, in the order of `linesOf`. Blanks add nothing. */
export function gridSums(grid: Grid): bigint[] {
  const packed = packedCells(grid);
  if (packed) return squareSums({ n: grid.n, cells: packed }).map(BigInt);
  const { n, cells } = grid;
  return linesOf(n).map(({ first, stride }) => {
    let sum = 0n;
    for (let i = 0; i < n; i++) sum += cells[first + i * stride] ?? 0n;
    return sum;
  });
}

export function sumTexts(table: Table): string[] {
  return isGrid(table) ? gridSums(table).map((sum) => valueText(table, sum)) : squareSums(table).map(String);
}

/** Whether one number fills it. */
export function isUniform(grid: FullGrid): boolean {
  const cells: ArrayLike<unknown> = packedCells(grid) ?? grid.cells;
  for (let cell = 1; cell < cells.length; cell++) if (cells[cell] !== cells[0]) return false;
  return true;
}

export function isMagic(grid: FullGrid): boolean {
  return gridSums(grid).every((sum, _, [first]) => sum === first);
}

/** The gate before a computed grid is handed out. Failing it is our bug, never the user's. */
export function verifiedGrid(grid: Grid): FullGrid {
  if (!isFull(grid) || !isMagic(grid)) throw new Error(`Built a grid of order ${grid.n} that is not magic`);
  return grid;
}
