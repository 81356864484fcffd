import type { Random } from '../../random.js';
import type { Square } from '../../square.js';
import { range, squareFrom } from '../../square.js';
import { SYMMETRIES, turned } from '../../symmetry.js';
import { auto } from './auto.js';
import { bordered } from './bordered.js';

/** A constructed square in disguise: immediate at any order, but with less variety at small ones. */
export function shuffledSquare(n: number, random: Random): Square {
  const { cells } = random.pick([auto, bordered]).onlySquare(n);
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
