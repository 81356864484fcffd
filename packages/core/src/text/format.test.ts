import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toRows } from '../../test/oracle.js';
import { formatBuilt } from '../construct/describe.js';
import { buildSquares } from '../construct/generate.js';
import { magic } from '../construct/magic.js';
import { ByteWriter } from './bytes.js';
import { formatFixed, formatJudge, formatText } from './format.js';

const decode = (bytes) => new TextDecoder().decode(bytes);

test.each([
  ['text', '8 1 6\n3 5 7\n4 9 2\n'],
  ['csv', '8,1,6\n3,5,7\n4,9,2\n'],
  ['tsv', '8\t1\t6\n3\t5\t7\n4\t9\t2\n'],
  ['markdown', '|   |   |   |\n|--:|--:|--:|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n'],
  ['latex', '\\begin{array}{rrr}\n8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2\n\\end{array}\n'],
  ['json', '{"n":3,"rows":[[8,1,6],[3,5,7],[4,9,2]]}\n'],
])('%s', (name, expected) => {
  expect(formatText(magic(3), name)).toBe(expected);
});

test.each([1, 4, 10, 32, 100, 317, 1001])('every layout of order %i equals the obvious code', (n) => {
  const square = magic(n);
  const obvious = (width, separator, start = '') =>
    toRows(square)
      .map((row) => `${start}${row.map((value) => `${value}`.padStart(width)).join(separator)}\n`)
      .join('');
  const width = `${n * n}`.length;
  expect(formatText(square)).toBe(obvious(width, ' '));
  expect(decode(formatJudge(square, 'batch'))).toBe(obvious(0, ' '));
  expect(decode(formatJudge(square, 'sicily'))).toBe(
    `n=${n}, sum=${(n ** 3 + n) / 2}\n${obvious(width, ' ', ' ')}`,
  );
  expect(decode(formatFixed(square, 11))).toBe(obvious(11, ''));
});

test('the byte writer agrees with padStart up to eight digits', () => {
  const value = fc
    .integer({ min: 1, max: 8 })
    .chain((digits) => fc.integer({ min: 1, max: 10 ** digits - 1 }));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.constantFrom(0, 8, 12), (values, width) => {
      const writer = new ByteWriter(values.length * 15, 99_999_999);
      writer.numbers(Uint32Array.from(values), width, ' | ');
      expect(decode(writer.finish())).toBe(values.map((each) => `${each}`.padStart(width)).join(' | '));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('JSON carries what reproduces the square', () => {
  const [built] = buildSquares({ n: 7, method: 'horse', seed: 5 });
  const { start, direction, rows, ...rest } = JSON.parse(decode(formatBuilt(built, 'json')));
  expect(rest).toEqual({ n: 7, method: 'horse', sum: 175, seed: 5 });
  expect(toRows(magic(7, 'horse', { start: { row: start[0], column: start[1] }, direction }))).toEqual(rows);
});

test('a width that would break the columns is refused', () => {
  expect(() => formatFixed(magic(11), 2)).toThrow(/from 3/);
});
