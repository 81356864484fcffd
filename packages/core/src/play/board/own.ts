// A pupil's own square on the board. It may have many solutions, so finding the one to hint at can take a search.

import Fraction from 'fraction.js';
import { Mistake } from '../../errors.js';
import { blanksOf, fractionText, type Grid, textRows, valueAt, withBlanks } from '../../grid.js';
import type { Question } from '../../question.js';
import { likelyNumbers } from '../../solve/progress.js';
import { complete, type Outcome, solveAsWritten } from '../../solve/solve.js';
import { range } from '../../square.js';
import { PUZZLE_ORDERS } from '../puzzle.js';
import { type Board, cellsOn, entryOf, FRESH_BOARD, isSolved } from './board.js';
import { type BoardPuzzle, conditionsOf, questionOf } from './conditions.js';
import { withNextStage } from './hints.js';
import { fitsCell } from './typed.js';

export interface BoardInPlay {
  readonly puzzle: BoardPuzzle;
  readonly board: Board;
}

const filledIn = (grid: Grid) => range(grid.n ** 2).flatMap((cell) => valueAt(grid, cell) ?? []);

/** A board holds numbers, so a square that keeps a free letter is not for it. */
export function suitsBoard({ question, grid, inLetters, status }: Outcome): boolean {
  const { n } = question.grid;
  return (
    n >= PUZZLE_ORDERS.min &&
    n <= PUZZLE_ORDERS.max &&
    blanksOf(question.grid).length > 0 &&
    status !== 'gave-up' &&
    !inLetters &&
    !question.needsNoSquare &&
    filledIn(grid ?? question.grid).every(fitsCell)
  );
}

/** In a square that cannot be finished, nobody can tell the clues from the slips, so every number can be changed. */
export function ownBoard(outcome: Outcome, outOfTime: () => boolean): BoardInPlay {
  const { question, grid } = outcome;
  const isAssumed = question.numbers === undefined;
  if (grid) return { puzzle: puzzleOf(outcome, isAssumed, outOfTime), board: FRESH_BOARD };

  const cells = range(question.grid.n ** 2);
  const empty = { ...question, grid: withBlanks(question.grid, cells), numbers: likelyNumbers(question) };
  const entries = cells.flatMap((cell) => {
    const value = valueAt(question.grid, cell);
    return value ? [[cell, entryOf(value)]] : [];
  });
  return {
    puzzle: puzzleOf(solveAsWritten(empty, outOfTime), isAssumed, outOfTime),
    board: { ...FRESH_BOARD, entries: Object.fromEntries(entries) },
  };
}

function puzzleOf(outcome: Outcome, areNumbersAssumed: boolean, outOfTime: () => boolean): BoardPuzzle {
  const { grid: solution, numbers, unmet } = outcome;
  if (!solution || !suitsBoard(outcome)) throw new Mistake({ code: 'not-for-board' });
  const question: Question = {
    ...outcome.question,
    numbers: numbers === 'set' ? outcome.question.numbers : numbers,
    // Hints could not lead to a square that meets these.
    demands: outcome.question.demands.filter((demand) => !unmet.includes(demand)),
  };
  const { grid, target } = question;
  const [total] = complete({ ...question, wanted: ['total'], unused: [] }, { outOfTime }).answers ?? [];
  const lineTotal = total?.isCertain ? fractionText(new Fraction(total.value), grid.decimal) : null;
  return {
    clues: textRows(grid),
    solution: textRows({ ...solution, decimal: grid.decimal }),
    givenSum: target ? fractionText(target.value, grid.decimal) : null,
    conditions: conditionsOf(question, { areNumbersAssumed, lineTotal }),
  };
}

/** `stages` is what the player saw, as in any move. */
export function withOwnHint(
  { puzzle, board }: BoardInPlay,
  { stages, highest }: { readonly stages: number; readonly highest: number },
  outOfTime: () => boolean,
): BoardInPlay {
  if (stages !== board.stages || isSolved(puzzle, board)) return { puzzle, board };
  const following = { ...puzzle, solution: solutionFollowing(puzzle, board, outOfTime) };
  return { puzzle: following, board: withNextStage(following, board, highest) };
}

/** A solution that keeps all the player's entries, or else so many that no other can be added. */
function solutionFollowing(puzzle: BoardPuzzle, board: Board, outOfTime: () => boolean): string[][] {
  const cells = cellsOn(puzzle, board);
  const entered = [...cells.keys()].filter((cell) => !cells[cell].isFixed && cells[cell].value !== null);
  const differing = entered.filter((cell) => !cells[cell].isRight);
  if (differing.length === 0) return puzzle.solution;

  const keeping = (kept: readonly number[]) => {
    const shown = cells.map(({ value, isFixed }, cell) => (isFixed || kept.includes(cell) ? value : null));
    const { grid, status, unmet, question } = solveAsWritten(questionOf(puzzle, shown), outOfTime);
    if (status === 'gave-up') throw new Mistake({ code: 'no-hint-in-time' });
    const isUsable = grid && unmet.length === 0 && filledIn(grid).every(fitsCell);
    return isUsable ? textRows({ ...grid, decimal: question.grid.decimal }) : undefined;
  };
  // Most often all is well, or one number is not, and likeliest the latest.
  const lastChanged = differing.filter((cell) => board.earlier.at(-1)?.[cell] !== board.entries[cell]);
  for (const dropped of new Set([undefined, ...lastChanged, ...differing, ...entered])) {
    const solution = keeping(entered.filter((cell) => cell !== dropped));
    if (solution) return solution;
  }

  const kept = entered.filter((cell) => cells[cell].isRight);
  let { solution } = puzzle;
  for (const cell of differing) {
    const closer = keeping([...kept, cell]);
    if (closer) kept.push(cell);
    solution = closer ?? solution;
  }
  return solution;
}
