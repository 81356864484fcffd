import { isWorded } from '@magic-square/core/check';
import type { BoardInPlay, BoardPuzzle } from '@magic-square/core/play';
import { cellsOn, isSolved, questionOf, shortcomingsOn, sumShown, totalsOn } from '@magic-square/core/play';
import { understoodOf } from '@magic-square/core/understood';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Button, Message, Row } from '../../discord/message.js';
import { button, clip, inGroups, lines, literal, MAX_IN_ROW, MAX_INPUTS } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { whyButton } from '../explain/topic-view.js';
import type { BoardIds, BoardKey } from './ids.js';
import { boardPictureView } from './picture.js';

export interface ShownBoard extends BoardInPlay {
  readonly ids: BoardIds;
  readonly key: BoardKey;
}

/** A cell in letters goes by its expression, which a label may have no room for. */
export const LONGEST_LETTER = 12;

export const multiplies = ({ conditions }: BoardPuzzle) => conditions?.operation === 'product';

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
  const cells = cellsOn(puzzle, board).map(({ value, letter }) => ({ text: value ?? undefined, letter }));
  const totals = { lines: totalsOn(puzzle, board), legend: words.bot.board.soFar(multiplies(puzzle)) };
  const marked = isOpen && board.advice.length > 0 ? board.hint?.cell : undefined;
  return boardPictureView({ cells, marked, ...(isOpen && { totals }) }, words, show);
}

/** What matters now: what is wrong and the hint, or else the task. */
export function statusOf(
  { puzzle, board }: BoardInPlay,
  words: Words,
  task = words.bot.board.task(puzzle.givenSum),
): string {
  const { wrongLines } = words.bot.board;
  const wrong = totalsOn(puzzle, board).filter(({ state }) => state === 'wrong').length;
  const advice = board.advice.map((fact) => say(words.hints, fact));
  const unmet = shortcomingsOn(puzzle, board)?.find(isWorded);
  const news = lines(
    wrong > 0 ? wrongLines(wrong, sumShown(puzzle, board)) : unmet && `❌ ${say(words.shortcomings, unmet)}`,
    advice.length > 0 && `💡 ${lines(...advice)}`,
  );
  return news || task;
}

/** A button for each form's worth of blanks, and one for them all. */
export function entryRows(shown: ShownBoard, words: Words): Row[] {
  const { ids, key } = shown;
  const groups = inGroups(blanksOn(shown), MAX_INPUTS).map((group) => {
    const [first] = group;
    const letters = group.map(({ letter }) => clip(letter, LONGEST_LETTER));
    const areInOrder = letters.every((letter, i) => letter.length === 1 && letter > (letters[i - 1] ?? ''));
    const label = areInOrder && group.length > 1 ? `${letters[0]}–${letters.at(-1)}` : letters.join(', ');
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

/** While a hint is shown. It goes last in its row, so that no other button moves for it. */
export const whyOfHint = ({ board: { hint, advice } }: BoardInPlay, words: Words): Button[] =>
  hint?.topic && advice.length > 0 ? [whyButton(hint.topic, words)] : [];

/** What a square that someone brought must meet, in one line. */
export function conditionsLine(puzzle: BoardPuzzle, words: Words): string {
  const understood = { ...understoodOf(questionOf(puzzle)), assumed: puzzle.conditions?.areNumbersAssumed };
  return literal(clip(words.answering.understood(understood, true), 220));
}
