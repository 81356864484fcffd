import { linesOf, linesThrough } from '../lines.js';
import type { Random } from '../random.js';
import { magicConstant, range, type Square } from '../square.js';

const COLDEST = 0.3;
const COOLING = 0.9;

/** A random normal magic square, by simulated annealing. Meant for orders 3 to 10; order 20 takes seconds. */
export function annealSquare(n: number, random: Random): Square {
  if (n < 3) throw new RangeError(`Annealing needs an order of at least 3, not ${n}.`);
  const arrangement = new Arrangement(n, random);
  // Each round that freezes short of a magic square is followed by a slower one.
  for (let swapsPerStage = 10 * n * n; ; swapsPerStage *= 1.1) {
    for (let heat = (n * n) / 4 + 1; heat > COLDEST; heat *= COOLING) {
      for (let swaps = 0; swaps < swapsPerStage; swaps++) {
        if (arrangement.error === 0) return arrangement.toSquare();
        arrangement.trySwap(heat);
      }
    }
  }
}

/** The numbers 1 to n², each in some cell, whatever that does to the sums. */
class Arrangement {
  /** How far the lines are from the magic constant, all told. */
  error: number;
  readonly #n: number;
  readonly #random: Random;
  /** The cell of 1, the cell of 2 and so on. */
  readonly #holders: Int32Array;
  readonly #linesAt: number[][];
  /** By line: its sum less the magic constant. */
  readonly #excess: Int32Array;

  constructor(n: number, random: Random) {
    this.#n = n;
    this.#random = random;
    this.#holders = Int32Array.from(random.shuffled(range(n * n)));
    this.#linesAt = range(n * n).map((cell) => linesThrough(n, cell));
    this.#excess = Int32Array.from(linesOf(n), () => -magicConstant(n));
    this.error = this.#excess.length * magicConstant(n);
    for (const [i, cell] of this.#holders.entries()) this.#add(cell, i + 1);
  }

  trySwap(heat: number): void {
    const holders = this.#holders;
    // Numbers much further apart than the heat would almost never be allowed to swap.
    const difference = 1 + this.#random.below(Math.min(holders.length - 1, 4 + 2 * heat));
    const low = this.#random.below(holders.length - difference);
    const rising = holders[low];
    const falling = holders[low + difference];
    const before = this.error;
    this.#add(rising, difference);
    this.#add(falling, -difference);
    if (this.error <= before || this.#random.fraction() < Math.exp((before - this.error) / heat)) {
      holders[low] = falling;
      holders[low + difference] = rising;
    } else {
      this.#add(rising, -difference);
      this.#add(falling, difference);
    }
  }

  toSquare(): Square {
    const cells = new Uint32Array(this.#holders.length);
    for (const [i, cell] of this.#holders.entries()) cells[cell] = i + 1;
    return { n: this.#n, cells };
  }

  #add(cell: number, amount: number): void {
    const excess = this.#excess;
    for (const line of this.#linesAt[cell]) {
      this.error += Math.abs(excess[line] + amount) - Math.abs(excess[line]);
      excess[line] += amount;
    }
  }
}
