import { english, LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { expect, test } from 'vitest';
import { textRows } from '../grid.js';
import { readQuestion } from '../text/index.js';
import { makeWorksheet, ownWorksheet } from './worksheet.js';
import { printedSheet, worksheetWarnings } from './worksheet-text.js';

const made = (options) =>
  makeWorksheet({ n: 3, difficulty: 'hard', numbers: 'whole', count: 8, seed: 7, ...options });
const own = (text, options = {}) => ownWorksheet(readQuestion(text), options, () => false);
const printed = (text) => printedSheet(own(text), english).puzzles[0];

test.each([
  [{}, 'beginner beginner easy easy medium medium hard hard'],
  [{ n: 4, count: 3 }, 'easy medium hard'],
  [{ numbers: 'fractions', count: 2 }, 'easy hard'],
  [{ difficulty: 'easy', count: 3 }, 'beginner beginner easy'],
])('a rising sheet of %j goes %s', (options, levels) => {
  const { puzzles } = made({ ...options, rising: true });
  expect(puzzles.map(({ difficulty }) => difficulty).join(' ')).toBe(levels);
  expect(puzzles.map(({ givenSum }) => givenSum !== undefined)).toEqual(
    levels.split(' ').map((level) => ['beginner', 'easy'].includes(level)),
  );
});

test('an example changes no puzzle, and is none of them', () => {
  const request = { difficulty: 'beginner', count: 24 };
  const { example, puzzles } = made({ ...request, example: true });
  expect(puzzles).toEqual(made(request).puzzles);
  expect(new Set([example, ...puzzles].map(({ solution }) => `${textRows(solution)}`)).size).toBe(25);
});

test("the key's working reaches every answer", () => {
  for (const { cells, working } of printedSheet(made({ n: 4, rising: true }), english).puzzles) {
    const results = working.map((step) => step.split(' = ').at(-1));
    expect(results).toEqual(
      expect.arrayContaining(cells.flatMap(({ answer, isGiven }) => (isGiven ? [] : answer))),
    );
  }
});

test.each([
  ['8 _ 6 / _ 5 _ / 4 _ _', '', undefined],
  ['8 _ _ / _ _ _ / 4 _ _ Each line adds up to 15', '', '15'],
  ['8 a 6 / _ 5 b / 4 _ _', 'Find a and b.', undefined],
  ['_ _ _ / _ 5 _ / _ _ _', 'Use 1 to 9, once each.', undefined],
  ['12 1 _ / _ 6 _ / _ _ 3 Each line multiplies to 216', 'Each line has the same product.', '216'],
  [
    '_ _ _ / _ _ _ / _ 18 _ Use the even numbers from 2 to 18',
    'Use 2, 4, 6, 8, 10, 12, 14, 16, 18, once each.',
    undefined,
  ],
])('%s is printed with its conditions, and no more', (text, conditions, total) => {
  const puzzle = printed(text);
  expect([puzzle.conditions.join(' '), puzzle.total.given]).toEqual([conditions, total]);
});

test('letters stay in their cells, and the key has their values', () => {
  const { cells, working } = printed('x+2 _ 6 / _ 5 x+1 / 4 _ 2');
  expect(cells.map(({ clue }) => clue).join()).toBe('x+2,,6,,5,x+1,4,,2');
  expect(cells.map(({ answer }) => answer).join('')).toBe('816357492');
  expect(working.at(-1)).toContain('x = 6');
});

test('a puzzle in terms of its letters has one answer, which gives them no values', () => {
  const sheet = own('a+b _ a-c\n_ a _\n_ _ _\nComplete in terms of a, b and c.');
  const [{ cells, working }] = printedSheet(sheet, english).puzzles;
  expect([cells[8].answer, worksheetWarnings(sheet, english)]).toEqual(['a-b', []]);
  expect(working.join()).not.toMatch(/\d/);
});

test('words that were not understood are quoted, and add no condition', () => {
  const sheet = own('8 _ 6\n_ 5 _\n4 _ _\nThe prime 7 must be lucky.');
  expect(worksheetWarnings(sheet, english)).toEqual([expect.stringContaining('"The prime 7 must be lucky"')]);
  expect(printedSheet(sheet, english).puzzles[0].conditions).toEqual([]);
});

test('the working assumes nothing that the sheet does not say', () => {
  expect(printed('8 _ 6 / _ 5 _ / 4 _ _').working.join()).not.toContain('1 to 9');
});

test("warnings go by the sheet's numbers, which the example is not among", () => {
  const sheet = own('8 _ 6\n_ 5 _\n4 _ _\n\n_ _ _\n_ 5 _\n_ _ _', { example: true });
  expect(worksheetWarnings(sheet, english)).toEqual([
    expect.stringMatching(/^Puzzle 1: .*use 1 to 9/),
    expect.stringMatching(/^Puzzle 1: It has several/),
  ]);
});

test.each(LOCALES)('in %s, the words that a warning suggests do allow any numbers', (locale) => {
  const [, suggested] = /["“](.+)["”]/.exec(wordsFor(locale).sheet.numbersAdded(9));
  expect(own(`_ _ _ / _ 5 _ / _ _ _\n${suggested}`).puzzles[0]).toMatchObject({ numbers: 'any', unused: [] });
});

test('a title is one visible line', () => {
  expect(made({ title: ' Matema\u0301ticas\n\u202e7b ' }).title).toBe('Matemáticas 7b');
  expect(() => made({ title: 'a'.repeat(81) })).toThrow('up to 80');
});
