// Squares as teachers' files, pupils' margins and data tools have them.
import { english } from '@magic-square/words';
import { expect, test } from 'vitest';
import { examine, remarksOn } from '../src/check/index.js';
import { check, magic, parse, rowsOf, solve } from '../src/index.js';
import { readQuestion } from '../src/text/index.js';

const written = (rows, gap = ',') => rows.map((row) => row.join(gap)).join('\n');

test.each(['Homework\n\n', 'Year 8 homework\n', 'Tarea de cuadrados mágicos\n\n', '作业\n'])(
  'the heading %j leaves a numbered list as it is',
  (heading) => {
    for (const mark of ['.', ')']) {
      const list = `1${mark} Each line adds up to 24.\n11 _ 9\n_ _ _\n_ _ _\n\n2${mark} Each line adds up to 18.\n9 _ 7 / _ 6 _ / _ _ _`;
      const questions = readQuestion(heading + list);
      expect(questions.map(({ target }) => target?.written)).toEqual(['24', '18']);
      expect(questions.flatMap(({ unused }) => unused.filter(({ text }) => /\d/.test(text)))).toEqual([]);
    }
  },
);

test.each([3, 31])('at order %i, any one wrong total is quoted, and is no cell', (n) => {
  const [rows, sum] = [rowsOf(magic(n)), (n * (n * n + 1)) / 2];
  for (const slip of [0, 1, n - 1, n, 2 * n - 1]) {
    const totalOf = (line) => sum + Number(line === slip);
    const table = [
      ...rows.map((row, i) => [...row, totalOf(i)]),
      [...rows.map((_, i) => totalOf(n + i)), sum],
    ];
    expect(check(parse(written(table)))).toMatchObject({ n, magic: true, unused: [`${sum + 1}`] });
  }
});

test.each([3, 31])('at order %i, pandas may leave out its header or its index', (n) => {
  const rows = rowsOf(magic(n));
  expect(rowsOf(parse(written([rows.map((_, i) => i), ...rows])))).toEqual(rows);
  expect(rowsOf(parse(written(rows.map((row, i) => [i, ...row]))))).toEqual(rows);
});

test('a comma and a space can part numbers that have decimal commas', () => {
  expect(check(parse('0,8, 0,1, 0,6 / 0,3, 0,5, 0,7 / 0,4, 0,9, 0,2')).sum).toBe('1.5');
  expect(check(parse('8,1, 6\n3, 5,7\n4,9, 2')).sum).toBe('15');
});

test('rounding is named when it is all that is wrong', () => {
  const remarks = (rows) => {
    const [question] = readQuestion(
      written(
        rows.map((row) => row.map((value) => (value / 10).toExponential(18))),
        ' ',
      ),
    );
    return remarksOn(examine(question), question, english);
  };
  for (const n of [3, 7]) expect(remarks(rowsOf(magic(n)))).toContain(english.checking.rounding);
  expect(remarks(rowsOf(magic(3)).with(0, [8, 1, 7]))).not.toContain(english.checking.rounding);
});

test.each(['负3', 'menos tres'])('the sum may be given as %s', (sum) => {
  expect(solve(parse('2 _ 0 / _ _ _ / _ _ _'), { sum }).sum).toBe('-3');
});
