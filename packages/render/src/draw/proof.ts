// What a picture shows of a special square's guarantee.

import type { BuiltSquare, Proof } from '@magic-square/core/construct';
import { lineProducts, powerSums } from '@magic-square/core/construct';
import { isGrid } from '@magic-square/core/grid';
import { groupOf } from '@magic-square/core/patterns';

export interface Shown {
  /** Stands beside each line, in the place of its sum. */
  readonly margins?: readonly string[];
  readonly outlined?: readonly number[];
}

export const brokenDiagonal = (n: number) => groupOf(n, 'pandiagonal', 2);

const ofPower =
  (power: number) =>
  ({ square }: BuiltSquare): Shown =>
    isGrid(square) ? {} : { margins: powerSums(square, power).map(String) };

export const PROOFS: Record<Proof, (built: BuiltSquare) => Shown> = {
  squares: ofPower(2),
  cubes: ofPower(3),
  products: ({ square }) => (isGrid(square) ? { margins: lineProducts(square).map(String) } : {}),
  bent: ({ square: { n } }) => ({ outlined: groupOf(n, 'bent-diagonals', 1) }),
  broken: ({ square: { n } }) => ({ outlined: brokenDiagonal(n) }),
  opposite: ({ square: { n } }) => ({ outlined: groupOf(n, 'associative', 1) }),
};
