import Fraction from 'fraction.js';
import { blanksOf, fractionText, type Grid, gridSums, valueAt, withValues } from '../grid.js';
import { cellsOf, type Line, linesOf, linesThrough } from '../lines.js';
import type { Position } from '../square.js';
import { positionOf, total } from '../square.js';

/** A puzzle while it is being solved. Lines are named by their place in `linesOf`. */
export class PartialSquare {
  readonly n: number;
  readonly lines: readonly Line[];
  /** What each line's filled cells add up to. */
  readonly totals: Fraction[];
  readonly gapCounts: number[];
  sum: Fraction | undefined;
  readonly #grid: Grid;
  #blanks: Set<number> | undefined;
  readonly #found = new Map<number, Fraction>();

  constructor(grid: Grid, sum: Fraction | undefined, lines: readonly Line[] = linesOf(grid.n)) {
    this.n = grid.n;
    this.#grid = grid;
    this.sum = sum;
    this.lines = lines;
    this.totals = gridSums(grid)
      .slice(0, lines.length)
      .map((total) => new Fraction(total, grid.denominator));
    this.gapCounts = lines.map(({ first, stride }) => {
      let gaps = 0;
      for (let i = 0; i < grid.n; i++) if (grid.cells[first + i * stride] === null) gaps++;
      return gaps;
    });
  }

  /** Made when it is first needed. A million blanks leave nothing to deduce, and are slow to put in a set. */
  get blanks(): Set<number> {
    this.#blanks ??= new Set(blanksOf(this.#grid));
    return this.#blanks;
  }

  get blankCount(): number {
    return this.#blanks?.size ?? total(this.gapCounts.slice(0, this.n));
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
