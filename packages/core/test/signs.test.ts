import { expect, test } from 'vitest';
import { parse, rowsOf, solve } from '../src/index.js';

const CELLS = [-3, null, 1, null, 0, -2, null, -4, null];

test.each(['负', 'minus ', 'Menos ', 'negative '])('"%s" before any cell is its sign', (word) => {
  for (let turn = 0; turn < 9; turn++) {
    const cells = CELLS.map((_, i) => CELLS[(i + turn) % 9]);
    const rows = [0, 3, 6].map((at) => cells.slice(at, at + 3));
    const typed = rows.map((row) => row.map((cell) => `${cell ?? '_'}`.replace('-', word)));
    for (const [gap, rowBreak] of [
      [' ', '\n'],
      [', ', '\n'],
      [' ', ' / '],
      ['\t', '\n'],
    ]) {
      const text = typed.map((row) => row.join(gap)).join(rowBreak);
      expect(rowsOf(parse(text)), text).toEqual(rows);
      expect(rowsOf(parse(`Please solve this: ${text}`)), text).toEqual(rows);
    }
  }
});

test('elsewhere it is a word, and is quoted if it is not understood', () => {
  expect(solve(parse('Usa al menos 3 pares.\n8 _ 6\n_ 5 _\n4 _ _')).unused.join()).toContain('al menos 3');
});
