// A pupil's own square on the board. It may have many solutions, so finding the one to hint at can take a search.

import { Mistake } from '../../errors.js';
import { type FullGrid, fractionText, type Grid, textRows, valueAt, withBlanks } from '../../grid.js';
import type { Question } from '../../question.js';
import { likelyNumbers } from '../../solve/progress.js';
import { complete, type Outcome, solveAsWritten, withReading } from '../../solve/solve.js';
import { range } from '../../square.js';
import { isPuzzleOrder } from '../choices.js';
import { type Board, cellsOn, entryOf, FRESH_BOARD, isSolved, questionOn } from './board.js';
import { type BoardPuzzle, conditionsOf, questionOf } from './conditions.js';
import { withNextStage } from './hints.js';
import { fitsCell } from './typed.js';

export interface BoardInPlay {
  readonly puzzle: BoardPuzzle;
  readonly board: Board;
}

type Solved = Outcome & { readonly grid: FullGrid };

const filledIn = (grid: Grid) => range(grid.n ** 2).flatMap((cell) => valueAt(grid, cell) ?? []);

/** A board holds numbers, so a square that keeps a free letter is not for it. */
function suitsBoard({ question, grid, inLetters }: Outcome): boolean {
  const hasRoom = isPuzzleOrder(question.grid.n) && filledIn(grid ?? question.grid).every(fitsCell);
  return hasRoom && question.grid.cells.includes(null) && !inLetters && !question.needsNoSquare;
}

const isFinishable = (outcome: Outcome): outcome is Solved =>
  outcome.grid !== undefined && outcome.unmet.length === 0;

/** Undefined for a square that cannot go on a board. */
export function ownBoard(outcome: Outcome, outOfTime: () => boolean): BoardInPlay | undefined {
  const { question, status } = outcome;
  if (!suitsBoard(outcome) || status === 'gave-up') return undefined;
  if (isFinishable(outcome)) return { puzzle: puzzleOf(outcome, question, outOfTime), board: FRESH_BOARD };

  // In a square that cannot be finished, nobody can tell the clues from the slips, so every number can be changed.
  const cells = range(question.grid.n ** 2);
  const empty = { ...question, grid: withBlanks(question.grid, cells) };
  const fromNothing = solveAsWritten({ ...empty, numbers: likelyNumbers(question) }, outOfTime);
  if (!isFinishable(fromNothing) || !filledIn(fromNothing.grid).every(fitsCell)) return undefined;
  const entries = cells.flatMap((cell) => {
    const value = valueAt(question.grid, cell);
    return value ? [[cell, entryOf(value)]] : [];
  });
  return {
    puzzle: puzzleOf(fromNothing, empty, outOfTime),
    board: { ...FRESH_BOARD, entries: Object.fromEntries(entries) },
  };
}

function puzzleOf(
  { grid: solution, numbers }: Solved,
  asked: Question,
  outOfTime: () => boolean,
): BoardPuzzle {
  const { grid, target } = asked;
  const widest = { ...asked, numbers: asked.numbers ?? 'any', wanted: ['total'], unused: [] } as const;
  const { answers: [total] = [], inLetters } = complete(widest, { outOfTime });
  return {
    clues: textRows(grid),
    solution: textRows({ ...solution, decimal: grid.decimal }),
    givenSum: target ? fractionText(target.value, grid.decimal) : null,
    conditions: conditionsOf(withReading(asked, numbers), {
      areNumbersAssumed: !asked.numbers && numbers === 'normal',
      isTotalFree: !total?.isCertain || inLetters !== undefined,
    }),
  };
}

/** `stages` is what the player saw, as in any move. */
export function withOwnHint(
  { puzzle, board }: BoardInPlay,
  { stages, highest }: { readonly stages: number; readonly highest?: number },
  outOfTime: () => boolean,
): BoardInPlay {
  if (stages !== board.stages || isSolved(puzzle, board)) return { puzzle, board };
  const following = followingEntries(puzzle, board, outOfTime);
  return { puzzle: following, board: withNextStage(following, board, highest) };
}

/** Where 1 to n² was only assumed, an entry from outside it shows that the player means other numbers. */
function followingEntries(puzzle: BoardPuzzle, board: Board, outOfTime: () => boolean): BoardPuzzle {
  const { conditions } = puzzle;
  const onBoard = questionOn(puzzle, board);
  const numbers = likelyNumbers({ ...onBoard, numbers: undefined }) === 'normal' ? 'normal' : 'any';
  let read = puzzle;
  if (conditions?.areNumbersAssumed && numbers !== conditions.numbers) {
    read = { ...puzzle, conditions: { ...conditions, numbers } };
    read = { ...read, solution: solutionKeeping(read, board, [], outOfTime) ?? puzzle.solution };
  }
  return { ...read, solution: solutionFollowing(read, board, outOfTime) };
}

/** One that has the clues, and these of the player's entries. */
function solutionKeeping(
  puzzle: BoardPuzzle,
  board: Board,
  kept: readonly number[],
  outOfTime: () => boolean,
): string[][] | undefined {
  const shown = cellsOn(puzzle, board).map(({ value, isFixed }, cell) =>
    isFixed || kept.includes(cell) ? value : null,
  );
  const outcome = solveAsWritten(questionOf(puzzle, shown), outOfTime);
  if (outcome.status === 'gave-up') throw new Mistake({ code: 'no-hint-in-time' });
  if (!isFinishable(outcome) || !filledIn(outcome.grid).every(fitsCell)) return undefined;
  return textRows({ ...outcome.grid, decimal: outcome.question.grid.decimal });
}

/** A solution that keeps all the player's entries, or else so many that no other can be added. */
function solutionFollowing(puzzle: BoardPuzzle, board: Board, outOfTime: () => boolean): string[][] {
  const cells = cellsOn(puzzle, board);
  const entered = [...cells.keys()].filter((cell) => !cells[cell].isFixed && cells[cell].value !== null);
  const differing = entered.filter((cell) => !cells[cell].isRight);
  if (differing.length === 0) return puzzle.solution;

  const keeping = (kept: readonly number[]) => solutionKeeping(puzzle, board, kept, outOfTime);
  // Most often all is well, or one number is not, and likeliest the latest.
  const lastChanged = differing.filter((cell) => board.earlier.at(-1)?.[cell] !== board.entries[cell]);
  const suspects = [...new Set([...lastChanged, ...differing, ...entered])];
  for (const kept of [entered, ...suspects.map((suspect) => entered.filter((cell) => cell !== suspect))]) {
    const solution = keeping(kept);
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
