// A large table of bare digits has a reader and a storage of its own. The general ones are their oracle.
import { english } from '@magic-square/words';
import { expect, test } from 'vitest';
import { examine, reportOf } from '../src/check/index.js';
import { textRows } from '../src/grid.js';
import { magic, methodIds, rotate, rowsOf } from '../src/index.js';
import { Random } from '../src/random.js';
import { plainTable, readQuestion } from '../src/text/index.js';

const written = (rows, separator = ',', ending = '\n') =>
  rows.map((row) => row.join(separator) + ending).join('');

/** A fence changes no meaning, and is more than a plain table. */
const generally = (text) => readQuestion(`\`\`\`\n${text}\n\`\`\``);

function outcomeOf(read) {
  try {
    return read().map(({ grid }) => textRows(grid));
  } catch (error) {
    return error.code;
  }
}

const ROWS = rowsOf(magic(31));
const CSV = written(ROWS);

test.each([
  ['commas', CSV],
  ['no last newline', CSV.trimEnd()],
  ['a byte order mark, CRLF and blank lines after', `\ufeff${written(ROWS, ';', '\r\n')}\r\n\r\n`],
  ['a tab after every number', written(ROWS, '\t', '\t\n')],
  ['a comma and a space', written(ROWS, ', ')],
  [
    'aligned columns',
    written(
      ROWS.map((row) => row.map((value) => `${value}`.padStart(4))),
      ' ',
    ),
  ],
])('a table with %s is read in one pass', (_, text) => {
  for (const input of [text, new TextEncoder().encode(text)]) expect(rowsOf(plainTable(input))).toEqual(ROWS);
});

test('totals, a second square and long numbers are left to the general reader', () => {
  const sum = ROWS[0].reduce((a, b) => a + b);
  const withTotals = written([...ROWS.map((row) => [...row, sum]), new Array(32).fill(sum)]);
  expect(rowsOf(readQuestion(withTotals)[0].grid)).toEqual(ROWS);
  expect(readQuestion(`${CSV}\n${CSV}`)).toHaveLength(2);
  expect(textRows(readQuestion(`4294967296${CSV}`)[0].grid)[0][0]).toBe(`4294967296${ROWS[0][0]}`);
});

test('one character more, less or other never makes the two readers differ', () => {
  const random = new Random(25);
  let plain = 0;
  for (let i = 0; i < 300; i++) {
    const rows = ROWS.map((row) => row.map((value) => (random.below(3) < i % 4 ? '_' : value)));
    const clean = written(rows, random.pick([',', ' ', '\t', ';']));
    // Most of what can go wrong is at the ends of lines.
    const near = i % 2 ? clean.indexOf('\n', random.below(clean.length)) : random.below(clean.length);
    const at = Math.max(0, near - random.below(2));
    const text =
      clean.slice(0, at) + random.pick(['', ...' ,;\t\r\n07-._x']) + clean.slice(at + random.below(2));
    if (!plainTable(text)) continue;
    plain++;
    expect(outcomeOf(() => readQuestion(text))).toEqual(outcomeOf(() => generally(text)));
  }
  expect(plain).toBeGreaterThan(30);
});

const SPOILERS = {
  nothing: (value) => value,
  'counted from 0': (value) => value - 1,
  'stopped early': (value) => (value > 500 ? 0 : value),
  'one wrong number': (value) => (value === 77 ? 78 : value),
  'a swap': (value) => ({ 5: 600, 600: 5 })[value] ?? value,
  tripled: (value) => 3 * value,
};

test.each([32, 33, 34])('findings at order %i do not depend on how the numbers are stored', (n) => {
  const reportOn = ([question]) => reportOf(examine(question), question, english);
  for (const [i, method] of methodIds(n).entries()) {
    const rows = rowsOf(rotate(magic(n, method, { seed: 1 }), i));
    for (const spoil of i < 3 ? Object.values(SPOILERS) : [SPOILERS.nothing]) {
      const text = written(rows.map((row) => row.map(spoil)));
      expect(reportOn(readQuestion(text)), method).toEqual(reportOn(generally(text)));
    }
  }
});

test('a huge square of letters is refused as it is read, unless one letter marks its blanks', () => {
  const table = (tokens) => `${tokens.repeat(160)}\n`.repeat(320);
  expect(outcomeOf(() => readQuestion(table('a b ')))).toBe('too-large-for-letters');
  expect(readQuestion(table('x X '))[0].grid.n).toBe(320);
});
