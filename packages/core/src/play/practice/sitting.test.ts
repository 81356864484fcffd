import { expect, test } from 'vitest';
import { range } from '../../square.js';
import { SKILLS } from './rating.js';
import { afterSittingMove, opened } from './sitting.js';

/** Between two levels, whose questions overlap. */
const RATINGS = SKILLS.map((skill) => ({ skill, rating: 1.5, answers: 50 }));

function asked(course, seed, count) {
  let sitting = opened(course, undefined, RATINGS, seed, 0);
  return range(count).map(() => {
    const { question, build, puzzle } = sitting.exercise;
    for (const type of ['skip', 'next'])
      ({ sitting } = afterSittingMove(sitting, sitting.number, { type }, RATINGS, 0));
    return JSON.stringify(
      build?.walk ??
        puzzle?.clues ?? [question.prompt, question.reveal.cells.filter((cell) => /\d/.test(cell))],
    );
  });
}

test.each(SKILLS)('homework on %s has no repeats, and differs from pupil to pupil', (skill) => {
  const [one, other] = [1, 2].map((seed) =>
    asked({ skill, homework: { level: 4, questions: 24 } }, seed, 24),
  );
  expect([new Set(one).size, `${one}` === `${other}`]).toEqual([24, false]);
});

test.each(['magic-constant', 'next-move'])(
  'practice on %s repeats none of its last ten questions',
  (skill) => {
    const all = asked({ skill }, 1, 200);
    expect(all.filter((each, i) => all.slice(Math.max(0, i - 10), i).includes(each))).toEqual([]);
  },
);

test('practice without a skill takes up what is open, and another skill starts afresh', () => {
  const board = opened({ skill: 'fill-in' }, undefined, [], 1, 0);
  const mixed = opened({ skill: 'mixed' }, board, [], 2, 0);
  expect([mixed.skill, mixed.exercise, opened({ skill: 'fill-in' }, mixed, [], 3, 0).exercise]).toEqual([
    'mixed',
    board.exercise,
    board.exercise,
  ]);
  expect(opened({ skill: 'row-sums' }, board, [], 2, 0).exercise.skill).toBe('row-sums');
});

test('each skill keeps its open exercise, and gives it back once', () => {
  const skills = ['fill-in', 'row-sums', 'next-move'];
  let sitting;
  const visit = () =>
    skills.map((skill) => {
      sitting = opened({ skill }, sitting, [], 1, 0);
      return sitting.exercise;
    });
  const first = visit();
  expect(visit()).toEqual(first);
  for (const type of ['skip', 'next'])
    ({ sitting } = afterSittingMove(sitting, sitting.number, { type }, [], 0));
  expect(sitting.exercise).not.toEqual(first[2]);
});

test('a walk of homework cannot be given back', () => {
  const sitting = opened(
    { skill: 'build-it-yourself', homework: { level: 2, questions: 3 } },
    undefined,
    [],
    1,
    0,
  );
  expect(afterSittingMove(sitting, 1, { type: 'back' }, [], 0)).toEqual({ sitting });
});
