// Puzzles that a teacher wrote, for homework or a worksheet.

import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { eachSquare, Mistake } from '../errors.js';
import type { FullGrid } from '../grid.js';
import type { Question } from '../question.js';
import { complete, type Outcome } from '../solve/solve.js';
import { ignoredText } from '../understood.js';
import { isPuzzleOrder, PUZZLE_ORDERS } from './choices.js';

export type TeachersPuzzle = Outcome & { readonly grid: FullGrid };

/** Each with a solution. One that is not known to have any is refused. */
export function teachersPuzzles(
  questions: readonly Question[],
  most: number,
  outOfTime: () => boolean,
): TeachersPuzzle[] {
  if (questions.length > most) throw new Mistake({ code: 'too-many-puzzles', most });
  return eachSquare(questions, (question) => {
    if (!isPuzzleOrder(question.grid.n)) throw new Mistake({ code: 'bad-puzzle-order', ...PUZZLE_ORDERS });
    // Pupils are not shown words that were not understood, so those leave nothing in doubt.
    const { grid, ...outcome } = complete({ ...question, unused: [] }, { outOfTime });
    if (!outcome.question.grid.cells.includes(null)) throw new Mistake({ code: 'puzzle-has-no-blank' });
    if (outcome.status === 'gave-up') throw new Mistake({ code: 'puzzle-too-hard' });
    if (!grid)
      throw new Mistake({
        code: 'puzzle-impossible',
        reason: outcome.reason,
        ignored: question.unused[0]?.text,
      });
    const { unused } = question;
    return {
      ...outcome,
      grid,
      question: { ...outcome.question, unused },
      unused: [...unused, ...outcome.unused],
    };
  });
}

/** What its teacher should know before setting it. */
export function warningsOn(
  { status, unused, notes }: Pick<Outcome, 'status' | 'unused' | 'notes'>,
  words: Words,
): string[] {
  return [
    ...(status === 'unique' ? [] : [words.solving.notOneSolution(status === 'multiple')]),
    ...ignoredText(unused, words),
    // That other numbers than 1 to n² are needed is no news to their author.
    ...notes.filter(({ code }) => code !== 'not-normal').map((note) => say(words.solvingNotes, note)),
  ];
}
