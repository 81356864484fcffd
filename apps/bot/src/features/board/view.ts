import { byKind, linesThrough } from '@magic-square/core/lines';
import type { Board, BoardPuzzle, LineTotal } from '@magic-square/core/play';
import { cellsOn, isSolved, totalsOn } from '@magic-square/core/play';
import { chunkRows, range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { ButtonStyle } from 'discord-api-types/v10';
import type { Button, Row } from '../../discord/message.js';
import { button, codeBlock, lines } from '../../discord/message.js';
import { alignedRows } from '../text-grid.js';
import type { BoardIds, BoardKey } from './ids.js';

/** A row holds five buttons. */
const LARGEST_TAPPED = 5;

export const BLANK = '?';

const MARKS = { open: '', right: ' ✅', wrong: ' ❌' };

export interface ShownBoard {
  readonly ids: BoardIds;
  readonly key: BoardKey;
  readonly puzzle: BoardPuzzle;
  readonly board: Board;
}

export function boardTask({ puzzle }: ShownBoard, words: Words): string {
  return words.bot.board.task(puzzle.givenSum, puzzle.clues.length > LARGEST_TAPPED);
}

/** Blue, until a full line turns it green or red. */
function entryStyle(states: readonly (LineTotal['state'] | undefined)[]) {
  if (states.includes('wrong')) return ButtonStyle.Danger;
  return states.includes('right') ? ButtonStyle.Success : ButtonStyle.Primary;
}

/** The square, once. Clues are grey. */
export function squareRows({ ids, key, puzzle, board }: ShownBoard): Row[] {
  const n = puzzle.clues.length;
  const [cells, totals, isDone] = [cellsOn(puzzle, board), totalsOn(puzzle, board), isSolved(puzzle, board)];
  const cellButton = (cell: number, label: string): Button => {
    const style = entryStyle(linesThrough(n, cell).map((line) => totals[line]?.state));
    const isFixed = cells[cell]?.isFixed;
    const id = isFixed || isDone ? ids.fixed.encode({ cell }) : ids.cell.encode({ ...key, cell });
    return { ...button(label, id), ...((isDone || !isFixed) && { style }) };
  };
  const textAt = (cell: number, blank = BLANK) => `${cells[cell]?.value ?? blank}`;
  if (n <= LARGEST_TAPPED) return chunkRows(n, (cell) => cellButton(cell, textAt(cell)));

  const blanks = range(n * n).filter((cell) => puzzle.clues.flat()[cell] === '_');
  const letterOf = (cell: number) => String.fromCharCode(65 + blanks.indexOf(cell));
  const buttons = isDone ? [] : blanks.map((cell) => cellButton(cell, `${letterOf(cell)}: ${textAt(cell)}`));
  return [
    codeBlock(alignedRows(chunkRows(n, (cell) => textAt(cell, letterOf(cell))))),
    ...range(Math.ceil(buttons.length / 4)).map((row) => buttons.slice(4 * row, 4 * row + 4)),
  ];
}

/** The live totals, and any hint. */
export function statusOf({ puzzle, board }: ShownBoard, words: Words): string {
  const { rows, columns, diagonals } = byKind(
    totalsOn(puzzle, board).map(({ total, state }: LineTotal) => `${total}${MARKS[state]}`),
  );
  return lines(
    words.bot.board.totals(rows, columns, diagonals),
    ...board.advice.map((fact, i) => `${i === 0 ? '💡 ' : ''}${say(words.hints, fact)}`),
  );
}

export function boardControls({ ids, key, board }: ShownBoard, words: Words, hintCost = 0): Button[] {
  const { undo, hint, typeAll } = words.bot.board;
  const { changes, stages, earlier } = board;
  const isBegun = board.hint !== null && !board.given.includes(board.hint.cell);
  return [
    button(undo, ids.undo.encode({ ...key, changes }), { disabled: earlier.length === 0 }),
    button(hint(isBegun, hintCost), ids.stage.encode({ ...key, stages })),
    button(typeAll, ids.all.encode(key)),
  ];
}
