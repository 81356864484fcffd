// Whoever writes 2,5 is answered so. Numbers are held and worded with a point, and change only as they are shown.

import Fraction from 'fraction.js';
import type { Question } from '../question.js';

/** One that stands alone, unlike any in 1,5,9, and that cannot mark thousands. */
const WITH_COMMA = /(?<![\d.]|\d,)(?![1-9]\d{0,2},\d{3}\b)(\d{1,20}),(\d{1,20})(?![.,]?\d)/g;
const MOST_TRIED = 20;

/** Whether the text writes a number of these questions with a decimal comma. Any other comma may part a list. */
export function hasDecimalComma(text: string, questions: readonly Question[]): boolean {
  let tried = 0;
  for (const [, whole, places] of text.matchAll(WITH_COMMA)) {
    const value = new Fraction(`${whole}.${places}`);
    if (value.d !== 1n && questions.some((question) => holds(question, value))) return true;
    if (++tried === MOST_TRIED) break;
  }
  return false;
}

/** With either sign. */
function holds({ grid, target, numbers }: Question, value: Fraction): boolean {
  const stated = [target?.value ?? [], typeof numbers === 'object' ? numbers : []].flat();
  const { n, d } = value.mul(grid.denominator);
  return (
    stated.some((each) => each.abs().equals(value)) ||
    (d === 1n && (grid.cells.includes(n) || grid.cells.includes(-n)))
  );
}

/** A number, or a list of them. */
const NUMBERS = /\d+(?:\.\d+)*(?:, -?\d+(?:\.\d+)*)*/g;

/** Semicolons then part a list: "0,5; 1; 1,5". */
export function withDecimalCommas(text: string): string {
  return text.replace(NUMBERS, (numbers) =>
    numbers.includes('.') ? numbers.replaceAll(', ', '; ').replaceAll('.', ',') : numbers,
  );
}
