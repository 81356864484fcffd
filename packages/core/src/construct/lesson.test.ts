import { describe, expect, test } from 'vitest';
import { isNormalMagic, isPandiagonal, toRows, total } from '../../test/oracle.js';
import { range } from '../square.js';
import { lessonFor } from './lesson.js';
import { magic } from './magic.js';
import { METHODS } from './methods.js';
import { explain } from './published.js';

test.each(METHODS.filter(({ id }) => !['trimagic', 'prime', 'multiplicative'].includes(id)))(
  'the steps of $id end in the square that it builds',
  ({ id, orders: { include } }) => {
    const orders = range(16).filter((n) => n > 0 && include(n));
    expect(orders).not.toEqual([]);
    for (const n of orders) {
      expect(explain({ n, method: id, seed: n }).steps.at(-1).cells, `order ${n}`).toEqual([
        ...magic(n, id, { seed: n }).cells,
      ]);
    }
  },
);

test('a walk tells steps, wraps and breaks apart', () => {
  const { steps } = explain({ n: 5, method: 'merzirac' });
  expect(steps.slice(0, 6).map(({ kind }) => kind)).toEqual([
    'stage',
    'wrap',
    'step',
    'wrap',
    'step',
    'break',
  ]);
  expect(steps[5]).toMatchObject({
    text: 'The cell up and to the right is taken by 1, so 6 goes below 5.',
    arrows: [{ from: 6, to: 11 }],
    blocked: 2,
  });
});

test('even orders come in their own stages', () => {
  const stages = (n) =>
    explain({ n })
      .steps.filter(({ kind }) => kind === 'stage')
      .map(({ text }) => text.split(' ')[0]);
  expect(stages(8)).toEqual(['Count', 'Mark', 'Complement']);
  expect(stages(10)).toEqual(['Tile', 'Add', 'Swap']);
});

test('beyond 15 it names an order that it covers', () => {
  expect(() => explain({ n: 18, method: 'lux' })).toThrow(/up to 15.*order 14/);
});

// These tellers read their cells off the finished square, so the test above cannot catch a wrong instruction.
describe('a pupil who does only what the steps say gets a magic square', () => {
  const blank = (n) => range(n).map(() => Array(n).fill(null));
  const expectSquare = (rows, n, method) => {
    expect(isNormalMagic(rows)).toBe(true);
    expect(rows).toEqual(toRows(magic(n, method)));
  };

  test.each([6, 10, 14])('lux, order %i', (n) => {
    const [labelling, ...fills] = lessonFor({ n, method: 'lux' }).steps;
    const [rows, half] = [blank(n), n / 2];
    const shapes = { L: [1, 2, 3, 0], U: [0, 2, 3, 1], X: [0, 3, 2, 1] };
    let [row, column] = [0, (half - 1) / 2];
    for (const { reachedBy, from, letter, corners } of fills.map(({ fact }) => fact)) {
      const [down, right] = { stage: [0, 0], step: [-1, 1], wrap: [-1, 1], break: [1, 0] }[reachedBy];
      if (right) expect(reachedBy === 'wrap').toBe(row === 0 || column === half - 1);
      [row, column] = [(row + down + half) % half, (column + right) % half];
      expect([letter, corners]).toEqual([labelling.cells[2 * row * n + 2 * column], shapes[letter]]);
      for (const [i, corner] of corners.entries())
        rows[2 * row + (corner >> 1)][2 * column + (corner & 1)] = from + i;
    }
    expectSquare(rows, n, 'lux');
  });

  test.each([5, 6, 8, 9, 14, 15])('bordered, order %i', (n) => {
    const [core, ...rings] = lessonFor({ n, method: 'bordered' }).steps;
    const rows = toRows({ n, cells: core.cells });
    const inner = core.cells.filter(Boolean).map((value) => value - core.fact.from + 1);
    expect([isNormalMagic(toRows({ n: core.fact.order, cells: inner })), inner.length]).toEqual([
      true,
      core.fact.to - core.fact.from + 1,
    ]);
    let ring;
    for (const { fact } of rings) {
      if (fact.code === 'start-ring') {
        ring = fact;
        continue;
      }
      expect(fact.value >= ring.from && fact.value <= ring.to).toBe(true);
      const across = (i) => (Math.abs(2 * i - (n - 1)) === ring.order - 1 ? n - 1 - i : i);
      const [row, column] = [fact.at.row - 1, fact.at.column - 1];
      rows[row][column] = fact.value;
      rows[across(row)][across(column)] = fact.pair - fact.value;
    }
    expectSquare(rows, n, 'bordered');
  });

  test.each([9, 12, 15])('composite, order %i', (n) => {
    const [numbering, first, ...later] = lessonFor({ n, method: 'composite' }).steps;
    const { side, order } = numbering.fact;
    const numbers = toRows({ n: order, cells: numbering.cells.filter(Boolean) });
    const firstBlock = toRows({ n: side, cells: first.marked.map((cell) => first.cells[cell]) });
    expect([numbers, firstBlock].map(isNormalMagic)).toEqual([true, true]);
    const lifts = { 1: 0 };
    for (const { fact } of later) lifts[fact.block] = lifts[fact.block - 1] + fact.by;
    const valueAt = (row, column) =>
      firstBlock[row % side][column % side] +
      lifts[numbers[Math.floor(row / side)][Math.floor(column / side)]];
    expectSquare(
      range(n).map((row) => range(n).map((column) => valueAt(row, column))),
      n,
      'composite',
    );
  });
});

test.each([
  ['pandiagonal', isPandiagonal],
  ['random', isNormalMagic],
])('%s has no steps to follow, and what it promises instead is true', (method, holds) => {
  for (const n of [4, 5, 9, 12]) {
    const [{ fact, cells }] = lessonFor({ n, method, seed: n }).steps;
    const rows = toRows({ n, cells });
    expect([fact.code.includes(method), holds(rows), fact.sum]).toEqual([
      method === 'pandiagonal',
      true,
      total(rows[0]),
    ]);
  }
});
