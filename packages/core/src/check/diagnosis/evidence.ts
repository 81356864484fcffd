import { type Move, moveBetween } from '../../construct/walk.js';
import type { FullGrid } from '../../grid.js';
import { numeratorsOf } from '../../packed.js';

/** What a program printed, and what that shows of how it moved. */
export class Evidence {
  readonly n: number;
  /** 0 where no count was written, whether the cell holds 0, -1 or leftover memory. */
  readonly cells: Int32Array;
  /** For each number up to n² + 1: its cell or -1, and how often it occurs. */
  readonly cellOf: Int32Array;
  readonly counts: Int32Array;
  /** The cells of numbers that occur once. A large square shows its moves in the first few thousand. */
  readonly sightings: number[] = [];
  /** A missing number may lie under a later one. That its cell is filled says more, the emptier the square is. */
  readonly creditForCover: number;

  constructor(grid: FullGrid) {
    const [{ n }, cells] = [grid, numeratorsOf(grid)];
    const size = n * n;
    this.n = n;
    this.cells = new Int32Array(size);
    this.counts = new Int32Array(size + 2);
    this.cellOf = new Int32Array(size + 2).fill(-1);
    const overrun: number[] = [];
    for (let cell = 0; cell < size; cell++) {
      const written = cells[cell];
      const value = written > 0 && written <= size + 1 ? written : 0;
      this.cells[cell] = value;
      this.cellOf[value] = cell;
      this.counts[value]++;
      if (written > size + 1 && written < 20 * size) overrun.push(cell);
    }
    // One number that is too large is a misprint. More are a count that ran on, and covered what was there.
    if (overrun.length > 1) {
      for (const cell of overrun) this.cells[cell] = cells[cell];
      this.counts[0] -= overrun.length;
    }
    for (let value = 1; value < size && this.sightings.length < 5000; value++)
      if (this.counts[value] === 1) this.sightings.push(this.cellOf[value]);
    this.creditForCover = Math.log(size / Math.max(size - this.counts[0], 1));
  }

  /** From the number before, if the square shows both. */
  moveTo(value: number): Move | undefined {
    const [from, to] = [this.cellOf[value - 1], this.cellOf[value]];
    return from >= 0 && to >= 0 ? moveBetween(this.n, from, to) : undefined;
  }

  /** Whether a number is in this cell, or may have been. A program writes each number once. */
  fits(value: number, cell: number): boolean {
    const there = this.cells[cell];
    return there === value || (there > value && this.counts[value] === 0 && !(this.counts[there] > 1));
  }
}
