// Squares that stay magic when their numbers are raised to a power.

import { cellsOf, linesOf } from '../lines.js';
import { mod, range, type Square, squareFrom } from '../square.js';
import { multiply } from '../transform.js';

/** Bit i of a number is the parity of its cell's index under mask i. */
const MASKED: Partial<Record<number, { masks: readonly number[]; flipped: number; power: number }>> = {
  8: { masks: [51, 26, 38, 47, 17, 12], flipped: 3, power: 2 },
  16: { masks: [21, 47, 56, 145, 173, 185, 222, 250], flipped: 0, power: 2 },
  32: { masks: [145, 188, 266, 303, 459, 498, 774, 816, 840, 885], flipped: 0, power: 3 },
};

const parity = (bits: number): number => (bits === 0 ? 0 : (bits & 1) ^ parity(bits >> 1));

/** Of order q², with q odd. Its four base-q digits are linear in those of the row and the column. */
function oddSquareOrder(q: number): Square {
  return squareFrom(q * q, (row, column) => {
    const [a, b, x, y] = [Math.floor(row / q), row % q, Math.floor(column / q), column % q];
    return (
      [x - a - 2 * b, b - 2 * x + y, y - a - x, y - a - b].reduce(
        (value, digit) => value * q + mod(digit, q),
        0,
      ) + 1
    );
  });
}

/** How to build a square that stays magic up to this power, if we know. A product of two such squares is one too. */
export function multimagicRecipe(n: number, power: number): (() => Square) | undefined {
  const masked = MASKED[n];
  if (masked && masked.power >= power) {
    const numberAt = (cell: number) =>
      masked.masks.reduce((value, mask, bit) => value | (parity(mask & cell) << bit), 0);
    return () => squareFrom(n, (row, column) => (numberAt(row * n + column) ^ masked.flipped) + 1);
  }
  if (power === 2 && Math.sqrt(n) % 2 === 1) return () => oddSquareOrder(Math.sqrt(n));
  for (const factor of range(Math.floor(Math.sqrt(n)) + 1).filter((each) => each > 2 && n % each === 0)) {
    const outer = multimagicRecipe(factor, power);
    const inner = outer && multimagicRecipe(n / factor, power);
    if (outer && inner) return () => multiply(outer(), inner());
  }
  return undefined;
}

export function multimagicSquare(n: number, power: number): Square {
  const build = multimagicRecipe(n, power);
  if (!build) throw new RangeError(`No recipe for order ${n} and power ${power}`);
  return build();
}

/** What each line's numbers add up to, once they are raised to a power. */
export function powerSums({ n, cells }: Square, power: number): bigint[] {
  return linesOf(n).map((line) =>
    cellsOf(n, line).reduce((sum, cell) => sum + BigInt(cells[cell]) ** BigInt(power), 0n),
  );
}

export const isMagicToPower = (power: number) => (square: Square) =>
  new Set(powerSums(square, power)).size === 1;
