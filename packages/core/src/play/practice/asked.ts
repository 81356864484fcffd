// What an answer was an answer to, for its teacher.

import type { MethodId } from '../../construct/method.js';
import { writtenRows } from '../../understood.js';
import { questionOf } from '../board/conditions.js';
import { type QuizFact, type QuizQuestion, verbatim } from '../quiz/question.js';
import type { Exercise } from './exercise.js';

/** Stored with each answer. */
export interface Asked {
  readonly prompt?: QuizFact;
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
  const { puzzle } = exercise;
  return {
    cells: writtenRows(questionOf(puzzle)).flat(),
    answer: verbatim(puzzle.solution.map((row) => row.join(' ')).join(' / ')),
  };
}
