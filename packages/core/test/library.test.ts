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
