// Magic cubes, after Marián Trenkler's formulas.

import { examineCube } from '../cube.js';
import { Mistake } from '../errors.js';
import { mod, range } from '../square.js';

/** The numbers 1 to n³. Every row, column and pillar, and the four space diagonals, reach `sum`. */
export interface Cube {
  readonly n: number;
  readonly sum: number;
  /** From the top. Each runs row by row. */
  readonly layers: readonly Uint32Array[];
}

export const CUBE_ORDERS = { min: 3, max: 100 } as const;

type Formula = (n: number, i: number, j: number, k: number) => number;

const isFar = (n: number, index: number) => Number(index >= n / 2);

const odd: Formula = (n, i, j, k) =>
  n * n * mod(i - j + k, n) + n * mod(i - j - k - 1, n) + mod(i + j + k + 1, n) + 1;

const doublyEven: Formula = (n, i, j, k) => {
  const counted = n * n * i + n * j + k + 1;
  return (i + j + k + isFar(n, i) + isFar(n, j) + isFar(n, k)) % 2 === 0 ? counted : n ** 3 + 1 - counted;
};

const OCTANT_LIFTS = ['73625140', '37261504', '01325467'];

/** Eight mirrored copies of an odd cube, each cell lifted by a digit that balances the eight. */
const singlyEven: Formula = (n, i, j, k) => {
  const half = n / 2;
  const [x, y, z] = [i, j, k].map((index) => Math.min(index, n - 1 - index));
  const [band, octant] = [mod(x - y + z, half), 4 * isFar(n, i) + 2 * isFar(n, j) + isFar(n, k)];
  const lift =
    band < OCTANT_LIFTS.length ? Number(OCTANT_LIFTS[band][octant]) : band % 2 === 1 ? octant : 7 - octant;
  return odd(half, x, y, z) + lift * half ** 3;
};

/** A verified magic cube. */
export function cube(n: number): Cube {
  if (!Number.isInteger(n) || n < CUBE_ORDERS.min || n > CUBE_ORDERS.max)
    throw new Mistake({ code: 'bad-cube-order', n, ...CUBE_ORDERS });
  const formula = n % 2 === 1 ? odd : n % 4 === 0 ? doublyEven : singlyEven;
  const layers = range(n).map((i) =>
    new Uint32Array(n * n).map((_, cell) => formula(n, i, Math.floor(cell / n), cell % n)),
  );
  const { magic, normal, sum } = examineCube(layers);
  if (!magic || !normal) throw new Error(`The cube of order ${n} is not magic`);
  return { n, sum, layers };
}
