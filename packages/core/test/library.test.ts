// The library as a program that holds plain arrays uses it.
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { isNormalMagic } from './oracle.js';

const { check, complement, formatText, magic, multiply, rotate, rowsOf, solutions, solve, verify } = library;
const rows = (text) => JSON.parse(text);
const LO_SHU = rows('[[8, 1, 6], [3, 5, 7], [4, 9, 2]]');

test('rows go wherever a square does, and come back as rows', () => {
  expect([check(LO_SHU).sum, verify(LO_SHU), formatText(LO_SHU, 'csv')]).toEqual([
    '15',
    true,
    '8,1,6\n3,5,7\n4,9,2\n',
  ]);
  expect(rotate(LO_SHU)).toEqual(rows('[[4, 3, 8], [9, 5, 1], [2, 7, 6]]'));
  expect(complement(LO_SHU)).toEqual(rows('[[2, 9, 4], [7, 5, 3], [6, 1, 8]]'));
  expect([multiply(LO_SHU, LO_SHU), rowsOf(magic(7, 'horse'))].map(isNormalMagic)).toEqual([true, true]);
  expect([...solutions(rows('[[8, 1, null], [null, null, null], [null, null, null]]'))]).toEqual([LO_SHU]);
});

test('numbers stay exact', () => {
  expect(solve(rows('[[0.8, null, 0.6], [null, 0.5, null], [null, null, null]]')).rows).toEqual(
    LO_SHU.map((row) => row.map((value) => value / 10)),
  );
  expect(solve(rows('[["8/3", null, 2], [null, "5/3", null], [null, null, null]]')).rows[0]).toEqual([
    '8/3',
    '1/3',
    2,
  ]);
  expect(rowsOf([[2n ** 60n]])).toEqual([['1152921504606846976']]);
  // In 32 bits this would be 8 again.
  expect(verify([[8 + 2 ** 32, 1, 6], LO_SHU[1], LO_SHU[2]])).toBe(false);
});

test.each([
  [[], 'no-square'],
  [[8, 1, 6], 'no-square'],
  [[LO_SHU[0], [3, 5], LO_SHU[2]], 'ragged-row'],
  [LO_SHU.slice(1), 'not-square'],
  [[[Number.NaN]], 'not-a-number'],
  [[['eight']], 'not-a-number'],
])('%j is refused as %s', (square, code) => {
  expect(() => check(square)).toThrow(expect.objectContaining({ name: 'InputError', code }));
});

test('every result goes into JSON, with its bigints as strings', () => {
  const { cube, explain, generate, parse } = library;
  const puzzle = parse('Use the numbers 1 to 9. The sum is 15.\n8 _ _\n_ _ 7\n_ x _');
  const [withSum] = generate({ n: 3, sum: 18 });
  const [withProduct] = generate({ n: 3, method: 'multiplicative' });
  const solved = solve(puzzle);
  const grids = [puzzle, solved.grid, ...solutions(puzzle), withSum.square, rotate(solved.grid)];
  const others = [solved, withSum, withProduct, explain({ n: 3 }), check(LO_SHU), magic(3), cube(3)];
  for (const result of [...grids, ...others]) {
    // As a program did before there was a `toJSON`.
    const byHand = (_, value) => (typeof value === 'bigint' ? `${value}` : value);
    expect(JSON.stringify(result)).toBe(JSON.stringify(structuredClone(result), byHand));
  }
  expect(JSON.parse(JSON.stringify(solved))).toMatchObject({ rows: LO_SHU, grid: { denominator: '1' } });
  expect(() => check(JSON.parse(JSON.stringify(solved.grid)))).toThrow('rowsOf');
});

test('magic refuses in its caller’s language', () => {
  const messageOf = (call) => {
    try {
      call();
    } catch (error) {
      return error.message;
    }
  };
  const requests = [
    { n: 2 },
    { n: 1.5 },
    { n: 99999 },
    { n: 4, method: 'horse' },
    { n: 5, method: 'hose' },
    { n: 5, method: 'prime' },
    { n: 5, step: 'sideways' },
    { n: 5, step: [0, 0] },
    { n: 5, method: 'horse', start: [9, 9] },
    { n: 5, method: 'horse', direction: 'inwards' },
    { n: 5, method: 'random', seed: -1.5 },
    { n: 4, start: [1, 1] },
  ];
  for (const { n, method, ...options } of requests) {
    const message = messageOf(() => magic(n, method, { ...options, locale: 'zh' }));
    expect(message, JSON.stringify({ n, method, options })).toMatch(/\p{sc=Han}/u);
  }
});

test('a sum may be a plain number', () => {
  const [{ square }] = library.generate({ n: 3, sum: 18 });
  expect(check(square).sum).toBe('18');
  expect(() => library.generate({ n: 3, sum: 1.5 })).toThrow(expect.objectContaining({ code: 'not-whole' }));
  expect(solve(rows('[[8, 1, null], [null, null, null], [null, null, null]]'), { sum: 15 }).rows).toEqual(
    LO_SHU,
  );
});

test('a square is printed as it is, though it holds other numbers than 1 to n²', () => {
  const failed = library.explain({ n: 3, step: [1, 1], break: [1, 1] }).square;
  expect(JSON.parse(formatText(failed, 'json')).rows).toEqual(rows('[[0, 1, 0], [0, 0, 2], [3, 0, 0]]'));
  const tenfold = { n: 3, cells: magic(3).cells.map((value) => 10 * value) };
  expect(formatText(tenfold)).toBe('80 10 60\n30 50 70\n40 90 20\n');
});

test('rows may be typed arrays, and anything else that is no square says what to give', () => {
  expect(check(LO_SHU.map((row) => Int32Array.from(row))).magic).toBe(true);
  for (const other of [JSON.parse(JSON.stringify(magic(3))), '8 1 6 / 3 5 7 / 4 9 2', library.cube(3), null])
    expect(() => check(other)).toThrow('array of rows');
  expect(() => magic(4, 'auto', { sum: 100 })).toThrow('generate');
});
