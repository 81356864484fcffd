import { countDistinct, type FullGrid, integerGrid, isGrid, scaledProduct } from '../../grid.js';
import { linesOf } from '../../lines.js';
import { mod, range } from '../../square.js';
import { type Guarantee, kindMethod } from '../method.js';
import { lux } from './lux.js';
import { merzirac } from './merzirac.js';
import { mostPerfect } from './most-perfect.js';

/** Its numbers then have 77 digits, and a number that is pasted back may have 100. */
const LARGEST_ORDER = 100;

export const lineProducts = (grid: FullGrid) => linesOf(grid.n).map((line) => scaledProduct(grid, line));

const guarantee: Guarantee = {
  isNormal: false,
  verified(grid) {
    if (!isGrid(grid) || countDistinct(grid.cells) < grid.n ** 2) return undefined;
    const [value, ...others] = lineProducts(grid);
    return others.every((other) => other === value) ? { kind: 'product', value } : undefined;
  },
};

export const multiplicative = kindMethod({
  id: 'multiplicative',
  orders: { name: 'multiplicative', include: (n) => n >= 3 && n <= LARGEST_ORDER, ruleOut: () => false },
  guarantee,
  shows: 'products',
  build: (n) => (n === 4 || (n % 2 === 1 && n % 3 !== 0) ? fromLatinSquares(n) : fromPowers(n)),
});

const LATIN_ORDER_4 = [0, 1, 2, 3, 2, 3, 0, 1, 3, 2, 1, 0, 1, 0, 3, 2];

/** Two Latin squares hold each pair once, and each digit once in every line. That keeps numbers small. */
function fromLatinSquares(n: number): FullGrid {
  const digitAt = (row: number, column: number) =>
    n === 4 ? LATIN_ORDER_4[4 * row + column] : mod(row + 2 * column, n);
  const multiplesOf = (factor: number) => range(n).map((i) => (i + 1) * factor);
  const [factors, used] = [[] as number[], new Set<number>()];
  for (let factor = 1; factors.length < n; factor++) {
    if (multiplesOf(factor).some((value) => used.has(value))) continue;
    factors.push(factor);
    for (const value of multiplesOf(factor)) used.add(value);
  }
  const values = range(n * n).map((cell) => {
    const [row, column] = [Math.floor(cell / n), cell % n];
    return (digitAt(row, column) + 1) * factors[n === 4 ? digitAt(column, row) : digitAt(row, -column)];
  });
  return integerGrid(n, values);
}

/** In these magic squares each digit by itself has equal sums, so the digits can be the powers of different primes. */
function fromPowers(n: number): FullGrid {
  const [method, radixes] =
    n % 4 === 2 ? [lux, [4, n / 2, n / 2]] : [n % 2 === 1 ? merzirac : mostPerfect, [n, n]];
  const primes = radixes.length === 3 ? [5n, 3n, 2n] : [3n, 2n];
  const values = Array.from(method.onlySquare(n).cells, (value) => {
    let rest = value - 1;
    return radixes.reduce((product, radix, i) => {
      const digit = rest % radix;
      rest = (rest - digit) / radix;
      return product * primes[i] ** BigInt(digit);
    }, 1n);
  });
  return integerGrid(n, values);
}
