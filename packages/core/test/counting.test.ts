import { expect, test } from 'vitest';
import { check, magic, parse, solutions, solve, textRows } from '../src/index.js';
import { Random } from '../src/random.js';
import { localSearch } from '../src/search/local/local-search.js';
import { canonical, isMagic, isNormalMagic, isPandiagonal, toRows } from './oracle.js';
import { swept } from './sweeps.js';

const blank = (n) => Array(n).fill(Array(n).fill('_').join(' ')).join('\n');
const numbersOf = (grid) => textRows(grid).map((row) => row.map(Number));
const textOf = (rows) => rows.map((row) => row.join(' ')).join('\n');
const isAssociative = (rows) =>
  new Set(rows.flat().map((value, i, all) => value + all.at(-1 - i))).size === 1;
const counts = (text, options) => {
  const { count, countUpToSymmetry, countIsLowerBound } = solve(parse(text), { ...options, count: true });
  return [count, countUpToSymmetry, countIsLowerBound];
};

/** Each cell with this chance. */
const keeping = (rows, share, random) =>
  rows.map((row) => row.map((value) => (random.fraction() < share ? value : '_')));
const fits = (clues, rows) => clues.flat().every((clue, cell) => clue === '_' || clue === rows.flat()[cell]);

test.each([
  [3, undefined, 8, 1],
  [4, undefined, 7040, 880],
  [4, 'pandiagonal', 384, 48],
  [4, 'Associative', 384, 48],
  [4, 'pandiagonal,associative', 0, 0],
  [5, 'ultramagic', 128, 16],
  swept({ sample: [4, 'pan-diagonal', 384, 48], whole: [5, 'pan-diagonal', 28_800, 3600] }),
  [6, 'pandiagonal', 0, 0],
])(
  'an empty order %i that is %s has the published %i squares, and %i up to symmetry',
  (n, require, all, kinds) => {
    expect(counts(blank(n), { require, numbers: 'normal' })).toEqual([all, kinds, false]);
  },
);

test('with clues and requirements, the count and the list agree with a filter over all squares of order 4', () => {
  const all = Array.from(solutions(parse(blank(4))), numbersOf);
  expect(new Set(all.filter(isNormalMagic).map(String)).size).toBe(7040);
  const random = new Random(1);
  for (let i = 0; i < swept({ sample: 12, whole: 45 }); i++) {
    const [require, holds] = [
      [undefined, isMagic],
      ['pandiagonal', isPandiagonal],
      ['associative', isAssociative],
    ][i % 3];
    const clues = keeping(random.pick(i % 2 ? all : all.filter(holds)), 0.2, random);
    const wanted = all.filter((rows) => fits(clues, rows) && holds(rows));
    const options = { require, numbers: 'normal' };
    expect(counts(textOf(clues), options)).toEqual([
      wanted.length,
      new Set(wanted.map(canonical)).size,
      false,
    ]);
    expect(
      Array.from(solutions(parse(textOf(clues)), options), (grid) => `${numbersOf(grid)}`).sort(),
    ).toEqual(wanted.map(String).sort());
  }
});

test('a count says when it is cut short or infinite, and counts equal numbers once', () => {
  let polls = 0;
  const [count, , isLowerBound] = counts(blank(4), { outOfTime: () => ++polls > 3 });
  expect([count > 2, isLowerBound]).toEqual([true, true]);
  expect(counts(blank(3), { sum: '30', numbers: 'any' })).toEqual([null, null, false]);
  expect(counts('8 _ 6\n_ 5 _\n_ _ _', { numbers: 'any' })).toEqual([1, 1, false]);
  expect(counts(blank(3), { numbers: '1,1,1,2,2,2,3,3,3' })).toEqual([4, 1, false]);
});

test('a requirement is read from the text, unless it is denied', () => {
  const asked = (words) => solve(parse(`${words}\n1 _ _ _\n_ _ _ _\n_ _ _ _\n_ _ _ _`));
  for (const words of [
    'Complete this pandiagonal magic square.',
    'The broken diagonals must have the same sum too.',
  ]) {
    const { grid, unused } = asked(words);
    expect([isPandiagonal(numbersOf(grid)), unused]).toEqual([true, []]);
  }
  for (const words of ['It is not pandiagonal.', 'Make it pandiagonal or associative.'])
    expect(asked(words).unused).toHaveLength(1);
  expect(check(parse('This is pandiagonal\n8 1 6\n3 5 7\n4 9 2')).notes).toEqual([
    expect.stringContaining('not pandiagonal'),
  ]);
  expect(() => solve(parse(blank(4)), { require: 'pandiagonal,bimagic' })).toThrow('cannot require');
});

test('a requirement holds with any numbers and at larger orders, or the square is impossible', () => {
  const any = numbersOf(
    solve(parse('100 _ _ _\n_ _ _ _\n_ _ 7 _\n_ -3 _ _'), { require: 'pandiagonal' }).grid,
  );
  expect([isPandiagonal(any), any[0][0]]).toEqual([true, 100]);
  for (const n of [7, 8]) {
    const clues = keeping(toRows(magic(n, 'ultramagic')), 0.4, new Random(n));
    const rows = numbersOf(solve(parse(textOf(clues)), { require: 'associative' }).grid);
    expect([isNormalMagic(rows), isAssociative(rows), fits(clues, rows)]).toEqual([true, true, true]);
  }
  expect(solve(parse('16 3 2 13/5 10 11 8/9 6 7 12/4 15 14 _'), { require: 'pandiagonal' }).status).toBe(
    'impossible',
  );
});

test.each([
  [20, 0.5],
  [30, 0.65],
  [60, 0.05],
  [101, 0.5],
])('order %i is completed with a share of %d given', (n, share) => {
  const clues = keeping(toRows(magic(n, 'random', { seed: 1 })), share, new Random(n));
  const { status, grid } = solve(parse(textOf(clues)));
  const rows = numbersOf(grid);
  expect([
    status,
    isNormalMagic(rows),
    clues.every((row, r) => row.every((clue, c) => clue === '_' || clue === rows[r][c])),
  ]).toEqual(['multiple', true, true]);
});

test.each([7, 8, 9, 60])('one clue anywhere has a pandiagonal square of order %i round it', (n) => {
  const rows = Array.from({ length: n }, () => Array(n).fill('_'));
  rows[2][5] = 11;
  const found = numbersOf(solve(parse(textOf(rows)), { require: 'pandiagonal' }).grid);
  expect([isNormalMagic(found), isPandiagonal(found), found[2][5]]).toEqual([true, true, 11]);
});

test('a requirement with too many blanks for an exact search gives up, and claims nothing', () => {
  expect(solve(parse(blank(51).replace('_', '7')), { require: 'associative', count: true })).toMatchObject({
    status: 'gave-up',
    countIsLowerBound: true,
  });
});

test('the local search only ever pauses on a puzzle that has no solution', () => {
  const clues = Uint32Array.of(0, 0, 0, 0, 4, 0, 0, 0, 0);
  const search = localSearch(3, clues, [1, 2, 3, 5, 6, 7, 8, 9], new Random(1));
  expect(Array.from({ length: 200 }, () => search.next()).filter(({ done, value }) => done || value)).toEqual(
    [],
  );
});
