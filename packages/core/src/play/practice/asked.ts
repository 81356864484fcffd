// What an answer was an answer to, for its teacher.

import type { MethodId } from '../../construct/method.js';
import { chunkRows } from '../../square.js';
import { understoodOf, writtenRows } from '../../understood.js';
import { cellsOn, isSolved } from '../board/board.js';
import { questionOf } from '../board/conditions.js';
import { type QuizFact, type QuizQuestion, verbatim } from '../quiz/question.js';
import type { Exercise } from './exercise.js';

/** Stored with each answer. */
export interface Asked {
  readonly prompt?: QuizFact;
  /** Of a board. */
  readonly conditions?: ReturnType<typeof understoodOf>;
  /** Row by row. */
  readonly cells?: readonly string[];
  readonly answer?: QuizFact;
  readonly walk?: { readonly method: MethodId; readonly n: number };
}

export const askedBy = ({ prompt, figure, answer }: QuizQuestion): Asked => ({
  prompt,
  cells: figure.cells,
  answer,
});

export function askedIn(exercise: Exercise): Asked {
  if (exercise.kind === 'question') return askedBy(exercise.question);
  if (exercise.kind === 'build') return { walk: { method: exercise.build.method, n: exercise.build.n } };
  const { puzzle, board } = exercise;
  const question = questionOf(puzzle);
  // Of several solutions, the one that the pupil found.
  const cells = isSolved(puzzle, board)
    ? cellsOn(puzzle, board).map(({ value }) => value)
    : puzzle.solution.flat();
  const rows = chunkRows(puzzle.clues.length, (cell) => cells[cell]);
  return {
    conditions: understoodOf(question),
    cells: writtenRows(question).flat(),
    answer: verbatim(rows.map((row) => row.join(' ')).join(' / ')),
  };
}
