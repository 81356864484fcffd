import { expect, test } from 'vitest';
import { magic } from './construct/magic.js';
import { methodNamed } from './construct/methods.js';
import { famousSquares } from './famous.js';
import { groupsAgree, groupsOf } from './patterns.js';

const ALL = ['pandiagonal', 'associative', 'bent-diagonals', 'half-lines', 'blocks', 'diagonal-pairs'];

test.each(ALL)('the groups of %s are all different, and cover the square evenly', (pattern) => {
  const groups = groupsOf(8, pattern);
  const times = Array.from(
    { length: 64 },
    (_, cell) => groups.filter((group) => group.includes(cell)).length,
  );
  expect([new Set(times).size, new Set(groups.map((group) => `${group.toSorted()}`)).size]).toEqual([
    1,
    groups.length,
  ]);
});

test.each([
  ['durer', ['associative']],
  ['khajuraho', ['pandiagonal', 'blocks', 'diagonal-pairs']],
  ['franklin', ['bent-diagonals', 'half-lines', 'blocks']],
])('the %s square has the patterns that it is known for', (id, known) => {
  const { grid } = famousSquares().find((square) => square.id === id);
  expect(ALL.filter((pattern) => groupsAgree(grid, pattern, (a, b) => a + b))).toEqual(known);
});

test.each([
  ['pandiagonal', 'doubly-even'],
  ['most-perfect', 'ultramagic'],
  ['associative', 'most-perfect'],
  ['ultramagic', 'doubly-even'],
  ['franklin', 'most-perfect'],
])('the guarantee of %s refuses a %s square', (method, other) => {
  const { verified } = methodNamed(method).guarantee;
  expect([verified(magic(8, method))?.value, verified(magic(8, other))]).toEqual([260n, undefined]);
});
