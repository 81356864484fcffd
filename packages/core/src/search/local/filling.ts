import { type Line, lineSum, linesOf, linesThrough } from '../../lines.js';
import type { Random } from '../../random.js';
import type { Offer, Swap } from './offers.js';

/** A square whose blanks hold the missing numbers in some order. Lines are named by their place in `linesOf`. */
export class Filling {
  readonly n: number;
  readonly cells: Uint32Array;
  /** By cell: 1 while it may change. */
  readonly isFree: Uint8Array;
  /** By line: what it lacks of the sum. */
  readonly shortfalls: Float64Array;
  /** Roughly, how many numbers have been looked at. It stands in for time. */
  effort: number;
  readonly #lines: readonly Line[];

  constructor(n: number, clues: Uint32Array, missing: readonly number[], random: Random) {
    const values = random.shuffled(missing);
    this.n = n;
    this.#lines = linesOf(n);
    this.cells = clues.map((clue) => clue || (values.pop() ?? 0));
    this.isFree = new Uint8Array(clues.length).map((_, cell) => Number(clues[cell] === 0));
    const sum = this.cells.reduce((a, b) => a + b, 0) / n;
    this.shortfalls = Float64Array.from(this.#lines, (line) => sum - lineSum(n, this.cells, line));
    this.effort = 4 * n * n;
  }

  allFree(): number[] {
    const free = [];
    for (let cell = 0; cell < this.isFree.length; cell++) if (this.isFree[cell]) free.push(cell);
    return free;
  }

  freeOn(line: number): number[] {
    const { first, stride } = this.#lines[line];
    const free = [];
    for (let i = 0, cell = first; i < this.n; i++, cell += stride) if (this.isFree[cell]) free.push(cell);
    return free;
  }

  offer(cell: number, partners: readonly number[]): Offer {
    this.effort += 2 * partners.length;
    return { cell, partners, gains: partners.map((partner) => this.cells[partner] - this.cells[cell]) };
  }

  swap([cell, partner]: Swap): void {
    const { n, cells, shortfalls } = this;
    const gain = cells[partner] - cells[cell];
    for (const line of linesThrough(n, cell)) shortfalls[line] -= gain;
    for (const line of linesThrough(n, partner)) shortfalls[line] += gain;
    cells[cell] += gain;
    cells[partner] -= gain;
  }
}
