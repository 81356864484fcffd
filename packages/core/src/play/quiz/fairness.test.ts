import { describe, expect, test } from 'vitest';
import { edgeOver } from '../../../test/learner.js';
import { guessable, looksOf } from '../../../test/looks.js';
import { asRead, sample } from '../../../test/questions.js';
import { swept } from '../../../test/sweeps.js';
import { LEVEL_OF } from '../level.js';
import { judge } from './judge.js';
import { QUIZ_MODES } from './quiz.js';

/** Chance alone strays further in fewer questions. */
const { size, luck } = swept({ sample: { size: 600, luck: 8 }, whole: { size: 4000, luck: 3 } });

/** The most points above chance that looks may earn. A sum that is typed offers nothing to look at. */
const CEILINGS = {
  'row-sums': { beginner: 25, easy: 10, medium: 10 },
  'odd-line-out': { beginner: 5, easy: 5, medium: 5, hard: 5 },
  'magic-or-not': { beginner: 40, easy: 15, medium: 15, hard: 5 },
  'missing-number': { beginner: 30, easy: 15, medium: 5, hard: 5 },
  'find-the-swap': { beginner: 45, easy: 45, medium: 20, hard: 5 },
  'magic-constant': { beginner: 70, easy: 15, medium: 5 },
  'next-move': { easy: 45, medium: 40, hard: 35 },
};

const asOffered = (question) =>
  question.options.length > 0 ? question : { ...question, options: guessable(question) };

describe.each(QUIZ_MODES)('%s', (mode) => {
  test.for(Object.entries(CEILINGS[mode]))(
    'on %s, looks earn at most %i points',
    async ([difficulty, ceiling], { annotate }) => {
      const edge = edgeOver(
        sample({ mode, level: LEVEL_OF[difficulty] }, size).map(asRead).map(asOffered),
        looksOf,
      );
      await annotate(`${edge.toFixed(1)} points above chance`);
      expect(edge).toBeLessThan(ceiling + luck);
    },
  );
});

test('the learner finds a shortcut that it was never told of, and none in answers given by lot', () => {
  const questions = sample({ mode: 'magic-constant', level: LEVEL_OF.easy }, 600).map(asRead);
  const edgeIf = (answerOf) =>
    edgeOver(
      questions.map((each, i) => ({ ...each, answer: answerOf(each.options, i) })),
      looksOf,
    );
  expect(edgeIf((options) => options.toSorted((a, b) => a - b)[1])).toBeGreaterThan(65);
  expect(edgeIf((options, i) => options[i % 4])).toBeLessThan(8);
});

describe.each(['beginner', 'easy', 'medium'])('on %s', (difficulty) => {
  test.each(['row-sums', 'magic-constant'])(
    'every option of %s is positive, and right or a known slip',
    (mode) => {
      for (const question of sample({ mode, level: LEVEL_OF[difficulty] }, 200)) {
        const verdicts = question.options.map((_, option) => judge(question, { option }));
        expect(verdicts.filter(({ response, slip }) => response.text <= 0 || slip === 'other')).toEqual([]);
      }
    },
  );
});
