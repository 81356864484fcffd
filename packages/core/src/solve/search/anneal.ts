import type { Random } from '../../random.js';
import { range, type Square } from '../../square.js';
import { fill, type Gaps, gapsOf, type Search } from './gaps.js';

const SWAPS_PER_SLICE = 10_000;
const COLDEST = 0.3;
const COOLING = 0.9;

/** A random normal magic square, for orders 3 to 10. */
export function annealSquare(n: number, random: Random): Square {
  if (n < 3) throw new RangeError(`Annealing needs an order of at least 3, not ${n}.`);
  const search = anneal(gapsOf(n, new Uint32Array(n * n)), random);
  for (;;) {
    const cells = search.next().value;
    if (cells) return { n, cells };
  }
}

/** Simulated annealing, again and again and ever more slowly. It never ends, and may repeat a completion. */
export function* anneal(gaps: Gaps, random: Random): Search {
  const count = gaps.values.length;
  const arrangement = new Arrangement(gaps, random);
  let untilPause = SWAPS_PER_SLICE;
  for (let swapsPerStage = 10 * count; ; swapsPerStage *= 1.1) {
    for (let heat = count / 4 + 1; heat > COLDEST && arrangement.error > 0; heat *= COOLING) {
      for (let left = swapsPerStage; left > 0 && arrangement.error > 0; left--) {
        arrangement.trySwap(heat);
        if (--untilPause > 0) continue;
        untilPause = SWAPS_PER_SLICE;
        yield;
      }
    }
    if (arrangement.error === 0) yield fill(gaps, arrangement.holders);
    arrangement.trySwap(Number.MAX_SAFE_INTEGER);
  }
}

/** Every missing value in some gap, whatever that does to the sums. */
class Arrangement {
  /** By rank: the gap that holds the value. */
  readonly holders: Int32Array;
  /** How far the lines are from their sums, all told. */
  error = 0;
  readonly #excess: Float64Array;
  readonly #gaps: Gaps;
  readonly #random: Random;

  constructor(gaps: Gaps, random: Random) {
    this.#gaps = gaps;
    this.#random = random;
    this.#excess = Float64Array.from(gaps.shortfalls, (shortfall) => -shortfall);
    for (const excess of this.#excess) this.error += Math.abs(excess);
    this.holders = Int32Array.from(random.shuffled(range(gaps.values.length)));
    for (const [rank, gap] of this.holders.entries()) this.#add(gap, gaps.values[rank]);
  }

  trySwap(heat: number): void {
    const { holders } = this;
    const { values } = this.#gaps;
    // Values much further apart than the heat would almost never be allowed to swap.
    const distance = 1 + this.#random.below(Math.min(holders.length - 1, 4 + 2 * heat));
    const low = this.#random.below(holders.length - distance);
    const high = low + distance;
    const first = holders[low];
    const second = holders[high];
    const difference = values[high] - values[low];
    const before = this.error;
    this.#add(first, difference);
    this.#add(second, -difference);
    if (this.error <= before || this.#random.fraction() < Math.exp((before - this.error) / heat)) {
      holders[low] = second;
      holders[high] = first;
    } else {
      this.#add(first, -difference);
      this.#add(second, difference);
    }
  }

  #add(gap: number, amount: number): void {
    const excess = this.#excess;
    for (const line of this.#gaps.linesAt[gap]) {
      this.error += Math.abs(excess[line] + amount) - Math.abs(excess[line]);
      excess[line] += amount;
    }
  }
}
