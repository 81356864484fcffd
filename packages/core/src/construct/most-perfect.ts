import { type Square, squareFrom } from '../square.js';

/**
 * One base-n digit of a most-perfect square. `along` counts up, then down from the far end, so that cells n/2
 * apart are complements. Every other line `across` is complemented, so that all 2×2 blocks agree.
 */
export function foldedDigit(n: number, along: number, across: number): number {
  const folded = along < n / 2 ? along : (3 * n) / 2 - 1 - along;
  return across % 2 === 0 ? folded : n - 1 - folded;
}

export function mostPerfect(n: number): Square {
  return squareFrom(n, (row, column) => n * foldedDigit(n, column, row) + foldedDigit(n, row, column) + 1);
}
