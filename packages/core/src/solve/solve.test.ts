import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rank } from '../../test/brute-force.js';
import { normalPuzzle } from '../../test/coded.js';
import { allLines, isMagic, isNormalMagic, toRows, total } from '../../test/oracle.js';
import { magic } from '../construct/magic.js';
import { integerGrid, textRows, withBlanks } from '../grid.js';
import { allCompletions } from '../search/search.js';
import { chunkRows, range } from '../square.js';
import { parse } from '../text/parse/parse.js';
import { solve } from './published.js';
import { spareBlanks } from './spare-blanks.js';

const solved = (text, options) => solve(parse(text), options);
const shown = ({ grid }) =>
  textRows(grid)
    .map((row) => row.join(' '))
    .join(' / ');
const empty = (n) =>
  Array(n * n)
    .fill('_')
    .join(' ');

test('shows its working', () => {
  const solution = solved('8 1 6/3 _ 7/4 9 2');
  expect(solution).toMatchObject({ status: 'unique', numbers: 'normal', sum: '15' });
  expect(solution.steps).toEqual([
    { rule: 'sum', text: expect.stringContaining('45 ÷ 3 = 15') },
    { rule: 'one gap', cell: 4, text: 'Row 2 has one gap: 15 - 3 - 7 = 5' },
  ]);
});

test('a centre of 8 forces the sum 24', () => {
  expect(solved('_ _ 5/_ 8 _/_ _ 9', { sum: '18' })).toMatchObject({
    status: 'impossible',
    reason: 'A centre of 8 forces the sum 24, not 18.',
  });
});

test('a sum written above the puzzle counts, unless another is given', () => {
  const text = 'Magic sum 21\n_ _ 5\n_ _ _\n_ _ 9';
  expect([solved(text).sum, solved(text, { sum: '24' }).sum]).toEqual(['21', '24']);
});

test('order 3 with the sum 25 needs thirds', () => {
  const solution = solved(empty(3), { sum: '25' });
  expect(solution.notes.join()).toContain('the centre would be 25/3');
  expect(textRows(solution.grid)[1][1]).toBe('25/3');
  expect(solved(empty(3), { sum: '25', numbers: 'normal' }).status).toBe('impossible');
});

test('an empty grid is constructed, not searched', () => {
  const { status, grid } = solved(empty(6), { outOfTime: () => true });
  expect(status).toBe('multiple');
  expect(isNormalMagic(toRows(grid).map((row) => row.map(Number)))).toBe(true);
});

test('school puzzles: negatives, zero, decimals, fractions and no sum', () => {
  expect(shown(solved('3 −4 _/_ 0 _/_ _ _'))).toBe('3 -4 1 / -2 0 2 / -1 4 -3');
  expect(shown(solved('0.4 _ 0.2/_ 0.5 _/_ _ _'))).toBe('0.4 0.9 0.2 / 0.3 0.5 0.7 / 0.8 0.1 0.6');
  expect(shown(solved('_ 1/6 _\n1/2 _ 7/6\n_ _ _'))).toBe('4/3 1/6 1 / 1/2 5/6 7/6 / 2/3 3/2 1/3');
});

test('falls back to any numbers, and says why', () => {
  const solution = solved('1 2 _/_ 5 _/_ _ _');
  expect(solution).toMatchObject({ status: 'unique', numbers: 'any' });
  expect(solution.notes.join()).toContain('1 to 9 cannot do it');
});

test('running out of time is not impossibility', () => {
  const grid = withBlanks(integerGrid(12, magic(12).cells), range(140));
  expect(solve(grid, { outOfTime: () => true })).toMatchObject({ status: 'gave-up', numbers: 'normal' });
  expect(solve(grid, { outOfTime: () => true, numbers: 'any' }).status).toBe('gave-up');
});

test('normal outcomes agree with a filter over all 7,040 squares of order 4', () => {
  const all = [...allCompletions(normalPuzzle(4))].filter(Boolean);
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.nat(7039),
      fc.shuffledSubarray(range(16), { minLength: 7 }),
      fc.nat(15),
      fc.nat(40),
      (i, blanks, cell, noise) => {
        const values = noise >= 1 && noise <= 16 ? all[i].with(cell, noise) : all[i];
        const fits = all.filter((square) =>
          values.every((value, at) => blanks.includes(at) || square[at] === value),
        );
        const { status, grid } = solve(withBlanks(integerGrid(4, values), blanks), { numbers: 'normal' });
        seen.add(status);
        expect(status).toBe(['impossible', 'unique'][fits.length] ?? 'multiple');
        if (grid) expect(fits.map(String)).toContain(`${grid.cells}`);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(seen.size).toBe(3);
});

test('any-number solutions keep the clues, and their working tells the truth', () => {
  const puzzles = fc
    .integer({ min: 3, max: 6 })
    .chain((n) => fc.tuple(fc.constant(n), fc.subarray(range(n * n))));
  fc.assert(
    fc.property(puzzles, ([n, blanks]) => {
      const original = integerGrid(
        n,
        Array.from(magic(n).cells, (value) => 3 * value - 20),
      );
      const { status, grid, steps } = solve(withBlanks(original, blanks), { numbers: 'any' });
      expect(isMagic(toRows(grid))).toBe(true);
      const differing = range(n * n).filter(
        (cell) => grid.cells[cell] !== original.cells[cell] * grid.denominator,
      );
      expect(differing.filter((cell) => status === 'unique' || !blanks.includes(cell))).toEqual([]);
      for (const { cell, text } of steps.filter((step) => step.cell !== undefined)) {
        expect(text).toContain(` ${textRows(grid).flat()[cell]}`);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('blanks that can all grow together have multiple solutions', () => {
  expect(solved('7 12 1 _/2 _ 8 11/_ 3 10 5/9 6 _ 4', { numbers: 'any' }).status).toBe('multiple');
  expect(solved('7 12 1 _/2 _ 8 11/_ 3 10 5/9 6 _ 5', { numbers: 'any' }).status).toBe('impossible');
});

test('the blanks that are not spare can do all that the others could', () => {
  const reach = (n, cells) =>
    rank(cells.map((cell) => allLines(chunkRows(n, (each) => Number(each === cell))).map(total)));
  const puzzles = fc
    .integer({ min: 3, max: 9 })
    .chain((n) => fc.tuple(fc.constant(n), fc.subarray(range(n * n))));
  fc.assert(
    fc.property(puzzles, ([n, blanks]) => {
      const spare = spareBlanks(n, blanks);
      expect(
        reach(
          n,
          blanks.filter((cell) => !spare.includes(cell)),
        ),
      ).toBe(reach(n, blanks));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(spareBlanks(100, range(10_000)).length).toBeGreaterThan(10_000 - 220);
});

test('large squares and huge fractions are solved exactly, and a deadline stops the deductions too', () => {
  const fractions = range(64).map((cell) =>
    (cell + (cell >> 3)) % 2 ? '_' : `1/${10n ** 99n + BigInt(cell)}`,
  );
  for (const text of [
    `7 ${'_ '.repeat(100 ** 2 - 1)}`,
    `1/3 2/7 ${'_ '.repeat(142)}`,
    fractions.fill('_', 0, 12).join(' '),
  ]) {
    const puzzle = parse(text);
    const { n, cells, denominator } = solve(puzzle, { numbers: 'any' }).grid;
    expect(isMagic(toRows({ n, cells }))).toBe(true);
    expect(
      puzzle.cells.every(
        (clue, cell) => clue === null || clue * denominator === cells[cell] * puzzle.denominator,
      ),
    ).toBe(true);
  }
  for (const numbers of ['normal', 'any'])
    expect(solved('8 _ 6/_ 5 _/4 _ _', { numbers, outOfTime: () => true }).status).toBe('gave-up');
});

test('letters and products are refused beyond their order', () => {
  expect(() => solved(`x x+1 ${'_ '.repeat(959)}`)).toThrow('up to order 30');
  expect(() => solved(empty(31), { product: true })).toThrow('up to order 30');
});
