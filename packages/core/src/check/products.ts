import Fraction from 'fraction.js';
import { Mistake } from '../errors.js';
import { type FullGrid, isUniform, scaledProduct } from '../grid.js';
import type { Line } from '../lines.js';
import { linesOf } from '../lines.js';

const LARGEST_ORDER = 30;

/** Beyond it, a line's product is too long to read, and a solution too slow to find. */
export function checkProductOrder(n: number): void {
  if (n > LARGEST_ORDER) throw new Mistake({ code: 'too-large-for-product', most: LARGEST_ORDER });
}

export function lineProduct(grid: FullGrid, line: Line): Fraction {
  return new Fraction(scaledProduct(grid, line), grid.denominator ** BigInt(grid.n));
}

/** What the first row comes to. */
export function lineTotalOf(grid: FullGrid, operation: 'sum' | 'product'): Fraction {
  const { n, cells, denominator } = grid;
  if (operation === 'product') return lineProduct(grid, linesOf(n)[0]);
  return new Fraction(
    cells.slice(0, n).reduce((a, b) => a + b),
    denominator,
  );
}

/** What every line multiplies to, if they agree. */
export function sharedProduct(grid: FullGrid): Fraction | undefined {
  const [first, ...others] = linesOf(grid.n);
  const product = scaledProduct(grid, first);
  return others.every((line) => scaledProduct(grid, line) === product) ? lineProduct(grid, first) : undefined;
}

/** One that is worth telling unasked: it is not 0, and not merely because all the numbers are the same. */
export function notableProduct(grid: FullGrid): Fraction | undefined {
  const isTrivial = grid.n < 3 || isUniform(grid) || scaledProduct(grid, linesOf(grid.n)[0]) === 0n;
  return isTrivial ? undefined : sharedProduct(grid);
}
