import Fraction from 'fraction.js';
import { fractionText } from './grid.js';
import type { Question } from './question.js';
import { magicConstant } from './square.js';

/** The step between numbers that are evenly spaced, in whatever order they come. */
export function commonStep(values: readonly Fraction[]): Fraction | undefined {
  const sorted = values.toSorted((a, b) => a.compare(b));
  const step = sorted[1]?.sub(sorted[0]);
  return step?.n && sorted.every((value, i) => i === 0 || value.sub(sorted[i - 1]).equals(step))
    ? step
    : undefined;
}

/** Whether they are 1 to n², in any order. */
export function areNormal(values: readonly Fraction[]): boolean {
  const inRange = values.every(({ s, n, d }) => s > 0n && d === 1n && n >= 1n && n <= values.length);
  return inRange && new Set(values.map(Number)).size === values.length;
}

/** The same text for the same numbers, in whatever order. */
export const keyOfSet = (values: readonly Fraction[]) =>
  `${values.map((value) => value.toFraction()).sort()}`;

/** The line sum that a question's numbers fix, if they do. */
export function lineSumOf(n: number, numbers: Question['numbers'] = 'any'): Fraction | undefined {
  if (numbers === 'any') return undefined;
  return numbers === 'normal' ? new Fraction(magicConstant(n)) : numbers.reduce((a, b) => a.add(b)).div(n);
}

export const normalList = (n: number) => ({ shown: ['1'], ...(n > 1 && { last: `${n * n}` }) });

/** A set as a sentence has it: in full, or by its start and its end. */
export function numberListOf(
  values: readonly Fraction[],
  decimal: boolean,
): { shown: string[]; last?: string } {
  const sorted = values.toSorted((a, b) => a.compare(b));
  const text = (value: Fraction) => fractionText(value, decimal);
  const step = commonStep(sorted);
  if (!step && sorted.length <= 16) return { shown: sorted.map(text) };
  return {
    shown: sorted.slice(0, step?.equals(1) ? 1 : step ? 3 : 8).map(text),
    last: text(sorted[sorted.length - 1]),
  };
}
