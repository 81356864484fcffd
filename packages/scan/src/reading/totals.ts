// Totals in the margins of a square.
import { mapTable, rowAbove, type Table, turnedTable } from '../layout/table.js';
import type { Plane } from '../pixels/plane.js';
import { shareOf, sum } from '../statistics.js';
import { type Cell, isPlainWriting, readMarks, type Writing } from './cells.js';
import { marksIn } from './marks.js';
import type { Spelling } from './runs.js';
import { isNumber } from './values.js';

const amountOf = ({ text }: Spelling) => Number(text);

/** The number that fills a margin, if it is larger than any in the square. An arrow can look like a 1 or a minus. */
function commonTotal(margin: readonly Spelling[], cells: Table<Cell>): string | undefined {
  const [first] = margin;
  const areAlike = isNumber(first.text) && margin.every(({ text }) => text === first.text);
  return areAlike && !cells.flat().some((cell) => amountOf(cell) >= amountOf(first)) ? first.text : undefined;
}

/** Whether they are all one total, or most are their lines' sums. */
export function areTotals(margin: readonly Cell[], lines: Table<Cell>): boolean {
  const isTrue = (total: Cell, i: number) =>
    amountOf(total) !== 0 && Math.abs(sum(lines[i].map(amountOf)) - amountOf(total)) < 1e-9;
  return commonTotal(margin, lines) !== undefined || shareOf(margin, isTrue) > 0.6;
}

/** The number that stands outside the grid, beside every row or under every column. */
export async function totalOutside(
  page: Plane,
  cells: Table<Cell>,
  writing: Writing,
): Promise<string | undefined> {
  const quads = mapTable(cells, ({ quad }) => quad);
  for (const quarters of [1, 2]) {
    const margin = turnedTable([rowAbove(turnedTable(quads, quarters))], 4 - quarters).flat();
    const marks = margin.map((quad) => marksIn(page, quad));
    if (!marks.every((each) => isPlainWriting(each, writing) && !each.isCut)) continue;
    const total = commonTotal(await readMarks(marks, writing), cells);
    if (total) return total;
  }
  return undefined;
}
