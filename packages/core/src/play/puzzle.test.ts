import { describe, expect, test } from 'vitest';
import { allLines, toRows } from '../../test/oracle.js';
import { forcedValues } from '../../test/quiz-oracle.js';
import { textRows } from '../grid.js';
import { Random } from '../random.js';
import { range } from '../square.js';
import { NUMBER_KINDS } from './choices.js';
import { makeDailyPuzzles } from './daily.js';
import { DIFFICULTIES } from './level.js';
import { makeWorksheet } from './worksheet.js';

const MARKS = { whole: /^[\d,]+$/, negatives: /-/, decimals: /\./, fractions: /\// };

describe.each([3, 4, 5, 6])('order %i', (n) => {
  test.each(DIFFICULTIES.slice(1))(
    '%s puzzles have exactly one solution, in the numbers asked for',
    (difficulty) => {
      for (const numbers of NUMBER_KINDS) {
        const { puzzles } = makeWorksheet({ n, difficulty, numbers, count: 8, seed: n });
        expect(puzzles).toHaveLength(8);
        for (const { clues, solution, givenSum } of puzzles) {
          const known = toRows(clues).map((row) => row.map((value) => Number(value ?? Number.NaN)));
          const sum = givenSum && Number(solution.cells.slice(0, n).reduce((a, b) => a + b));
          expect(forcedValues(known, sum).map((value) => Math.round(value) + 0)).toEqual(
            solution.cells.map(Number),
          );
          expect(`${textRows(solution)}`).toMatch(MARKS[numbers]);
          expect(givenSum !== undefined).toBe(difficulty === 'easy');
          if (difficulty === 'medium')
            expect(allLines(toRows(clues)).some((line) => !line.includes(null))).toBe(true);
        }
      }
    },
  );
});

test('hard puzzles need more than single gaps and a complete line', () => {
  for (const { working } of makeWorksheet({ n: 5, difficulty: 'hard', numbers: 'whole', count: 24, seed: 1 })
    .puzzles) {
    expect(working.map(({ fact }) => fact.code)).toContain('crossing-lines');
  }
});

test('every puzzle with negatives has one', () => {
  const puzzles = range(100).flatMap(
    (seed) => makeWorksheet({ n: 3, difficulty: 'easy', numbers: 'negatives', count: 6, seed }).puzzles,
  );
  expect(puzzles.filter(({ solution }) => solution.cells.every((value) => value >= 0))).toEqual([]);
});

test('the daily puzzle never gets shorter through the week, and its easier one always is', () => {
  const week = range(7).map((weekday) => makeDailyPuzzles(weekday, new Random(weekday)));
  const [own, easier] = ['own', 'easier'].map((tier) =>
    week.map((day) => day[tier].clues.flat().filter((cell) => cell === '_').length),
  );
  expect(own).toEqual(own.toSorted((a, b) => a - b));
  expect(own.filter((blanks, day) => blanks <= easier[day])).toEqual([]);
});
