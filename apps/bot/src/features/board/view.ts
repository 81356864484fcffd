import type { Board, BoardPuzzle } from '@magic-square/core/play';
import { cellsOn, isSolved, sumShown, totalsOn } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Button, Message, Row } from '../../discord/message.js';
import { button, inGroups, lines, MAX_IN_ROW, MAX_INPUTS } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { BoardIds, BoardKey } from './ids.js';
import { boardPictureView } from './picture.js';

export interface BoardInPlay {
  readonly puzzle: BoardPuzzle;
  readonly board: Board;
}

export interface ShownBoard extends BoardInPlay {
  readonly ids: BoardIds;
  readonly key: BoardKey;
}

/** The cells that the puzzle leaves to the player, in reading order. */
export const blanksOn = ({ puzzle, board }: BoardInPlay) =>
  cellsOn(puzzle, board).flatMap(({ letter, ...rest }, cell) => (letter ? { ...rest, letter, cell } : []));

/** The square, with the total of each line until it is solved. */
export function boardView(
  { puzzle, board }: BoardInPlay,
  words: Words,
  show: (written: string | undefined) => Message,
): View {
  const isOpen = !isSolved(puzzle, board);
  const cells = cellsOn(puzzle, board).map(({ value, letter }) => ({ text: value?.toString(), letter }));
  const totals = { lines: totalsOn(puzzle, board), legend: words.bot.board.soFar };
  const marked = isOpen ? board.hint?.cell : undefined;
  return boardPictureView({ cells, marked, ...(isOpen && { totals }) }, words, show);
}

/** What matters now: the lines that are wrong and the hint, or else the task. */
export function statusOf({ puzzle, board }: BoardInPlay, words: Words): string {
  const { task, wrongLines } = words.bot.board;
  const wrong = totalsOn(puzzle, board).filter(({ state }) => state === 'wrong').length;
  const advice = board.advice.map((fact) => say(words.hints, fact));
  const news = lines(
    wrong > 0 && wrongLines(wrong, sumShown(puzzle, board)),
    advice.length > 0 && `💡 ${lines(...advice)}`,
  );
  return news || task(puzzle.givenSum);
}

/** A button for each form's worth of blanks, and one for them all. */
export function entryRows(shown: ShownBoard, words: Words): Row[] {
  const { ids, key } = shown;
  const groups = inGroups(blanksOn(shown), MAX_INPUTS).map((group) => {
    const [first] = group;
    const label = group.length > 1 ? `${first.letter}–${group.at(-1)?.letter}` : first.letter;
    const disabled = group.every(({ isFixed }) => isFixed);
    return button(label, ids.cell.encode({ ...key, cell: first.cell }), { primary: true, disabled });
  });
  return inGroups([...groups, button(words.bot.board.typeAll, ids.all.encode(key))], MAX_IN_ROW);
}

/** Their labels never change, so their row wraps the same way from move to move. */
export function undoAndHint({ ids, key, board }: ShownBoard, words: Words, hintCost = 0): Button[] {
  const { undo, hint } = words.bot.board;
  const { changes, stages, earlier } = board;
  return [
    button(undo, ids.undo.encode({ ...key, changes }), { disabled: earlier.length === 0 }),
    button(hint(hintCost), ids.stage.encode({ ...key, stages })),
  ];
}
