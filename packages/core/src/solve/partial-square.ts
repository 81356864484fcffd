import Fraction from 'fraction.js';
import { blanksOf, fractionText, type Grid, gridSums, valueAt, withValues } from '../grid.js';
import { cellsOf, type Line, linesOf, linesThrough } from '../lines.js';
import type { Position } from '../square.js';
import { positionOf } from '../square.js';

/** A puzzle while it is being solved. Lines are named by their place in `linesOf`. */
export class PartialSquare {
  readonly n: number;
  readonly lines: readonly Line[];
  readonly blanks: Set<number>;
  /** What each line's filled cells add up to. */
  readonly totals: Fraction[];
  readonly gapCounts: number[];
  sum: Fraction | undefined;
  readonly #grid: Grid;
  readonly #found = new Map<number, Fraction>();

  constructor(grid: Grid, sum: Fraction | undefined, lines: readonly Line[] = linesOf(grid.n)) {
    this.n = grid.n;
    this.#grid = grid;
    this.sum = sum;
    this.lines = lines;
    this.blanks = new Set(blanksOf(grid));
    this.totals = gridSums(grid)
      .slice(0, lines.length)
      .map((total) => new Fraction(total, grid.denominator));
    this.gapCounts = this.lines.map(() => 0);
    for (const cell of this.blanks) {
      for (const line of this.linesAt(cell)) this.gapCounts[line]++;
    }
  }

  /** The tricks of orders 3 and 4 all rest on the diagonals. */
  hasTricksOf(order: number): boolean {
    return this.n === order && this.lines.length > 2 * order;
  }

  linesAt(cell: number): number[] {
    return linesThrough(this.n, cell).filter((line) => line < this.lines.length);
  }

  valueAt(cell: number): Fraction | undefined {
    return valueAt(this.#grid, cell) ?? this.#found.get(cell);
  }

  gapsIn(line: number): number[] {
    return cellsOf(this.n, this.lines[line]).filter((cell) => this.blanks.has(cell));
  }

  /** What a line still lacks of the sum. */
  shortfall(line: number): Fraction {
    return this.totals[line].neg().add(this.sum ?? 0);
  }

  place(cell: number, value: Fraction): void {
    this.#found.set(cell, value);
    this.blanks.delete(cell);
    for (const line of this.linesAt(cell)) {
      this.totals[line] = this.totals[line].add(value);
      this.gapCounts[line]--;
    }
  }

  /** A number in the puzzle's own notation. */
  text(value: Fraction): string {
    return fractionText(value, this.#grid.decimal);
  }

  /** A value in a cell, as a fact has it. */
  placed(cell: number, value: Fraction): { value: string; at: Position } {
    return { value: this.text(value), at: positionOf(this.n, cell) };
  }

  toGrid(): Grid {
    return withValues(this.#grid, this.#found);
  }
}
