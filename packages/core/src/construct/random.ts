import type { Random } from '../random.js';
import { range, type Square, squareFrom } from '../square.js';
import { SYMMETRIES, turned } from '../symmetry.js';
import { annealSquare } from './anneal.js';
import { auto } from './auto.js';
import { bordered } from './bordered.js';

/** Up to here a search is quick, and it can reach any square. */
const LARGEST_SEARCHED_ORDER = 10;

export function randomSquare(n: number, random: Random): Square {
  return n <= LARGEST_SEARCHED_ORDER ? annealSquare(n, random) : shuffledSquare(n, random);
}

/** A constructed square in disguise: immediate at any order, but with less variety at small ones. */
export function shuffledSquare(n: number, random: Random): Square {
  const { cells } = random.pick([auto, bordered])(n);
  const order = mirroredShuffle(n, random);
  const complemented = random.below(2) === 1;
  const shuffled = squareFrom(n, (row, column) => {
    const value = cells[order[row] * n + order[column]];
    return complemented ? n * n + 1 - value : value;
  });
  return turned(shuffled, random.pick(SYMMETRIES));
}

/** A permutation that keeps opposite lines opposite. Applied to rows and columns alike, it keeps both diagonals. */
function mirroredShuffle(n: number, random: Random): number[] {
  const mirror = (i: number) => n - 1 - i;
  const firstHalf = random.shuffled(range(n >> 1)).map((i) => (random.below(2) === 0 ? i : mirror(i)));
  const middle = n % 2 === 1 ? [n >> 1] : [];
  return [...firstHalf, ...middle, ...firstHalf.map(mirror).reverse()];
}
