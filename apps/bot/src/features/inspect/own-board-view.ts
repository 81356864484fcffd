import { isSolved, totalsOn } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import {
  boardView,
  conditionsLine,
  entryRows,
  multiplies,
  type ShownBoard,
  statusOf,
  undoAndHint,
  whyOfHint,
} from '../board/view.js';
import { inDecimalCommas } from '../decimal-commas.js';

export function ownBoardView(shown: ShownBoard, words: Words): View {
  const { puzzle, board } = shown;
  const { heading, task, solved } = words.bot.board.own;
  const isDone = isSolved(puzzle, board);
  const rows = isDone
    ? [solved(totalsOn(puzzle, board)[0]?.total ?? '', multiplies(puzzle))]
    : [
        statusOf(shown, words, task),
        ...entryRows(shown, words),
        [...undoAndHint(shown, words), ...whyOfHint(shown, words)],
      ];
  const view = boardView(shown, words, (written) => ({
    isLayout: true,
    content: lines(heading, !isDone && subtext(conditionsLine(puzzle, words)), written),
    rows,
  }));
  return puzzle.hasDecimalComma ? inDecimalCommas(view) : view;
}
