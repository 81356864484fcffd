import { english, say } from '@magic-square/words';
import { quizQuestion } from '../src/play/quiz/quiz.js';
import { range } from '../src/square.js';
import { toRows } from './oracle.js';

/** A question as a player reads it, which is all that the oracles and the learner are given. */
export function asRead({ mode, prompt, figure: { cells, marked }, options, answer }) {
  const read = (fact) => say(english.questions, fact);
  return {
    mode,
    rows: toRows({ n: Math.sqrt(cells.length), cells }),
    marked: marked.map((cell) => +cells[cell]),
    prompt: read(prompt),
    options: options.map(read),
    answer: read(answer),
  };
}

export const gameOf = (plan) => range(plan.rounds).map((i) => quizQuestion(plan, i + 1));

/** So many questions, from games of five rounds. */
export const sample = (plan, count) =>
  range(count / 5).flatMap((game) => gameOf({ ...plan, rounds: 5, seed: 50_000 + game }));
