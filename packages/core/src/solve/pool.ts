import Fraction from 'fraction.js';
import { Mistake } from '../errors.js';
import { extremesOf, type FullGrid, type Grid, gridFrom } from '../grid.js';
import { normalList, numberListOf } from '../number-set.js';
import { packedGrid, SMALLEST_PACKED_ORDER } from '../packed.js';
import type { Question } from '../question.js';
import { magicConstant, range } from '../square.js';
import { Powers } from './powers.js';

/**
 * The numbers that a square is filled from, each as often as it may be used. Each has a code, a whole number from 1.
 * Two lines have the same sum, or the same product, exactly when their codes add up to the same.
 */
export interface Pool {
  /** Ascending. */
  readonly codes: Uint32Array;
  readonly list: ReturnType<typeof numberListOf>;
  /** Whether they are 1 to n² for a sum. Each is then its own code. */
  readonly isNormal: boolean;
  /** Whether there are just n², so that all must be used. */
  readonly isExact: boolean;
  /** What each line then comes to, unless that is a root. */
  readonly target: Fraction | undefined;
  /** Whether they then cannot be shared equally among the rows. */
  readonly isUneven: boolean;
  /** 0 for a number that is not there. */
  codeOf(numerator: bigint, denominator: bigint): number;
  numberOf(code: number): Fraction | bigint;
}

export const codeIn = (pool: Pool, { s, n, d }: Fraction) => pool.codeOf(s * n, d);

export function decoded(pool: Pool, { n, decimal }: Grid, codes: Uint32Array): FullGrid {
  const isWorthPacking = pool.isNormal && n >= SMALLEST_PACKED_ORDER && !decimal;
  return isWorthPacking
    ? packedGrid(n, codes.slice())
    : (gridFrom(n, Array.from(codes, pool.numberOf), decimal) as FullGrid);
}

export function poolOf(
  grid: Grid,
  operation: Question['operation'],
  numbers: 'normal' | readonly Fraction[],
): Pool {
  if (numbers !== 'normal') return listedPool(grid, operation, numbers);
  if (operation === 'sum') return normalPool(grid.n);
  return listedPool(
    grid,
    operation,
    range(grid.n ** 2).map((i) => new Fraction(i + 1)),
  );
}

/** Its numbers are their own codes, which spares a large square a million fractions. */
function normalPool(n: number): Pool {
  return {
    codes: new Uint32Array(n * n).map((_, i) => i + 1),
    list: normalList(n),
    isNormal: true,
    isExact: true,
    target: new Fraction(magicConstant(n)),
    isUneven: false,
    codeOf(numerator, denominator) {
      const value = numerator % denominator === 0n ? Number(numerator / denominator) : 0;
      return value >= 1 && value <= n * n ? value : 0;
    },
    numberOf: BigInt,
  };
}

/** The searches hold each code in 32 bits. */
const LARGEST_CODE = 2 ** 32 - 1;

/** A code has a digit for each thing that adds up along a line, wide enough that a line's total never carries. */
function listedPool(
  { n, decimal }: Grid,
  operation: Question['operation'],
  numbers: readonly Fraction[],
): Pool {
  const powers = operation === 'product' ? new Powers(numbers) : undefined;
  const addends = powers?.primes.map((prime) => numbers.map((value) => powers.exponentOf(value, prime))) ?? [
    numbers,
  ];
  const digits = addends.map(asSteps);
  const isExact = numbers.length === n * n;
  const isUneven = isExact && digits.some((steps) => steps.reduce((a, b) => a + b) % BigInt(n) !== 0n);
  const shares = addends.map((values) => values.reduce((a, b) => a.add(b)).div(n));
  const target = powers ? powers.numberOf(shares) : shares[0];

  const codes = numbers.map(() => 1);
  let place = 1;
  for (const steps of digits) {
    for (const [i, step] of steps.entries()) codes[i] += Number(step) * place;
    place *= n * Number(extremesOf(steps)[1]) + 1;
  }
  if (!isUneven && !codes.every((code) => code <= LARGEST_CODE)) throw new Mistake({ code: 'set-too-wide' });

  const byValue = new Map(numbers.map((value, i) => [value.toFraction(), codes[i]]));
  const byCode = new Map(codes.map((code, i) => [code, numbers[i]]));
  return {
    codes: Uint32Array.from(codes).sort(),
    list: numberListOf(isExact ? numbers : [...byCode.values()], decimal),
    isNormal: false,
    isExact,
    target: isExact ? target : undefined,
    isUneven,
    codeOf: (numerator, denominator) => byValue.get(new Fraction(numerator, denominator).toFraction()) ?? 0,
    numberOf: (code) => byCode.get(code) as Fraction,
  };
}

/** How far each lies above the least, in the largest step that reaches them all. */
function asSteps(values: readonly Fraction[]): bigint[] {
  const least = values.reduce((a, b) => (a.lt(b) ? a : b));
  const rises = values.map((value) => value.sub(least));
  const step = rises.reduce((a, b) => a.gcd(b));
  return rises.map((rise) => (step.n === 0n ? 0n : rise.div(step).n));
}
