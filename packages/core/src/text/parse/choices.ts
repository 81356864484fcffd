// The options of a multiple choice, which would otherwise pass for a row of cells.

import type { Question } from '../../question.js';
import { numberIn } from './number.js';

const option = (letter: string) => String.raw`\(?${letter}[).:,]? {0,3}\$?-?\d[\d./]{0,20}(?<!\.)\$?`;
const SEPARATOR = String.raw`[\s,;.]{0,9}`;
const THREE_OR_MORE = `(?<![a-z\\d])${['a', 'b', 'c'].map(option).join(SEPARATOR)}(?:${SEPARATOR}${option('[d-f]')}){0,3}`;

/** As `withChoicesApart` writes them. */
export const CHOICES = /(?:[a-f]\) -?\d[\d./]* ?){3,6}/iy;

const optionsIn = (text: string) => [...text.matchAll(/([a-f])\W*?(-?\d(?:[\d./]*\d)?)/gi)];

/** Puts them on a line of their own, in one form. */
export function withChoicesApart(text: string): string {
  return text.replace(new RegExp(THREE_OR_MORE, 'gi'), (found) => {
    // The rows of a square may read "A 9 B" and "12 C 15".
    if (found.includes('\n') && /[a-f] *\n|\d +[a-f] /i.test(found)) return found;
    return `\n${optionsIn(found)
      .map(([, letter, value]) => `${letter}) ${value}`)
      .join(' ')}\n`;
  });
}

export function choicesIn(text: string): Question['choices'] {
  return optionsIn(text).flatMap(([, letter, written]) => {
    const value = numberIn(written);
    return value ? [{ letter, value }] : [];
  });
}
