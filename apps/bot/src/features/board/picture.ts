import type { LineTotal } from '@magic-square/core/play';
import { chunkRows } from '@magic-square/core/square';
import { formatRows } from '@magic-square/core/text';
import { type BoardPicture, drawBoard } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { codeBlock, lines, type Message, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { alignedRows } from '../text-grid.js';

type Rows = readonly (readonly string[])[];

const MARKS = { open: ' ', right: '✓', wrong: '✗' };

/** A square in play. Where there can be no picture, `show` is given it as text. */
export function boardPictureView(
  picture: BoardPicture,
  words: Words,
  show: (written: string | undefined) => Message,
): View {
  const { cells, totals } = picture;
  const grid = chunkRows(Math.sqrt(cells.length), (at) => cells[at]?.text ?? cells[at]?.letter ?? '_');
  const summary = totals ? spokenTotals(totals.lines, words) : words.bot.quiz.picture(grid.length);
  const written = totals
    ? lines(subtext(totals.legend), codeBlock(withTotals(grid, totals.lines)))
    : codeBlock(alignedRows(grid));
  return {
    offered: [() => pictureFile(words.bot.files.board, drawBoard(picture), altText(summary, grid, words))],
    show: ({ files }) => ({ ...show(files.length === 0 ? written : undefined), files }),
  };
}

/** The diagonals may not be among them. */
function byKind<T>(totals: readonly LineTotal[], shown: (total: LineTotal) => T) {
  const ofKind = (...kinds: string[]) => totals.filter(({ line }) => kinds.includes(line.kind)).map(shown);
  return { rows: ofKind('row'), columns: ofKind('column'), diagonals: ofKind('diagonal', 'antidiagonal') };
}

function spokenTotals(totals: readonly LineTotal[], words: Words): string {
  return words.bot.board.spokenTotals(
    byKind(totals, ({ total, state }) => `${total} ${MARKS[state]}`.trim()),
  );
}

/** Rows' totals on the right, columns' below, and each diagonal's at its right-hand end. */
function withTotals(grid: Rows, totals: readonly LineTotal[]): string {
  const { rows, columns, diagonals } = byKind(totals, (total) => total);
  const [falling, rising] = diagonals;
  const table = [...grid, columns.map(({ total }) => total), columns.map(({ state }) => MARKS[state])];
  // The row of marks may be all spaces, and must still be a row.
  const aligned = formatRows(table).split('\n', table.length);
  const [sums = '', marks = ''] = aligned.splice(-2);
  const beside = (left: string, rule: string, line: LineTotal | undefined) =>
    line ? `${left}${rule}${line.total}${MARKS[line.state]}`.trimEnd() : left;
  return lines(
    rising && beside(' '.repeat(sums.length), '/', rising),
    ...aligned.map((row, i) => beside(row, '|', rows[i])),
    `${'-'.repeat(sums.length)}+`,
    beside(sums, '\\', falling),
    marks.trimEnd(),
  );
}
