import Fraction from 'fraction.js';
import { cellText, type Grid } from '../grid.js';
import { linesThrough } from '../lines.js';
import { positionOf } from '../square.js';
import type { Deduction, DeductionRule, Obstacle } from './deduce.js';
import type { PartialSquare } from './partial-square.js';
import { codeIn, type Pool } from './pool.js';

/** Past this many blanks, listing each one's candidates costs more than it could tell a person. */
const MOST_BLANKS_TO_SCAN = 150;

/** Which numbers of a pool a square has used, and what follows for those that are left. */
export class Stock {
  /** By cell: its code, or 0. */
  readonly placed: Uint32Array;
  /** Why the clues cannot all come from the pool, if they cannot. */
  readonly obstacle: Obstacle | undefined;
  readonly #n: number;
  readonly #pool: Pool;
  readonly #taken: Uint8Array;
  /** By line: what its blanks' codes must add up to, if all the pool is to be used. */
  readonly #needs: Float64Array;

  constructor(pool: Pool, grid: Grid) {
    const { n } = grid;
    this.#n = n;
    this.#pool = pool;
    this.#taken = new Uint8Array(pool.codes.length);
    this.#needs = new Float64Array(2 * n + 2).fill(pool.codes.reduce((a, b) => a + b, 0) / n);
    this.placed = new Uint32Array(n * n);
    this.obstacle = this.#takeClues(grid);
  }

  /** The codes that are not used yet, ascending. */
  get left(): number[] {
    const { codes } = this.#pool;
    const left = [];
    for (let i = 0; i < codes.length; i++) if (!this.#taken[i]) left.push(codes[i]);
    return left;
  }

  /** Uses up a deduced number. Returns why that is impossible, if it is. */
  take(partial: PartialSquare, { cell, value }: Deduction): Obstacle | undefined {
    const code = codeIn(this.#pool, value);
    if (cell === undefined || this.#place(cell, code)) return undefined;
    const placed = partial.placed(cell, value);
    return code
      ? { code: 'result-repeated', ...placed }
      : { code: 'result-not-allowed', numbers: this.#pool.list, ...placed };
  }

  /** Names a line that the unused numbers are too small or too large to finish. */
  unreachable(partial: PartialSquare): Obstacle | undefined {
    if (!this.#pool.isExact) return undefined;
    const { left } = this;
    const line = partial.gapCounts.findIndex((gaps, i) => !canMake(this.#needs[i], gaps, left));
    if (line < 0) return undefined;
    return { code: 'out-of-reach', line: partial.lines[line], needed: partial.text(partial.shortfall(line)) };
  }

  readonly onlyFit: DeductionRule = (partial) => {
    if (!this.#pool.isExact || partial.blankCount > MOST_BLANKS_TO_SCAN) return undefined;
    const { left } = this;
    for (const cell of partial.blanks) {
      const lines = partial.linesAt(cell);
      const fits = left.filter((code, i) => {
        const others = left.toSpliced(i, 1);
        const canFinish = (line: number) =>
          canMake(this.#needs[line] - code, partial.gapCounts[line] - 1, others);
        return code !== left[i - 1] && lines.every(canFinish);
      });
      if (fits.length !== 1) continue;
      const value = new Fraction(this.#pool.numberOf(fits[0]));
      return { cell, value, fact: { code: 'only-fit', ...partial.placed(cell, value) } };
    }
    return undefined;
  };

  #takeClues(grid: Grid): Obstacle | undefined {
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const clue = grid.cells[cell];
      if (clue === null) continue;
      const code = this.#pool.codeOf(clue, grid.denominator);
      if (this.#place(cell, code)) continue;
      const value = cellText(grid, cell);
      if (code) return { code: 'clue-repeated', value };
      return { code: 'clue-not-allowed', numbers: this.#pool.list, value, at: positionOf(grid.n, cell) };
    }
    return undefined;
  }

  /** False if none of that code is left. */
  #place(cell: number, code: number): boolean {
    const { codes } = this.#pool;
    // Equal codes are taken from the first, so one search finds the first that is left.
    let at = 0;
    for (let end = codes.length; at < end; ) {
      const middle = (at + end) >> 1;
      if (codes[middle] < code || (codes[middle] === code && this.#taken[middle])) at = middle + 1;
      else end = middle;
    }
    if (codes[at] !== code) return false;
    this.#taken[at] = 1;
    this.placed[cell] = code;
    for (const line of linesThrough(this.#n, cell)) this.#needs[line] -= code;
    return true;
  }
}

/** Exact for one number. For more, only whether the total lies between the least and the most they can make. */
function canMake(total: number, count: number, ascending: readonly number[]): boolean {
  if (count === 1) return ascending.includes(total);
  let least = 0;
  let most = 0;
  for (let i = 0; i < count; i++) {
    least += ascending[i];
    most += ascending[ascending.length - 1 - i];
  }
  return least <= total && total <= most;
}
