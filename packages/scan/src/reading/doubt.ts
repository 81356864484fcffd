import type { Table } from '../layout/table.js';
import { shareOf } from '../statistics.js';
import type { Cell } from './cells.js';

const SURE = 0.9;
const SURE_IF_ROUGH = 0.995;

/** A speck makes a point and a stroke of the pen a minus sign, at full confidence. So they are doubted where rare. */
const EASILY_FORGED = [
  { sign: /\./, rareShare: 0.3 },
  { sign: /^-/, rareShare: 0.07 },
];

/** The row and column, from 1, of each cell that may be misread. It goes by how they look, and never by their sums. */
export function unsureCells(cells: Table<Cell>, isLayoutUnsure: boolean): [number, number][] {
  const written = cells.flat().filter(({ text }) => text);
  // Where many cells are hard to read, as in handwriting, the model is also wrong with confidence.
  const isRough = shareOf(written, ({ confidence }) => confidence < SURE) > 0.2;
  const rare = EASILY_FORGED.filter(
    ({ sign, rareShare }) =>
      written.filter(({ text }) => sign.test(text)).length <= Math.max(1, rareShare * written.length),
  );
  const isUnsure = ({ text, confidence }: Cell) =>
    confidence < (isRough && text ? SURE_IF_ROUGH : SURE) || rare.some(({ sign }) => sign.test(text));
  return cells.flatMap((row, i) =>
    row.flatMap((cell, j): [number, number][] => (isLayoutUnsure || isUnsure(cell) ? [[i + 1, j + 1]] : [])),
  );
}
