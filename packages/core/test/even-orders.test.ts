// Students' programs for the even methods, with a switch for each bug. They share no code with core.
import { expect, test } from 'vitest';
import { check } from '../src/index.js';
import { isMagic } from './oracle.js';
import { run, transposed, WALKS } from './student.js';

const table = (n, valueAt) =>
  Array.from({ length: n }, (_, row) => Array.from({ length: n }, (_, column) => valueAt(row, column)));

const onBlockDiagonal = (row, column) => row % 4 === column % 4 || (row % 4) + (column % 4) === 3;

const doublyEven = (n, { first = 1, flips = onBlockDiagonal, flipped = (v) => n * n + 1 - v }) =>
  table(n, (row, column) => {
    const count = row * n + column + first;
    return flips(row, column, n) ? flipped(count, n) : count;
  });

function strachey(n, { walk = {}, lifts = [0, 2, 3, 1], shift = 1, more = [0, 0], copies }) {
  const [half, k] = [n / 2, (n - 2) / 4];
  const tile = run(half, { ...WALKS.merzirac(half), ...walk });
  const rows = table(n, (row, column) => {
    return (
      tile[row % half][column % half] +
      half * half * lifts[2 * Math.floor(row / half) + Math.floor(column / half)]
    );
  });
  for (let row = 0; row < half; row++) {
    for (let column = 0; column < n; column++) {
      const from = row === k ? shift : 0;
      if ((column < from || column >= from + k + more[0]) && column <= n - k - more[1]) continue;
      const top = rows[row][column];
      rows[row][column] = rows[row + half][column];
      if (!copies) rows[row + half][column] = top;
    }
  }
  return rows;
}

function lux(n, { walk = {}, trades = true, moreL = 0, strokes = {} }) {
  const [half, m] = [n / 2, (n - 2) / 4];
  const visits = run(half, { ...WALKS.merzirac(half), ...walk });
  const letters = table(half, (row) => (row <= m + moreL ? 'L' : row === m + moreL + 1 ? 'U' : 'X'));
  if (trades) [letters[m][m], letters[m + 1][m]] = [letters[m + 1][m], letters[m][m]];
  const shapes = { L: [4, 1, 2, 3], U: [1, 4, 2, 3], X: [1, 4, 3, 2], ...strokes };
  return table(n, (row, column) => {
    const [r, c] = [row >> 1, column >> 1];
    return 4 * (visits[r][c] - 1) + shapes[letters[r][c]][2 * (row % 2) + (column % 2)];
  });
}

const PROGRAMS = { 'doubly-even': doublyEven, strachey, lux };
const stageOf = (rows, options) => check({ n: rows.length, cells: rows.flat() }, options).wrongStage;

const onLongDiagonal = (row, column, n) => row === column || row + column === n - 1;

test.each([
  ['doubly-even', 'complement', [4, 8, 12, 40], { flipped: (v, n) => n * n - v }],
  ['doubly-even', 'complement', [4, 8], { flipped: (v, n) => n + 1 - v }],
  ['doubly-even', 'complement', [4, 8], { flipped: () => 0 }],
  ['doubly-even', 'long-diagonals', [8, 12, 40], { flips: onLongDiagonal }],
  ['doubly-even', 'choice', [4, 8, 12], { flips: (row, column) => row % 4 === column % 4 }],
  ['doubly-even', 'choice', [8, 12], { flips: (row, column) => row < 4 && onBlockDiagonal(row, column) }],
  ['strachey', 'unshifted', [6, 10, 14, 42], { shift: 0 }],
  ['strachey', 'columns', [6, 10, 14], { more: [1, 0] }],
  ['strachey', 'columns', [6, 10, 14], { more: [0, 1] }],
  ['strachey', 'columns', [10, 14], { more: [0, -1] }],
  ['strachey', 'copied', [6, 10], { copies: true }],
  ['lux', 'untraded', [6, 10, 14, 42], { trades: false }],
  ['lux', 'letters', [10, 14], { moreL: 1, trades: false }],
  ['lux', 'stroke', [6, 10], { strokes: { L: [1, 2, 3, 4] } }],
  ['lux', 'stroke', [10, 14], { strokes: { X: [1, 4, 2, 3] } }],
  ['lux', 'blocks', [6, 10, 14], { walk: { fromBlocked: true } }],
])(
  '%s, %s, at orders %j: the cells that differ from the right program are marked',
  (method, fault, orders, bug) => {
    for (const n of orders) {
      const [right, wrong] = [{}, bug].map((each) => PROGRAMS[method](n, each));
      expect(isMagic(right)).toBe(true);
      const cells = wrong.flat().flatMap((value, cell) => (value === right.flat()[cell] ? [] : [cell]));
      // A copy spoils one cell of a pair, and both are marked.
      const marked = fault === 'copied' ? expect.arrayContaining(cells) : cells;
      expect(stageOf(wrong)).toMatchObject({ method, fault, cells: marked });
    }
  },
);

test.each([
  ['doubly-even', 'count', [4, 8], { first: 0, flipped: (v, n) => n * n - v }],
  ['strachey', 'tile', [6, 10, 14], { walk: { fromBlocked: true } }],
  ['strachey', 'tile', [10, 14], { walk: { start: [0, 0] } }],
  ['strachey', 'lift', [6, 10], { lifts: [0, 1, 2, 3] }],
  ['strachey', 'lift', [6, 10], { lifts: [0, 2, 3, 4] }],
])('%s, %s, at orders %j: an early stage is named before the later ones', (method, fault, orders, bug) => {
  for (const n of orders) expect(stageOf(PROGRAMS[method](n, bug))).toMatchObject({ method, fault });
});

test('the other forms that courses teach are known', () => {
  const flipped = (v, n) => n * n - v;
  const isOuter = (index, n) => index < n / 4 || index >= (3 * n) / 4;
  const forms = [
    transposed(doublyEven(8, { flipped })),
    doublyEven(8, { flipped, flips: (row, column) => !onBlockDiagonal(row, column) }),
    doublyEven(12, { flipped, flips: (row, column, n) => isOuter(row, n) === isOuter(column, n) }),
  ];
  expect(forms.map((rows) => stageOf(rows)?.fault)).toEqual(['complement', 'complement', 'complement']);
  // The middle row starts from the quarter's centre, so only the extra column is wrong.
  expect(stageOf(strachey(10, { shift: 2, more: [0, 1] })).cells.map((cell) => cell % 10)).toEqual(
    Array(10).fill(8),
  );
});

test('the stage is told with its fix, and a square that is magic or only counted has none', () => {
  expect(stageOf(doublyEven(4, { flipped: (v) => 16 - v })).text).toMatch(/doubly even.*16 − v.*17 − v/);
  expect(stageOf(strachey(6, { shift: 0 }), { locale: 'es' }).text).toMatch(/Strachey.*fila central/);
  const others = [
    doublyEven(8, {}),
    lux(6, {}),
    ...[4, 6, 8, 10].map((n) => doublyEven(n, { flips: () => false })),
  ];
  expect(others.map((rows) => stageOf(rows))).toEqual(others.map(() => null));
});
