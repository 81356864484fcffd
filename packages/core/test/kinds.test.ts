// The special kinds, each judged by its definition alone.
import { describe, expect, test } from 'vitest';
import { buildSquares, formatBuilt } from '../src/construct/index.js';
import {
  check,
  complement,
  cube,
  explain,
  generate,
  magic,
  methodIds,
  multiply,
  parse,
  reflect,
  rotate,
  standardise,
  textRows,
} from '../src/index.js';
import {
  allLines,
  canonical,
  isMagic,
  isNormalMagic,
  isPandiagonal,
  readRows,
  toRows,
  total,
} from './oracle.js';
import { swept } from './sweeps.js';

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const built = (n, method) => [...generate({ n, method })][0];

const isMagicAt = (power) => (rows) => isMagic(rows.map((row) => row.map((value) => BigInt(value) ** power)));
const isAssociative = (rows) =>
  rows.flat().every((value, i, all) => value + all.at(-1 - i) === all.length + 1);
const transposed = (rows) => rows.map((_, column) => rows.map((row) => row[column]));

function isFranklin(square) {
  const [n, sum] = [square.length, total(square[0])];
  return [square, transposed(square)].every((rows) =>
    rows.every((row, r) => {
      const bent = (side) => total(rows.map((each, i) => each[(r + n + side * Math.min(i, n - 1 - i)) % n]));
      const blocks = row.map((_, c) =>
        total([row, rows[(r + 1) % n]].flatMap((each) => [each[c], each[(c + 1) % n]])),
      );
      return [
        bent(1),
        bent(-1),
        2 * total(row.slice(n / 2)),
        ...blocks.map((block) => (block * n) / 4),
      ].every((each) => each === sum);
    }),
  );
}

test.each([
  ['bimagic', [1, 8, 9, 16, 25, 32, 49, 64, 72, 81], [isMagicAt(2n)]],
  ['trimagic', [32], [isMagicAt(2n), isMagicAt(3n)]],
  ['franklin', upTo(100).filter((n) => n % 8 === 0), [isFranklin, isPandiagonal]],
  ['associative', upTo(100).filter((n) => n % 4 !== 2), [isAssociative]],
  ['ultramagic', upTo(100).filter((n) => n % 4 !== 2 && n !== 3 && n !== 4), [isAssociative, isPandiagonal]],
])('%s is what it claims, at each of its orders up to 100', (method, orders, tests) => {
  expect(upTo(100).filter((n) => methodIds(n).includes(method))).toEqual(orders);
  expect(
    orders.filter((n) => ![isNormalMagic, ...tests].every((holds) => holds(toRows(magic(n, method))))),
  ).toEqual([]);
  expect(tests.every((holds) => holds(toRows(magic(orders.at(-1), 'bordered'))))).toBe(false);
});

test('prime squares of order 3 to 30 hold different primes, with the smallest sums of OEIS A164843', () => {
  const isPrime = (value) =>
    upTo(Math.floor(Math.sqrt(value))).filter((each) => value % each === 0).length === 1 && value > 1;
  const sums = upTo(30)
    .slice(2)
    .map((n) => {
      const { square, sum } = built(n, 'prime');
      const rows = textRows(square).map((row) => row.map(Number));
      expect([isMagic(rows), new Set(rows.flat().filter(isPrime)).size, total(rows[0])]).toEqual([
        true,
        n * n,
        Number(sum),
      ]);
      return Number(sum);
    });
  expect(sums.slice(0, 10)).toEqual([177, 120, 233, 432, 733, 1154, 1731, 2470, 3417, 4584]);
});

test('multiplicative squares of order 3 to 100 hold different numbers with one product', () => {
  const products = upTo(100)
    .slice(2)
    .map((n) => {
      const { square, product, sum } = built(n, 'multiplicative');
      const rows = toRows(square);
      expect([
        allLines(rows).every((line) => line.reduce((a, b) => a * b) === product),
        new Set(rows.flat().map(String)).size,
        sum,
      ]).toEqual([true, n * n, undefined]);
      return product;
    });
  expect(products.slice(0, 2)).toEqual([216n, 5040n]);
});

test.each([
  [() => magic(5, 'bimagic'), 'No bimagic square of order 5 exists. Try order 8.'],
  [() => magic(12, 'bimagic'), /cannot build.*may exist.*order 9 or 16/],
  [() => magic(12, 'trimagic'), /cannot build.*order 32\.$/],
  [() => magic(12, 'franklin'), /No franklin.*order 8 or 16/],
  [() => magic(20, 'franklin'), /cannot build.*order 16 or 24/],
  [() => magic(4, 'ultramagic'), /No ultramagic.*order 5\./],
  [() => built(31, 'prime'), /cannot build.*order 30\./],
  [() => magic(3, 'prime'), 'own numbers'],
  [() => generate({ n: 3, method: 'prime', sum: 300n }), 'takes no sum'],
  [() => explain({ n: 3, method: 'multiplicative' }), 'no steps'],
  [() => explain({ n: 32, method: 'trimagic' }), 'no square so small'],
  [() => cube(2), 'No magic cube of order 2'],
  [() => cube(101), '3 to 100'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(message);
});

test.each([upTo(40).slice(2), upTo(70).slice(40), upTo(100).slice(70)].map((orders) => [orders[0], orders]))(
  'cubes from order %i are magic',
  (_, orders) => {
    for (const n of swept({ sample: orders.slice(-4), whole: orders })) {
      const { layers, sum } = cube(n);
      const flat = new Uint32Array(n ** 3);
      for (const [i, layer] of layers.entries()) flat.set(layer, i * n * n);
      const sums = new Set();
      const walk = (start, stride) => {
        let reached = 0;
        for (let i = 0; i < n; i++) reached += flat[start + i * stride];
        sums.add(reached);
      };
      for (let i = 0; i < n * n; i++) {
        walk(i * n, 1);
        walk(i, n * n);
        walk(Math.floor(i / n) * n * n + (i % n), n);
      }
      for (const [row, column] of [
        [0, 0],
        [0, n - 1],
        [n - 1, 0],
        [n - 1, n - 1],
      ])
        walk(row * n + column, n * n + (row ? -n : n) + (column ? -1 : 1));
      expect([[...sums], flat.sort().every((value, i) => value === i + 1)]).toEqual([[sum], true]);
    }
  },
);

describe('check', () => {
  const found = (text) => check(parse(text)).properties;

  test.each([
    ['antimagic', '2 15 5 13/16 3 7 12/9 8 14 1/6 4 11 10', '1 2 3/8 9 4/7 6 5'],
    ['heterosquare', '1 2 3/8 9 4/7 6 5', '1 2 3/4 5 6/7 8 9'],
    [
      'knights-tour',
      '1 14 9 20 3/24 19 2 15 10/13 8 25 4 21/18 23 6 11 16/7 12 17 22 5',
      '1 14 9 20 3/24 19 2 15 10/13 8 22 4 21/18 23 6 11 16/7 12 17 25 5',
    ],
    [
      'add-multiply',
      // Walter Horner's, of 1955.
      '162 207 51 26 133 120 116 25/105 152 100 29 138 243 39 34/92 27 91 136 45 38 150 261/57 30 174 225 108 23 119 104/58 75 171 90 17 52 216 161/13 68 184 189 50 87 135 114/200 203 15 76 117 102 46 81/153 78 54 69 232 175 19 60',
      '2 9 12/36 6 1/3 4 18',
    ],
  ])('finds %s', (property, having, lacking) => {
    expect([found(having).includes(property), found(lacking).includes(property)]).toEqual([true, false]);
  });

  test("gives Frénicle's form of a magic square only", () => {
    expect([check(magic(3)).frenicle.join(' '), check(parse('1 2/3 4')).frenicle]).toEqual([
      '2,7,6 9,5,1 4,3,8',
      null,
    ]);
  });
});

describe('transforming', () => {
  const text = (table) => textRows(table).join(' ');
  const grid = parse('1 2\n3 _');

  test('turns and mirrors', () => {
    expect([1, 2, -1, 4].map((turns) => text(rotate(grid, turns)))).toEqual([
      '3,1 _,2',
      '_,3 2,1',
      '2,_ 1,3',
      '1,2 3,_',
    ]);
    expect(
      ['left-right', 'top-bottom', 'diagonal', 'antidiagonal'].map((axis) => text(reflect(grid, axis))),
    ).toEqual(['2,1 _,3', '3,_ 1,2', '1,3 2,_', '_,2 3,1']);
    expect(() => complement(grid)).toThrow('is blank');
  });

  test('complements and multiplies any numbers', () => {
    expect([text(complement(magic(3))), text(complement(parse('0.5 -1\n2 3')))]).toEqual([
      '2,9,4 7,5,3 6,1,8',
      '1.5,3 0,-1',
    ]);
    expect(isNormalMagic(toRows(multiply(magic(4), magic(3))))).toBe(true);
    const halves = parse('4 0.5 3/1.5 2.5 3.5/2 4.5 1'.replaceAll('/', '\n'));
    expect(
      isMagic(
        readRows(
          textRows(multiply(halves, halves))
            .map((row) => row.join(' '))
            .join('\n'),
        ),
      ),
    ).toBe(true);
  });

  test('every orientation has the same standard form, with the least corner first', () => {
    for (const seed of upTo(20)) {
      const square = magic(5, 'random', { seed });
      const rows = toRows(standardise(square));
      expect([canonical(rows), rows[0][0], rows[0][1] < rows[1][0]]).toEqual([
        canonical(toRows(square)),
        Math.min(rows[0][0], rows[0][4], rows[4][0], rows[4][4]),
        true,
      ]);
    }
  });
});

test.each(['prime', 'bimagic', 'multiplicative'])(
  'the JSON of a %s square is read back with nothing left over',
  (method) => {
    const [square] = buildSquares({ n: 8, method });
    expect(check(parse(formatBuilt(square, 'json')))).toMatchObject({ unused: [], notes: [] });
  },
);
