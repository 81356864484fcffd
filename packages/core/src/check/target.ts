// The sum that someone meant a square to have. All of these are numerators, as a grid's sums are.

import Fraction from 'fraction.js';
import { extremesOf, type FullGrid } from '../grid.js';
import { byKind } from '../lines.js';
import { lineSumOf } from '../number-set.js';
import type { Question } from '../question.js';
import { commonest, magicConstant } from '../square.js';

export const averageOf = (rows: readonly bigint[]) =>
  new Fraction(
    rows.reduce((a, b) => a + b),
    BigInt(rows.length),
  );

/** What the text gives, or what follows from the numbers that it says to use. */
export function askedSum({ grid, operation, target, numbers, mayRepeat }: Question): Fraction | undefined {
  const given = operation === 'sum' ? target?.value : undefined;
  return (given ?? (mayRepeat ? undefined : lineSumOf(grid.n, numbers)))?.mul(grid.denominator);
}

/** What the numbers themselves point to. A sum that a few lines share may be chance, so most must share it. */
export function impliedSum(
  grid: FullGrid,
  sums: readonly bigint[],
  isMostlyNormal: boolean,
): Fraction | undefined {
  if (isEvenlySpaced(grid)) return averageOf(byKind(sums).rows);
  if (isMostlyNormal) return new Fraction(grid.denominator).mul(magicConstant(grid.n));
  const usual = commonest(sums);
  const share = sums.filter((sum) => sum === usual).length / sums.length;
  return share >= 1 / 2 && grid.n > 2 ? new Fraction(usual) : undefined;
}

function isEvenlySpaced({ cells }: FullGrid): boolean {
  const [low, high] = extremesOf(cells);
  const step = (high - low) / BigInt(cells.length - 1);
  if (step === 0n || cells.some((value) => (value - low) % step !== 0n)) return false;
  const seen = new Uint8Array(cells.length);
  for (const value of cells) seen[Number((value - low) / step)] = 1;
  return !seen.includes(0);
}
