// Reading where only cells are wanted. The words round them are passed over, so no prose can make it slow.

import { Mistake } from '../../errors.js';
import type { Grid } from '../../grid.js';
import { plainCharacters } from './characters.js';
import { findSquares } from './find.js';
import { tooLarge } from './limits.js';
import { linesIn, tokensOf } from './lines.js';
import { withoutMarkup } from './markup/markup.js';

/** The one square in a text. What is far too much for that order is refused before it is built or searched. */
export function readGrid(text: string, largestOrder: number): Grid {
  const plain = withoutMarkup(text, largestOrder);
  const rows = linesIn(plain).filter(({ kind }) => kind === 'row');
  // Room for labels and totals, for a line to each cell, and for words beside them.
  const mostRows = (largestOrder + 1) ** 2;
  if (rows.length > mostRows || rows.flatMap((row) => tokensOf(row.text)).length > 4 * mostRows)
    throw tooLarge(largestOrder);

  const [square, another] = findSquares(plain).flatMap(({ result }) => result ?? []);
  if (!square) throw new Mistake({ code: 'no-square' });
  if (square instanceof Mistake) throw square;
  if (another) throw new Mistake({ code: 'several-squares' });
  return square.grid;
}

/** The cells of a list, with any of the separators that a square may have. Between two digits, `inNumbers` part nothing. */
export function listedCells(text: string, inNumbers = ''): string[] {
  const plain = plainCharacters(text).replace(/[[\](){}]/g, ' ');
  // Characters of private use stand in for them meanwhile.
  const hidden = plain.replace(/(?<=\d)[/,](?=\d)/g, (sign) =>
    inNumbers.includes(sign) ? STAND_INS[sign] : sign,
  );
  return tokensOf(hidden).map((token) =>
    token.replaceAll(STAND_INS['/'], '/').replaceAll(STAND_INS[','], ','),
  );
}

const STAND_INS: Record<string, string> = { '/': '\ue000', ',': '\ue001' };
