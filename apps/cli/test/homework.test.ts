// Homework from its text to the first line of the answer, or to the JSON.
import { expect, test } from 'vitest';
import { run } from './run.js';

const PUZZLE = '8 _ 6\n_ 5 _\n4 _ _';
const IN_X = 'x+3 x-4 x+1 / x-2 x x+2 / x-1 x+4 x-3';

async function json(command, input) {
  const { rows, ...fields } = JSON.parse((await run(`${command} --json`, input)).stdout);
  return { ...fields, rows: rows?.map((row) => row.join(' ')).join(' / ') };
}
const linesOf = async (command, input) => (await run(command, input)).stdout.split('\n');

test.each([
  'Total: 6 marks',
  'Each row is worth 2 marks.',
  'Do questions 2 to 10.',
  'For ages 7-15.',
  'Haz los ejercicios del 2 al 10.',
  '完成第2~10题。',
])('"%s" changes nothing, and does not weaken the verdict', async (words) => {
  expect(await json('solve', `${words}\n${PUZZLE}`)).toMatchObject({
    status: 'unique',
    sum: '15',
    unused: [],
  });
});

test.each([
  [
    "Don't worry about the diagonals.\n1 5 9\n6 _ 2\n8 _ 4",
    { status: 'unique', rows: '1 5 9 / 6 7 2 / 8 3 4' },
  ],
  ['Use the numbers 1 to 9, repeats allowed.\n5 _ 4\n_ 6 _\n_ _ _', { rows: '5 9 4 / 5 6 7 / 8 3 7' }],
  ['Use the numbers 1 to 8, repeats allowed.\n5 _ 4\n_ 6 _\n_ _ _', { status: 'impossible' }],
  ['x>y\nx _ _\n_ 5 _\n_ _ y', { status: 'solved', unused: ['x>y'] }],
  ['x+y=10\nx 1 _\n_ _ _\n_ _ y', { sum: '15', unused: [] }],
  ['The sum is 30. Find n. 8n _ 6n / _ 5n _ / 4n _ _', { answer: '2', rows: '16 2 12 / 6 10 14 / 8 18 4' }],
  ['The sum is 30. 8n _ 6n / _ 5n _ / 4n _ _', { letters: { n: '2' } }],
  ['The sum is 15. 8p _ 6p / _ 5p _ / 4p _ _', { rows: '8 1 6 / 3 5 7 / 4 9 2' }],
  ['Complete it in terms of x. x+3 _ x+1 / _ x _ / _ _ _', { rows: IN_X, sum: '3x', letters: {} }],
  ['Find x + y.\n16 x 3 13\n5 11 10 y\n9 7 6 12\n4 14 15 1', { answer: '10' }],
  ['What is x+y? A 9 B 12 C 15\n5 _ _\n_ 8 y\n7 6 x', { answer: '15', choice: 'C' }],
  ['Find x + y.\nx _ _\n_ 5 _\n_ _ y', { status: 'multiple', answer: '10' }],
  ['Use 1 to 9. Find the centre.\n_ _ _\n_ _ _\n_ _ _', { answer: '5' }],
  ['What is the magic constant of a 6x6 magic square?', { answer: '111' }],
  ['Build a magic square from these numbers\n3, 4, 5, 6, 7, 8, 9, 10, 11', { numbers: 'set', sum: '21' }],
  [
    '把下面九个数:1、2、3、11、12、13、21、22、23填到方格4里,让每行、每列、每条对角线的和相等.',
    { sum: '36' },
  ],
  [
    'Each line adds up to 1. 4/15 _ _ / _ 1/3 _ / _ 1/15 _',
    { rows: expect.stringMatching(/^4\/15 3\/5 2\/15 /) },
  ],
  ['△ 9 2\n3 ○ 7\n8 1 □', { letters: { '△': '4', '○': '5', '□': '6' } }],
])('solve reads %j', async (input, expected) => {
  expect(await json('solve', input)).toMatchObject(expected);
});

test('a value is no answer if another solution has another, or if it rests on a guess that ignored text may overturn', async () => {
  for (const input of ['Find x.\nx _ _\n_ 5 _\n_ _ _', 'The corners are odd. Find x.\n2 _ _\n_ x _\n_ _ _']) {
    expect(await json('solve', input)).not.toHaveProperty('answer');
    expect((await linesOf('solve', input))[0]).toMatch(/^x = \d in this solution/);
  }
});

test('what was asked comes first, and a question about the constant gets no square', async () => {
  expect((await linesOf('solve', 'What is x+y? A 9 B 12 C 15\n5 _ _\n_ 8 y\n7 6 x'))[0]).toBe(
    'x + y = 15, which is C',
  );
  const constant = await linesOf('solve', 'What is the magic constant of a 6x6?');
  expect([constant[0], constant.length]).toEqual(['The magic sum is 111', 4]);
});

test('"impossible" names the words that it rests on, and tries without them', async () => {
  const verdict = async (input, flags = '') => (await linesOf(`solve${flags}`, input))[0];
  expect(await verdict(`Each row adds to 18.\n${PUZZLE}`)).toMatch(
    /^With "Each row adds to 18", it is impossible\..*Without those words it can be/,
  );
  expect(await verdict('Each row adds to 18.\n8 1 6\n3 5 8\n4 _ _')).toMatch(
    /cannot be finished without those words either/,
  );
  expect(await verdict(`Each row adds to 15.\n${PUZZLE}`, ' --sum 18')).toMatch(/^Impossible\./);
});

test("an offer has the writer's own number, and taking it up ends the warning", async () => {
  for (const [command, grid] of [
    ['solve', '_ _ 8\n_ _ _\n_ 9 _'],
    ['check', '8 1 6\n3 5 7\n4 9 2'],
  ]) {
    expect((await run(command, `Total: 21\n${grid}`)).stdout).toContain('add --sum 21');
    expect((await run(`${command} --sum 21`, `Total: 21\n${grid}`)).stdout).toMatch(
      /^(?!.*ignores).*up to 21/s,
    );
  }
});

test('a list that is too short for a square is refused with its length', async () => {
  expect((await run('solve', 'Magic square with -8,-7,-6,-5,-4,-3,-1,0')).stderr).toMatch(/8 numbers.*9/);
});

test.each([
  [`Show that this is a magic square. ${IN_X}`, { magic: true, right: true, sum: '3x' }, 0],
  [IN_X.replace('x+4', 'x+5'), { magic: false, right: false }, 1],
  [`Each line adds up to 15. ${IN_X}`, { magic: true, right: false, notes: ['Right only when x = 5.'] }, 0],
  ['x = 4. 2x 1 6 / 3 5 7 / x 9 2', { magic: true, right: true }, 0],
  ['x = 5. 2x 1 6 / 3 5 7 / x 9 2', { magic: false, right: false }, 1],
  [
    'Use the numbers 2, 4, 6, 8, 10, 12, 14, 16, 18. 16 2 12 / 6 10 14 / 8 18 4',
    { magic: true, right: true },
    0,
  ],
  ['Use the numbers 1 to 9.\n5 5 5\n5 5 5\n5 5 5', { magic: true, right: false }, 0],
  ['Use 1 to 9, repeats allowed.\n5 5 5\n5 5 5\n5 5 5', { right: true }, 0],
  ['Use 1 to 4, repeats allowed.\n5 5 5\n5 5 5\n5 5 5', { right: false }, 0],
  ['Each line must add to 18.\n8 1 6\n3 5 7\n4 9 2', { magic: true, right: false }, 0],
  ['Ignore the diagonals.\n1 5 9\n6 7 2\n8 3 4', { magic: false, right: true, failingLines: [] }, 1],
  ['Use the numbers 1 to 9 once each. 7 2 6 / 4 5 6 / 4 8 1', { right: false, repair: null }, 1],
  ['7 2 6 / 4 5 6 / 4 8 1', { repair: expect.stringContaining('to 3') }, 1],
])('check judges %j', async (input, expected, status) => {
  expect([await json('check', input), (await run('check', input)).status]).toMatchObject([expected, status]);
});

test('a wrong answer is not called magic, or praised', async () => {
  expect((await run('check', 'Use the numbers 1 to 9.\n5 5 5\n5 5 5\n5 5 5')).stdout).toMatch(
    /^Not right\.(?!.*(?:imagic|ssociative))/s,
  );
});

test.each(['text', 'csv', 'json'])(
  'our own cube as %s is checked as a cube, also with a slip in it',
  async (format) => {
    const { stdout } = await run(`cube 4 --format ${format}`);
    expect(await json('check', stdout)).toMatchObject({ cube: true, magic: true, normal: true, sum: '130' });
    const spoiled = await run('check --json', stdout.replace('64', '63'));
    expect([JSON.parse(spoiled.stdout).failing, spoiled.status]).toMatchObject([
      { rows: 1, columns: 1, pillars: 1 },
      1,
    ]);
  },
);

test('three squares that hold 1 to 27 between them are not a cube', async () => {
  const square = (shift) =>
    [8, 1, 6, 3, 5, 7, 4, 9, 2]
      .map((value, cell) => `${value + shift}${cell % 3 === 2 ? '\n' : ' '}`)
      .join('');
  expect((await run('check', [0, 9, 18].map(square).join('\n'))).stdout).toContain('All 3 squares are magic');
});
