import { english, say } from '@magic-square/words';
import { describe, expect, test } from 'vitest';
import { asRead, gameOf, sample } from '../../../test/questions.js';
import { rightAnswers } from '../../../test/quiz-oracle.js';
import { swept } from '../../../test/sweeps.js';
import { range } from '../../square.js';
import { LEVEL_OF, LEVELS } from '../level.js';
import { judge } from './judge.js';
import { verbatim } from './question.js';
import { QUIZ_MODES, quizQuestion } from './quiz.js';

const WALKS = ['merzirac', 'loubere', 'horse'];

const SIZE = swept({ sample: 50, whole: 200 });

describe.each(QUIZ_MODES)('%s', (mode) => {
  test('every level has exactly one right answer, in words that a child knows', () => {
    for (const question of LEVELS.flatMap((level) => sample({ mode, level }, SIZE))) {
      const { prompt, rows, options, answer } = asRead(question);
      expect(rightAnswers(prompt, rows, options)).toEqual([answer]);
      expect(new Set(options).size).toBe(options.length);
      expect(options.filter((_, option) => judge(question, { option }).slip === null)).toEqual(
        options.length > 0 ? [answer] : [],
      );
      expect(`${prompt} ${question.working.map((fact) => say(english.questions, fact))}`).not.toContain(
        'antidiagonal',
      );
    }
  });
});

/** Beginners have too few sets of numbers for the longest game. */
const PLANS = Object.values(LEVEL_OF)
  .slice(1)
  .flatMap((level) => [
    ...['mixed', ...QUIZ_MODES].map((mode) => ({ mode, level })),
    ...WALKS.map((method) => ({ mode: 'next-move', level, method })),
  ]);

test('in the longest game no question repeats, and no round shows the answer to a later one', () => {
  for (const plan of PLANS.flatMap((each) => range(4).map((seed) => ({ ...each, seed, rounds: 25 })))) {
    const game = gameOf(plan);
    const numbersOf = ({ reveal }) => `${reveal.cells.filter((cell) => /\d/.test(cell)).sort()}`;
    const squares = game.filter(({ mode }) => mode !== 'next-move').map(numbersOf);
    expect(new Set(squares).size).toBe(squares.length);
    for (const [i, { mode, prompt, reveal }] of game.entries()) {
      const holdsAll = (earlier) =>
        reveal.cells.every((cell, at) => !/\d/.test(cell) || earlier.reveal.cells[at] === cell);
      if (mode === 'next-move') expect(game.slice(0, i).filter(holdsAll), `${prompt.value}`).toEqual([]);
    }
  }
});

test('easy walks ask steps, wraps and breaks, and a method asks that walk alone', () => {
  const game = (method) => gameOf({ mode: 'next-move', level: 2, method, rounds: 6, seed: 3 });
  expect(
    game()
      .map(({ working: [{ code }] }) => code)
      .sort(),
  ).toEqual(['break', 'break', 'step', 'step', 'wrap', 'wrap'].map((kind) => `walk-${kind}`));
  expect(
    WALKS.map((method) => [
      ...new Set(game(method).map(({ prompt }) => `${prompt.step} ${prompt.breakMove}`)),
    ]),
  ).toEqual([['-1,1 1,0'], ['-1,1 -2,0'], ['2,1 1,0']]);
});

test('difficulty changes the order and the numbers', () => {
  const grids = Object.values(LEVEL_OF).map(
    (level) => quizQuestion({ mode: 'magic-or-not', level, rounds: 1, seed: 1 }, 1).figure.cells,
  );
  expect(grids.map((cells) => [cells.length, cells.some((cell) => +cell < 0)])).toEqual([
    [9, false],
    [9, false],
    [16, false],
    [25, true],
  ]);
});

test('a mixed game opens with a row sum and reaches every mode in nine rounds', () => {
  const modes = gameOf({ mode: 'mixed', level: 2, rounds: 9, seed: 4 }).map(({ mode }) => mode);
  expect([modes[0], new Set(modes).size]).toEqual(['row-sums', 7]);
});

test('a wrong answer is repeated with the decimal mark that it had', () => {
  const repeated = ['7,5', '7.5'].map((typed) => judge({ answer: verbatim(7) }, { typed }).response.text);
  expect(repeated).toEqual(['7,5', '7.5']);
});

test('typed answers are compared by value, and a wrong one is named', () => {
  const question = { answer: verbatim(-7), traps: [[verbatim(45), 'gave-the-sum']] };
  const slips = ['-7', ' −7 ', '-7.0', '-14/2', '7', '-17', '-8', '45', '-7.1'].map(
    (typed) => judge(question, { typed }).slip,
  );
  expect(slips).toEqual([null, null, null, null, 'sign', 'tens', 'miscount', 'gave-the-sum', 'other']);
});
