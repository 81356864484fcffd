import { expect, test } from 'vitest';
import { isNormalMagic, toRows } from '../../../test/oracle.js';
import { Random } from '../../random.js';
import { range } from '../../square.js';
import { afterTap, BUILD_CHOICES, cellsBuilt, cellsOffered, startBuild } from './build.js';

/** 1 to 5 of the Siamese 5×5 square, counted row by row from 0. */
const FIRST_LAP = [2, 23, 19, 10, 6];

const upTo = (placed) =>
  FIRST_LAP.slice(1, placed).reduce(
    (build, cell, i) => afterTap(build, i + 2, cell),
    startBuild({ method: 'merzirac', n: 5 }, 0, new Random(1)),
  );

test.each([
  [1, 7, 'needless-break'],
  [1, 3, 'no-wrap'],
  [2, 18, 'half-a-move'],
  [2, 17, 'wrong-way'],
  [2, 10, 'other-cell'],
  [5, 2, 'missed-break'],
  [5, 7, 'break-from-blocked-cell'],
  [5, 11, undefined],
])('after %i, a tap on cell %i is %s', (placed, cell, slip) => {
  const build = afterTap(upTo(placed), placed + 1, cell);
  expect([build.latest?.slip, build.placed]).toEqual([slip, slip ? placed : placed + 1]);
});

test('the cells on offer are the right one and those that slips lead to', () => {
  const slips = cellsOffered(upTo(5)).map((cell) => afterTap(upTo(5), 6, cell).latest?.slip ?? 'right');
  expect([slips.length, slips.filter((slip) => slip === 'right').length]).toEqual([4, 1]);
  expect(slips).not.toContain('other-cell');
});

test('a second tap, or one on an old copy, is no slip', () => {
  expect([afterTap(upTo(3), 3, 19), afterTap(upTo(3), 4, 19), afterTap(upTo(3), 2, 0)]).toEqual(
    Array(3).fill(upTo(3)),
  );
});

test('a right tap counts on an old copy too', () => {
  expect(afterTap(upTo(3), 3, 10)).toEqual(upTo(4));
});

test('every choice, however it is turned, ends in a magic square', () => {
  for (const choice of BUILD_CHOICES) {
    for (const turn of range(8)) {
      const { n } = choice;
      let build = startBuild(choice, turn, new Random(turn));
      for (let value = 2; value <= n * n; value++) {
        const offered = cellsOffered(build);
        expect(offered.filter((cell) => cellsBuilt(build)[cell] > 0)).toEqual([]);
        build = offered.map((cell) => afterTap(build, value, cell)).find(({ placed }) => placed === value);
      }
      expect(isNormalMagic(toRows({ n, cells: cellsBuilt(build) }))).toBe(true);
    }
  }
});
