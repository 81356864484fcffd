import { checkPrimeSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalPuzzle } from '../../test/coded.js';
import { canonical, isMagic, toRows } from '../../test/oracle.js';
import { swept } from '../../test/sweeps.js';
import { magic } from '../construct/magic.js';
import { famousSquares } from '../famous.js';
import { integerGrid } from '../grid.js';
import { isPrime } from '../prime.js';
import { allCompletions } from '../search/search.js';
import { turned } from '../symmetry.js';
import { parse } from '../text/parse/parse.js';
import { check } from './published.js';

const checked = (text) => check(parse(text));
const misses = (report) => report.failingLines.map(({ name, sum }) => `${name}: ${sum}`);
const famous = (id) => check(famousSquares().find((square) => square.id === id).grid);

test('right diagonals do not make a square magic', () => {
  const report = checked('9 8 3/4 5 6/7 2 1');
  expect(report).toMatchObject({ magic: false, semiMagic: false, normal: true, sum: null });
  expect(misses(report)).toEqual(expect.arrayContaining(['row 1: 20', 'row 3: 10']));
});

test('one wrong diagonal is semi-magic', () => {
  const report = checked('1 6 8/9 2 4/5 7 3');
  expect(report).toMatchObject({ magic: false, semiMagic: true, sum: '15' });
  expect(misses(report)).toEqual(['the main diagonal: 6']);
});

test('arithmetic is exact', () => {
  expect(checked('0.4 0.9 0.2/0.3 0.5 0.7/0.8 0.1 0.6')).toMatchObject({
    magic: true,
    sum: '1.5',
    normal: false,
  });
  expect(checked('4/3 1/6 1\n1/2 5/6 7/6\n2/3 3/2 1/3')).toMatchObject({ magic: true, sum: '5/2' });
  const huge = [8, 1, 6, 3, 5, 7, 4, 9, 2].map((value) => 2n ** 60n + BigInt(value));
  expect(checked(huge.join(' ')).magic).toBe(true);
  expect(checked(huge.with(0, huge[0] + 1n).join(' ')).magic).toBe(false);
});

test('repeats are a finding of their own', () => {
  expect(checked('5 5 5/5 5 5/5 5 5')).toMatchObject({
    magic: true,
    distinct: false,
    normal: false,
    repeated: ['5'],
  });
  expect(famous('sagrada-familia')).toMatchObject({ magic: true, repeated: ['10', '14'], missing: [12, 16] });
});

test("Franklin's square has bent diagonals in place of straight ones", () => {
  const report = famous('franklin');
  expect(report).toMatchObject({ magic: false, semiMagic: true, properties: ['franklin-bent-diagonals'] });
  expect(report.failingLines.map(({ sum }) => sum)).toEqual(['228', '292']);
});

test('all famous squares but two are magic', () => {
  expect(
    famousSquares()
      .filter(({ grid }) => !isMagic(toRows(grid)))
      .map(({ id }) => id),
  ).toEqual(['franklin', 'parker']);
});

test('properties are found where they are known to be', () => {
  expect(famous('khajuraho').properties).toEqual(['pandiagonal', 'most-perfect']);
  expect(famous('pfeffermann').properties).toEqual(['bimagic']);
  expect(famous('trump').properties).toEqual(['bimagic', 'trimagic']);
  expect(checked('17 89 71/113 59 5/47 29 101').properties).toEqual(['associative', 'all-prime']);
  expect(checked('1 15 22 18 9/23 19 6 5 12/10 2 13 24 16/14 21 20 7 3/17 8 4 11 25').properties).toContain(
    'ultramagic',
  );
  expect(check(magic(10, 'bordered')).properties).toEqual(['bordered']);
  expect(check(magic(12, 'most-perfect')).properties).toContain('most-perfect');
  expect(check(magic(6)).properties).toEqual([]);
});

test('order 4 has 880 squares, 48 of them pandiagonal and 48 associative', () => {
  const all = [...allCompletions(normalPuzzle(4))].filter(Boolean).map((cells) => ({ n: 4, cells }));
  const reports = [...new Map(all.map((square) => [canonical(toRows(square)), square])).values()].map(check);
  const having = (property) => reports.filter(({ properties }) => properties.includes(property)).length;
  expect([
    all.length,
    reports.length,
    having('pandiagonal'),
    having('associative'),
    having('ultramagic'),
  ]).toEqual([7040, 880, 48, 48, 0]);
});

test('known squares are recognised in every orientation', () => {
  const orientations = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (symmetry) => check(turned(magic(6, 'lux'), symmetry)).matches,
  );
  expect(orientations.flat().map(({ name }) => name)).toEqual(Array(8).fill('lux'));
  expect(checked('6 1 8/7 5 3/2 9 4').matches).toContainEqual({
    kind: 'famous',
    name: 'Lo Shu',
    orientation: 'rotated',
  });
  expect(checked('2 9 4/7 5 3/6 1 8').matches).toContainEqual({
    kind: 'famous',
    name: 'Lo Shu',
    orientation: 'reflected',
  });
});

test('one changed cell or one swap is named', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 7 }),
      fc.nat(),
      fc.nat(),
      fc.nat(20),
      (n, first, second, change) => {
        const values = [...magic(n).cells];
        const [a, b] = [first % n ** 2, second % n ** 2];
        const changed = check(integerGrid(n, values.with(a, values[a] + change + 1)));
        expect(changed.repair).toMatchObject({
          cells: [a],
          text: expect.stringContaining(`to ${values[a]}.`),
        });

        fc.pre(a !== b);
        const broken = values.with(a, values[b]).with(b, values[a]);
        const [x, y] = check(integerGrid(n, broken)).repair.cells;
        expect(isMagic(toRows({ n, cells: broken.with(x, broken[y]).with(y, broken[x]) }))).toBe(true);
      },
    ),
    { seed: 1, numRuns: swept({ sample: 40, whole: 300 }) },
  );
  expect(checked('1 2 3/4 5 6/7 8 9').repair).toBeNull();
});

test('a blank is refused, by its place', () => {
  expect(() => checked('8 1 6/3 _ 7/4 9 2')).toThrow(/Row 2, column 2 is blank/);
});

test('primes: 1,229 below 10,000, and no strong pseudoprime', () => {
  expect(Array.from({ length: 10_000 }, (_, i) => BigInt(i)).filter(isPrime)).toHaveLength(1229);
  expect([2n ** 89n - 1n, 3825123056546413051n].map(isPrime)).toEqual([true, false]);
});

test('too many large primes are said to be untested, unless an early one is not prime', () => {
  const primes = [];
  for (let value = 10n ** 99n + 1n; primes.length < 400; value += 2n)
    if (checkPrimeSync(value, { checks: 1 })) primes.push(value);
  const report = (values) => check(parse(values.join(' ')));
  expect(report(primes)).toMatchObject({ properties: [], untested: ['all-prime'] });
  expect(report(primes.slice(0, 9))).toMatchObject({ properties: ['all-prime'], untested: [] });
  expect(report([9n, ...primes.slice(1)])).toMatchObject({ properties: [], untested: [] });
});

test('repeats are told apart in letters, and in numbers that share their lowest 64 bits', () => {
  expect(checked('x x+1 x+2/x+1 2x x+2/x+2 y x').repeated).toEqual(['x+1', 'x+2', 'x']);
  const shifted = (values) => values.map((value) => BigInt(value) << 64n).join(' ');
  expect(checked(`${shifted([8, 1, 6, 3, 5, 7, 4, 9, 2])}\nNo repeats.`).right).toBe(true);
  expect(checked(`${shifted([4, 6, 5, 6, 5, 4, 5, 4, 6])}\nNo repeats.`)).toMatchObject({
    magic: true,
    right: false,
  });
});
