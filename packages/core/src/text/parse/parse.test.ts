import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { swept } from '../../../test/sweeps.js';
import { formatBuilt } from '../../construct/describe.js';
import { buildSquares } from '../../construct/generate.js';
import { magic } from '../../construct/magic.js';
import { InputError } from '../../errors.js';
import { gridFrom, textRows } from '../../grid.js';
import { format, formatFixed, formatJudge, TEXT_FORMATS } from '../format.js';
import { parseNumber } from './number.js';
import { parse } from './parse.js';
import { parsePosition } from './position.js';

const read = (input) =>
  textRows(parse(input))
    .map((row) => row.join(' '))
    .join(' / ');

const LO_SHU = {
  lines: '8 1 6\n3 5 7\n4 9 2',
  'CRLF, a byte-order mark and blank lines': '\ufeff\r\n8 1 6\r\n\r\n3 5 7 \r\n4 9 2\r\n\r\n',
  slashes: '8 1 6/3 5 7/4 9 2',
  'spaced slashes': '8, 1, 6 / 3, 5, 7 / 4, 9, 2',
  semicolons: '8,1,6;3,5,7;4,9,2;',
  'bars between rows': '8 1 6 | 3 5 7 | 4 9 2',
  'commas between rows': '8 1 6, 3 5 7, 4 9 2',
  flat: '8 1 6 3 5 7 4 9 2',
  'flat with commas': '8, 1, 6, 3, 5, 7, 4, 9, 2',
  'flat list': '[8, 1, 6, 3, 5, 7, 4, 9, 2]',
  'flat with semicolons': '8;1;6;3;5;7;4;9;2',
  'mixed separators': '8, 1 6\n3\t5\t7\n4 9,2',
  'a fence in prose': 'Is this 3x3 right?\n```text\n8 1 6\n3 5 7\n4 9 2\n```\nthanks, 2 of us disagree',
  'a fence on one line': '```8 1 6 3 5 7 4 9 2```',
  'a quotation': '> 8 1 6\n> 3 5 7\n> 4 9 2',
  'a title and a footer': 'Magic square 1 (order 3)\n8 1 6\n3 5 7\n4 9 2\nSum: 15',
  'a lead-in': 'is this magic? 8 1 6/3 5 7/4 9 2',
  'labelled rows': 'Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2',
  'a size as title': '3x3\n8 1 6\n3 5 7\n4 9 2',
  bullets: '- 8 1 6\n- 3 5 7\n- 4 9 2',
  'a numbered list': '1. 8 1 6\n2. 3 5 7\n3. 4 9 2',
  'the order first': '3\n8 1 6\n3 5 7\n4 9 2',
  'Markdown with the first row as header': '| 8 | 1 | 6 |\n|---|---|---|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |',
  'Markdown with a header': 'A | B | C\n:-:|:-:|:-:\n8 | 1 | 6\n3 | 5 | 7\n4 | 9 | 2',
  'Markdown with a numeric header': '|1|2|3|\n|-|-|-|\n|8|1|6|\n|3|5|7|\n|4|9|2|',
  'a table pasted on one line': '| 8 | 1 | 6 | | 3 | 5 | 7 | | 4 | 9 | 2 |',
  'box drawing':
    '┌───┬───┬───┐\n│ 8 │ 1 │ 6 │\n├───┼───┼───┤\n│ 3 │ 5 │ 7 │\n├───┼───┼───┤\n│ 4 │ 9 │ 2 │\n└───┴───┴───┘',
  'an ASCII box': '+-------+\n| 8 1 6 |\n| 3 5 7 |\n| 4 9 2 |\n+-------+',
  'indented JSON': JSON.stringify(
    {
      n: 3,
      rows: [
        [8, 1, 6],
        [3, 5, 7],
        [4, 9, 2],
      ],
      start: [1, 2],
    },
    null,
    2,
  ),
  'JSON strings': '[["8","1","6"],["3","5","7"],["4","9","2"]]',
  Python: 'square = [\n  (8, 1, 6),\n  (3, 5, 7),\n  (4, 9, 2),\n]',
  'printed lists': '[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]',
  'NumPy repr': 'array([[8., 1., 6.],\n       [3., 5., 7.],\n       [4., 9., 2.]], dtype=float32)',
  'NumPy print': '[[8 1 6]\n [3 5 7]\n [4 9 2]]',
  Mathematica: '{{8,1,6},{3,5,7},{4,9,2}}',
  'MATLAB input': 'A = [8 1 6; 3 5 7;\n 4 9 2];',
  'MATLAB output': '>> magic(3)\n\nans =\n\n     8     1     6\n     3     5     7\n     4     9     2\n',
  R: '     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2',
  pandas: '   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2',
  'pandas CSV': ',0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2',
  LaTeX: '$$\\begin{pmatrix} 8 & 1 & 6 \\\\ 3 & 5 & 7 \\\\ 4 & 9 & 2 \\end{pmatrix}$$',
  'a LaTeX table':
    '\\begin{tabular}{|c|c|c|}\\hline 8&1&6\\\\\\hline 3&5&7\\\\\\hline 4&9&2\\\\\\hline\\end{tabular}',
  'full-width': '８，１，６\n３，５，７\n４，９，２',
  'non-breaking spaces': '8\u00a01\u00a06\n3\u30005\u30007\n4 9\u200b 2',
  'a spreadsheet with margins': 'sep=;\nMy square;;;\n;;;\n;8;1;6\n;3;5;7\n;4;9;2\n;;;',
  'quoted CSV with a header': 'first,second,third\n"8","1","6"\n"3","5","7"\n"4","9","2"',
};

test.each(Object.entries(LO_SHU))('reads %s', (_, text) => {
  expect(read(text)).toBe('8 1 6 / 3 5 7 / 4 9 2');
});

test.each([
  ['−4 –1/+2 0', '-4 -1 / 2 0'],
  ['0,4;0,9\n1;1.234,5', '0.4 0.9 / 1 1234.5'],
  ['1.250;0,5\n1;2', '1250 0.5 / 1 2'],
  ['1.250;0.5\n1;2', '1.25 0.5 / 1 2'],
  ['0,4 0,9\n0,3 0,5', '0.4 0.9 / 0.3 0.5'],
  ['"0,4","1"\n"2","3,25"', '0.4 1 / 2 3.25'],
  ['1,234,567\t2\n3\t4,000', '1234567 2 / 3 4000'],
  ['1/2 1/3 / 1/4 2', '1/2 1/3 / 1/4 2'],
  ['1/2 1/3 1/4 2', '1/2 1/3 / 1/4 2'],
  ['1½ | ¾\n-2 1/4 | 1', '3/2 3/4 / -9/4 1'],
  ['[[Fraction(1, 2), None], [1e3, 9007199254740993]]', '1/2 _ / 1000 9007199254740993'],
  ['_ ? 0/. x 5/1 2 __', '_ _ 0 / _ _ 5 / 1 2 _'],
  ['a b c\n3 5 7\n4 9 2', '_ _ _ / 3 5 7 / 4 9 2'],
  [',,\n,5,\n4,,', '_ _ _ / _ 5 _ / 4 _ _'],
  ['8\t\t\n\t5\t\n\t\t', '8 _ _ / _ 5 _ / _ _ _'],
  ['|   |   |   |\n|---|---|---|\n|   | 5 |   |\n| 4 |   |   |', '_ _ _ / _ 5 _ / 4 _ _'],
  ['|8||6|\n||5||\n|4|9||', '8 _ 6 / _ 5 _ / 4 9 _'],
  ['- - -\n- 5 -\n4 - -', '_ _ _ / _ 5 _ / 4 _ _'],
  ['8 [] 6\n[] 5 []\n4 [] []', '8 _ 6 / _ 5 _ / 4 _ _'],
  ['7', '7'],
])('reads %j', (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ['Every line adds up to 30\n_ _ _\n_ _ 7\n_ _ 6', '30'],
  ['_ _ _\n_ _ 7\n_ _ 6\nsum=−1.5', '-1.5'],
  ['_ _ 5/_ _ _/_ _ 9 sum 21', '21'],
  ['Puzzle 4\n_ _ _\n_ _ 7\n_ _ 6\nIs the sum 15, or is the sum 16', undefined],
])('finds the sum that %j states', (text, sum) => {
  expect(parse(text).statedSum).toBe(sum);
});

test.each([
  ['UTF-8', Buffer.from('–4;1½\n3;5')],
  ['UTF-8 with its mark', Buffer.from('\ufeff–4;1½\n3;5')],
  ['UTF-16', Buffer.from('\ufeff–4;1½\r\n3;5', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeff–4;1½\r\n3;5', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('\x964;1\xbd\r\n3;\xa05', 'latin1')],
])('reads a file saved as %s', (_, bytes) => {
  expect(read(bytes)).toBe('-4 3/2 / 3 5');
});

test('a byte that means nothing is refused, not deleted', () => {
  expect(() => parse(Buffer.from('\x814;1\n3;5', 'latin1'))).toThrow(/Row 1, column 1/);
});

test.each([
  ['8 1 6\n3 5\n4 9 2', /Row 2, "3 5", has 2 cells but row 1 has 3/],
  ['8 1 6/3 5/4 9 2', /Row 2.*2 cells/],
  ['8,1,6\n3,5,7,1\n4,9,2', /Row 2.*4 cells/],
  ['1 2 3 4/5 6/7 8 9', /Row 1.*4 cells/],
  ['1 2 3 4; 5 6; 7 8 9', /Row 1.*4 cells/],
  ['8 1 6\n3 5 7', /2 rows of 3 cells/],
  ['8 1 6 3 5 7 4 9', /one row of 8 cells/],
  ['8 1 six\n3 5 7\n4 9 2', /Row 1, column 3 is "six"/],
  ['8 1 6\n3 5 7\n4 9 2²', /Row 3, column 3/],
  ['1,234;5\n6;7', /Row 1, column 1.*1234 or 1\.234/],
  ['1.250;5\n6;7', /1250 or 1\.250/],
  ['inf,,6\n,5,\n4,,', /Row 1, column 1 is "inf"/],
  ['#DIV/0!,1,6\n3,5,7\n4,9,2', /Row 1, column 1 is "#DIV/],
  ['8-1-6\n3-5-7\n4-9-2', /Put spaces or commas/],
  ['1,000 6,000', /one row of 2 cells/],
  ['1/0 2\n3 4', /Row 1, column 1 divides by zero/],
  [`1 2\n3 ${'9'.repeat(101)}`, /Row 2, column 2 has more than 100 digits/],
  ['1 2\n3 1e999999999', /more than 100 digits/],
  ['[[1,2],[3,4]]\n[[1,2],[3,4]]', /more than one square/],
  ['[[1,2],[3,4', /brackets do not match at row 2/],
  ['hello there', /no square/],
  ['', /no square/],
])('explains %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('refuses what is too large', () => {
  expect(() => parse('1'.repeat(16 * 2 ** 20 + 1))).toThrow(/16 MB/);
  const row = swept({ sample: `1${','.repeat(1000)}1`, whole: '1 '.repeat(1001) });
  expect(() => parse(`${row}\n`.repeat(1001))).toThrow(/order 1000/);
  expect(() => parse(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0))).toThrow(/not a text file/);
});

describe('round trips', () => {
  const whole = fc.oneof(fc.bigInt(-99n, 999n), fc.bigInt(-(10n ** 25n), 10n ** 25n));
  const value = fc.oneof(
    whole,
    fc.tuple(whole, fc.constantFrom(2n, 3n, 8n, 100n)).map(([n, d]) => new Fraction(n, d)),
    fc.constant(null),
  );
  const grid = fc
    .integer({ min: 1, max: 6 })
    .chain((n) => fc.array(value, { minLength: n * n, maxLength: n * n }).map((values) => ({ n, values })));
  const exact = ({ cells, denominator }) =>
    cells.map((cell) => (cell === null ? null : new Fraction(cell, denominator).toFraction()));

  test.each(TEXT_FORMATS)('any grid survives %s', (name) => {
    fc.assert(
      fc.property(grid, fc.boolean(), ({ n, values }, decimal) => {
        const original = gridFrom(n, values, decimal);
        expect(exact(parse(format(original, name)))).toEqual(exact(original));
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test.each([1, 3, 4, 5, 11, 101])('order %i survives the judge, fixed-width and annotated formats', (n) => {
    const square = magic(n);
    const [built] = buildSquares({ n, method: n % 2 ? 'horse' : 'auto' });
    const written = [
      formatJudge(square, 'sicily'),
      formatJudge(square, 'batch'),
      formatFixed(square, 5),
      formatFixed(square, `${n * n}`.length),
    ];
    for (const bytes of written) expect(textRows(parse(bytes))).toEqual(textRows(square));
    expect(textRows(parse(formatBuilt(built, 'json')))).toEqual(textRows(built.square));
  });
});

test('fuzzing gets a grid or a clear error', () => {
  const pieces = [
    ...'0123456789  \n\n,;/|[](){}.-−_?"\\&\te½x',
    '```',
    '\\begin{array}{',
    '\\\\',
    '---',
    'rows',
    '\r\n',
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => parts.join(''));
  const damaged = fc
    .tuple(fc.constantFrom(...Object.values(LO_SHU)), fc.nat(80), fc.nat(5), noise)
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert.slice(0, 4) + text.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(noise, damaged, fc.string({ unit: 'binary' })), (text) => {
      try {
        const { n, cells } = parse(text);
        return n > 0 && cells.length === n * n;
      } catch (error) {
        return error instanceof InputError && !/undefined|NaN|Infinity/.test(error.message);
      }
    }),
    { seed: 1, numRuns: swept({ sample: 3000, whole: 20_000 }) },
  );
});

test('single numbers and positions are read as people type them', () => {
  expect(
    [' −7 ', '－７', '-7.0', '-14/2', '- 7', '-7,0'].map((text) => parseNumber(text, 'sum').toFraction()),
  ).toEqual(Array(6).fill('-7'));
  expect(() => parseNumber('seven', 'sum')).toThrow(/The sum is "seven"/);
  for (const text of ['1,3', '(1, 3)', '1 3', 'R1C3', 'row 1, column 3', '１，３']) {
    expect(parsePosition(text)).toEqual({ row: 1, column: 3 });
  }
  expect(() => parsePosition('13')).toThrow(/such as 1,3/);
});
