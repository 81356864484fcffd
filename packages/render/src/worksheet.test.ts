import { makeWorksheet, ownWorksheet } from '@magic-square/core/play';
import { readQuestion } from '@magic-square/core/text';
import { english, LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { expect, test } from 'vitest';
import { worksheetPages, worksheetPdf } from './draw/worksheet/worksheet.js';
import { widthOf } from './measure.js';

const made = (options) =>
  makeWorksheet({ n: 3, difficulty: 'easy', numbers: 'whole', count: 6, seed: 1, ...options });
const own = (text, options = {}) => ownWorksheet(readQuestion(text), options, () => false);
const textsOn = (pages) => pages.flatMap(({ shapes }) => shapes.flatMap(({ text }) => text || []));

test.each([
  ['a4', '595 842'],
  ['letter', '612 792'],
])('on %s, six puzzles and an example take one page, and their key two', (paper, size) => {
  const pdf = Buffer.from(worksheetPdf(made({ example: true }), paper, ['puzzles', 'key'], english));
  expect(pdf.toString('latin1').match(/\/MediaBox \[0 0 [\d ]+\]/g)).toEqual(
    Array(3).fill(`/MediaBox [0 0 ${size}]`),
  );
});

const SHEETS = [
  made({
    n: 6,
    difficulty: 'hard',
    numbers: 'fractions',
    rising: true,
    example: true,
    title: '幻方'.repeat(40),
  }),
  made({ n: 4, difficulty: 'hard', numbers: 'decimals', count: 24, title: 'W'.repeat(80) }),
  own(
    'Puzzle 1\n2x+1000 _ 1006\n_ 1005 _\n1004 _ 1002\n\nPuzzle 2\n_ _ _\n_ 5 _\n_ _ _\n\nPuzzle 3\n12 1 _\n_ 6 _\n_ _ 3\nEach line multiplies to 216',
    {
      example: true,
    },
  ),
];

test.each(LOCALES)('in %s, no text leaves the margins or covers other text', (locale) => {
  const pages = ['a4', 'letter'].flatMap((paper) =>
    SHEETS.flatMap((sheet) =>
      ['puzzles', 'key'].flatMap((part) => worksheetPages(sheet, paper, part, wordsFor(locale))),
    ),
  );
  for (const { width, height, shapes } of pages) {
    const runs = shapes
      .filter(({ text }) => text)
      .map(({ text, x, y, advance }) => ({
        text,
        x,
        right: x + widthOf(text) * advance,
        top: y - 0.6 * advance,
        bottom: y + 0.6 * advance,
      }));
    expect(
      runs.filter(({ x, right, bottom }) => x < 47 || right > width - 47 || bottom > height - 30),
    ).toEqual([]);
    const covers = (a, b) =>
      a !== b && a.x < b.right - 1 && b.x < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    expect(runs.filter((run) => runs.some((other) => covers(run, other)))).toEqual([]);
  }
});

test('the puzzles give away neither the seed nor an answer', () => {
  expect(textsOn(worksheetPages(made({ seed: 98765 }), 'a4', 'puzzles', english)).join()).not.toContain(
    '98765',
  );
  const sheet = own('80 _ 60 / _ 50 _ / 40 _ _');
  const numbersOn = (part) =>
    textsOn(worksheetPages(sheet, 'a4', part, english)).filter((text) => /^\d+$/.test(text));
  expect(numbersOn('puzzles').join(' ')).toBe('80 60 50 40');
  expect(numbersOn('key').join(' ')).toBe('150 80 10 60 30 50 70 40 90 20');
});

test('only a plain fraction is stacked', () => {
  const texts = textsOn(worksheetPages(own('x/2+1 _ 6\n_ 5 _\n4 _ 2'), 'a4', 'puzzles', english));
  expect(texts.filter((text) => /x.*\+1/.test(text))).toHaveLength(1);
});

test('what cannot be printed is refused by name', () => {
  const pdf = (sheet) => () => worksheetPdf(sheet, 'a4', ['puzzles'], english);
  expect(pdf(made({ title: '¿Año 7? 七年级' }))).not.toThrow();
  expect(pdf(made({ title: 'Year 7 🎉' }))).toThrow('cannot print "🎉"');
  // Unassigned, so that the machine's fonts cannot have them either.
  for (const title of ['\u0530', '\u3040']) expect(pdf(made({ title }))).toThrow('cannot print');
  expect(pdf(own(`${'8'.repeat(40)} _ 6 / _ 5 _ / _ _ _`))).toThrow('too long to print');
});
