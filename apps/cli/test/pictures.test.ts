import { devNull } from 'node:os';
import { expect, test } from 'vitest';
import { page } from '../../../packages/scan/test/drawing.js';
import { run } from './run.js';

const PUZZLE = [
  ['24', null, '18'],
  [null, null, '21'],
  [null, '27', null],
];
const MAGIC = [
  ['8', '1', '6'],
  ['3', '5', '7'],
  ['4', '9', '2'],
];
const pictureOf = (squares, look) => page(5, squares, look).toBuffer('image/png');

test('read prints a question that solve accepts, and solve prints the same before its answer', async () => {
  const picture = pictureOf([PUZZLE], { caption: 'Each row adds up to 45.' });
  const read = await run('read', picture);
  expect(read).toEqual({
    stdout: 'Each row adds up to 45.\n24  _ 18\n _  _ 21\n _ 27  _\n',
    stderr: '',
    status: 0,
  });
  const typed = await run('solve', read.stdout);
  expect((await run('solve', picture)).stdout).toBe(
    `I read this in the picture:\n${read.stdout}\n${typed.stdout}`,
  );
});

test('several squares keep their own totals on the way through text', async () => {
  const { stdout } = await run('read', pictureOf([PUZZLE, PUZZLE], { total: '45' }));
  expect(stdout.match(/Sum = 45/g)).toHaveLength(2);
  const lines = (await run('solve --json', stdout)).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { sum: '45', unused: [] },
    { sum: '45', unused: [] },
  ]);
});

test('JSON has a line for each square, and nothing else', async () => {
  const picture = pictureOf([MAGIC, MAGIC.with(1, ['3', '-5', '7'])]);
  const linesOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(linesOf(await run('read --json', picture))).toMatchObject([
    { rows: MAGIC, unsure: [] },
    { unsure: [[2, 2]] },
  ]);
  const checked = await run('check --json', picture);
  expect(linesOf(checked)).toMatchObject([{ magic: true }, { magic: false }]);
  expect(checked.stderr).toContain('Square 2: I am not sure of row 2, column 2.');
});

test('read refuses text', async () => {
  expect(await run('read', '8 1 6 / 3 5 7 / 4 9 2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a PNG'),
  });
});

test('worksheet shows what it read in a picture', async () => {
  const picture = pictureOf([PUZZLE], { caption: 'Each row adds up to 45.' });
  expect(await run(`worksheet --file - --out ${devNull}`, picture)).toMatchObject({
    stdout: expect.stringContaining('Each row adds up to 45.\n24  _ 18'),
    status: 0,
  });
});
