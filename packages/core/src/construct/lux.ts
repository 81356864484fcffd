import { type Square, squareFrom } from '../square.js';
import { fillWalk, merziracWalk } from './walk.js';

/** The order in which each letter fills its 2×2 block, in reading order. */
const STROKES = { L: [4, 1, 2, 3], U: [1, 4, 2, 3], X: [1, 4, 3, 2] } as const;

/** Rows of L down to the middle, one row of U, then rows of X. The middle L and the U below it trade places. */
export function luxLetter(n: number, blockRow: number, blockColumn: number): keyof typeof STROKES {
  const middle = (n - 2) / 4;
  if (blockRow > middle + 1) return 'X';
  const uRow = blockColumn === middle ? middle : middle + 1;
  return blockRow === uRow ? 'U' : 'L';
}

export function lux(n: number): Square {
  const half = n / 2;
  const visits = fillWalk(half, merziracWalk(half)).cells;
  return squareFrom(n, (row, column) => {
    const stroke = STROKES[luxLetter(n, row >> 1, column >> 1)];
    return 4 * (visits[(row >> 1) * half + (column >> 1)] - 1) + stroke[(row & 1) * 2 + (column & 1)];
  });
}
