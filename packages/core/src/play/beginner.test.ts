import { expect, test } from 'vitest';
import { toRows, total } from '../../test/oracle.js';
import { forcedValues } from '../../test/quiz-oracle.js';
import { range } from '../square.js';
import { LEVEL_OF } from './level.js';
import { exerciseOf } from './practice/exercise.js';
import { BEGINNER_PUZZLE } from './puzzle.js';
import { makeWorksheet } from './worksheet.js';

const isSmall = (cells) => cells.length === 9 && cells.every((cell) => +cell >= 1 && +cell <= 20);

const homework = (skill, seed, rounds) =>
  range(rounds).map((i) => exerciseOf(skill, { level: LEVEL_OF.beginner, rounds, seed }, i + 1));

test('beginner homework has small numbers on 3×3 grids, and every mode but the walk', () => {
  const exercises = range(8).flatMap((seed) =>
    ['mixed', 'fill-in'].flatMap((skill) => homework(skill, seed, 25)),
  );
  const grids = exercises.map(({ question, puzzle }) => question?.reveal.cells ?? puzzle.solution.flat());
  expect(grids.filter((cells) => !isSmall(cells))).toEqual([]);
  expect([...new Set(exercises.map(({ skill }) => skill))].sort()).toEqual([
    'fill-in',
    'find-the-swap',
    'magic-constant',
    'magic-or-not',
    'missing-number',
    'odd-line-out',
    'row-sums',
  ]);
});

test('most beginners meet 1 to 9 in their first five questions', () => {
  const hasOneToNine = ({ question }) => question.reveal.cells.toSorted().join('') === '123456789';
  expect(range(100).filter((seed) => homework('mixed', seed, 5).some(hasOneToNine)).length).toBeGreaterThan(
    70,
  );
});

test('a beginner puzzle has one solution, and most sheets have one of 1 to 9', () => {
  const sheet = (count, seed) => makeWorksheet({ ...BEGINNER_PUZZLE, count, seed }).puzzles;
  const usual = range(40).flatMap((seed) => sheet(6, seed));
  for (const { clues, solution, givenSum } of [...usual, ...sheet(24, 1)]) {
    const cells = solution.cells.map(Number);
    const known = toRows(clues).map((row) => row.map((value) => Number(value ?? Number.NaN)));
    expect([forcedValues(known, +givenSum).map(Math.round), isSmall(cells), +givenSum]).toEqual([
      cells,
      true,
      total(cells) / 3,
    ]);
  }
  expect(usual.filter(({ givenSum }) => givenSum === '15').length).toBeGreaterThan(20);
});

const countUnlike = (solutions) => new Set(solutions.map((cells) => `${cells.toSorted()}`)).size;

test.each([
  [6, 7],
  [15, 16],
  [24, 16],
])(
  'a sheet of %i beginner puzzles and an example has %i squares that are not each other turned',
  (count, unlike) => {
    for (const seed of range(10)) {
      const { example, puzzles } = makeWorksheet({ ...BEGINNER_PUZZLE, count, seed, example: true });
      const solutions = puzzles.map(({ solution }) => solution.cells);
      expect([countUnlike(solutions), countUnlike([example.solution.cells, ...solutions])]).toEqual([
        unlike - 1,
        unlike,
      ]);
    }
  },
);

test("no square of a beginner's homework is another one turned", () => {
  for (const seed of range(10))
    expect(countUnlike(homework('fill-in', seed, 15).map(({ puzzle }) => puzzle.solution.flat()))).toBe(15);
});

test.each([{ n: 4 }, { numbers: 'fractions' }])('a beginner puzzle with %o is refused', (other) => {
  expect(() => makeWorksheet({ ...BEGINNER_PUZZLE, ...other, count: 1, seed: 1 })).toThrow('choose easy');
});
