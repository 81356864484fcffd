import type { Candidates } from './candidates.js';
import type { Gaps } from './gaps.js';

/** Lists the ways in which a few gaps can make up a sum, to learn which of their candidates take part. */
export class Ways {
  /** How many values have been tried in all. */
  effort = 0;
  readonly #gaps: Gaps;
  readonly #candidates: Candidates;
  /** By rank: bit i is set when some way puts the value in the i-th gap. */
  readonly #uses: Int32Array;
  readonly #taken: Uint8Array;

  constructor(gaps: Gaps, candidates: Candidates) {
    this.#gaps = gaps;
    this.#candidates = candidates;
    this.#uses = new Int32Array(gaps.values.length);
    this.#taken = new Uint8Array(gaps.values.length);
  }

  /** The last gap's value is looked up, not tried, so it should be the one with the most candidates. */
  list(open: readonly number[], sum: number): void {
    this.#uses.fill(0);
    this.#extend(open, 0, sum);
  }

  /** Whether a way in the latest list gives this rank to `open[index]`. */
  uses(index: number, rank: number): boolean {
    return (this.#uses[rank] & (1 << index)) !== 0;
  }

  #extend(open: readonly number[], index: number, sum: number): boolean {
    if (index === open.length - 1) return this.#close(open[index], index, sum);
    const { values } = this.#gaps;
    const ranks = this.#candidates.ranks[open[index]];
    const size = this.#candidates.sizes[open[index]];
    const nextIsLast = index === open.length - 2;
    let found = false;
    for (let i = 0; i < size; i++) {
      const rank = ranks[i];
      if (this.#taken[rank]) continue;
      this.#taken[rank] = 1;
      const rest = sum - values[rank];
      // Closing directly spares the innermost loop a recursive call.
      if (nextIsLast ? this.#close(open[index + 1], index + 1, rest) : this.#extend(open, index + 1, rest)) {
        this.#uses[rank] |= 1 << index;
        found = true;
      }
      this.#taken[rank] = 0;
    }
    this.effort += size;
    return found;
  }

  #close(gap: number, index: number, value: number): boolean {
    const { rankOf, values } = this.#gaps;
    let found = false;
    for (let rank = rankOf(value); rank >= 0 && rank < values.length && values[rank] === value; rank++) {
      if (this.#taken[rank] || !this.#candidates.has(gap, rank)) continue;
      this.#uses[rank] |= 1 << index;
      found = true;
    }
    return found;
  }
}
