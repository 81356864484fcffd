// "minus 3" or 负3 among cells. Read as words beside the square, it would leave a 3 where −3 was meant.

import { LEXICONS } from '@magic-square/words/lexicons';

const MINUS = Object.values(LEXICONS)
  .flatMap(({ meanings }) => meanings.minus.split(/\s+/))
  .join('|');
const SIGN = `(?<![a-z])(?:${MINUS}) ?`;
const NUMBER = String.raw`\d[\d./]{0,20}`;
const CELL = String.raw`(?:(?:${SIGN}|-)?${NUMBER}|[_?.…*-]{1,9}|\p{So}|(?<!\p{L})[a-z](?!\p{L}))`;
const GAP = String.raw`[ \t,;|/&，、]{1,20}`;

/** A sign has two more cells on its line. "20 minus 5" and "al menos 3" have too few. */
const SIGN_OF_CELL = [
  // At the start of a line it can be nothing else.
  String.raw`${SIGN}(?=\d)(?<=^ {0,20}${SIGN})`,
  `${SIGN}(?=${NUMBER}(?:${GAP}${CELL}){2})`,
  `${SIGN}(?=${NUMBER}${GAP}${CELL})(?<=${CELL}${GAP}${SIGN})`,
  String.raw`${SIGN}(?=\d)(?<=(?:${CELL}${GAP}){2}${SIGN})`,
].join('|');

export const withMinusSigns = (text: string) =>
  new RegExp(MINUS, 'i').test(text) ? text.replace(new RegExp(SIGN_OF_CELL, 'gimu'), ' -') : text;
