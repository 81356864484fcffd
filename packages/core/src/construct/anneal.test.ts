import { expect, test } from 'vitest';
import { isNormalMagic, toRows } from '../../test/oracle.js';
import { Random } from '../random.js';
import { range } from '../square.js';
import { annealSquare } from './anneal.js';

test.each([3, 4, 5, 6, 7, 8, 9, 10])('anneals normal magic squares of order %i', (n) => {
  for (const seed of range(3)) expect(isNormalMagic(toRows(annealSquare(n, new Random(seed))))).toBe(true);
});

test('the seed alone decides the square', () => {
  expect(annealSquare(6, new Random(1))).toEqual(annealSquare(6, new Random(1)));
  expect(annealSquare(6, new Random(1))).not.toEqual(annealSquare(6, new Random(2)));
});

test('reaches all eight squares of order 3', () => {
  expect(new Set(range(100).map((seed) => annealSquare(3, new Random(seed)).cells.join())).size).toBe(8);
});

test('refuses order 2, where it would never end', () => {
  expect(() => annealSquare(2, new Random(1))).toThrow(RangeError);
});
