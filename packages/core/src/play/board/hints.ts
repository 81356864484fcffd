import Fraction from 'fraction.js';
import type { FullGrid } from '../../grid.js';
import { type Board, cellsOn, entryOf, withChange } from './board.js';
import { type BoardPuzzle, gridOf, questionOf } from './conditions.js';
import { type CellLadder, ladderToNext, ladderToWrong, RUNGS, rungOf } from './ladder.js';

/** A wrong entry comes before any gap. It stays with a hint that has begun. */
function ladderOn(puzzle: BoardPuzzle, board: Board): CellLadder {
  const cells = cellsOn(puzzle, board);
  const rightSoFar = questionOf(
    puzzle,
    cells.map(({ value, isRight }) => (isRight ? value : null)),
  );
  const solution = gridOf(puzzle, puzzle.solution.flat()) as FullGrid;
  const begun = board.hint && !cells[board.hint.cell].isRight ? [board.hint.cell] : [];
  const wrong = new Map(
    [...begun, ...cells.keys()].flatMap((cell) => {
      const { value, isRight } = cells[cell];
      return value === null || isRight ? [] : [[cell, new Fraction(value)] as const];
    }),
  );
  return wrong.size > 0
    ? ladderToWrong(rightSoFar, solution, wrong)
    : ladderToNext(rightSoFar, solution, begun);
}

/** The next rung, but none above `highest`. The last one fills its cell. */
export function withNextStage(puzzle: BoardPuzzle, board: Board, highest = RUNGS): Board {
  const ladder = ladderOn(puzzle, board);
  const { cell, value, topic } = ladder;
  const reached = board.hint?.cell === cell ? board.hint.stage % RUNGS : 0;
  // The value comes only after the reasoning for the board as it now stands.
  const asked = board.advice.length > 0 ? reached + 1 : Math.min(reached + 1, RUNGS - 1);
  const stage = Math.min(asked, highest);
  // In a puzzle that someone brought, the value may rest on their own choices, so they can undo it.
  const filled = puzzle.conditions
    ? withChange(board, { ...board.entries, [cell]: entryOf(value) })
    : { ...board, given: [...board.given, cell] };
  return {
    ...(stage === RUNGS ? filled : board),
    hints: board.hints + Number(asked === 1),
    // Seeing a rung again costs nothing.
    stages: board.stages + Number(stage > reached),
    hint: { cell, stage, topic },
    advice: rungOf(ladder, asked, highest),
  };
}
