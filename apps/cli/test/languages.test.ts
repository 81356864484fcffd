import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withAsciiPunctuation } from '../../../packages/core/test/punctuation.js';
import { MAIN, run } from './run.js';

const PUZZLE = '8 _ 6\n_ 5 _\n4 _ _';

test.each([
  ['--lang es check', '8 1 6/3 5 7/4 9 2', /^Mágico/],
  ['solve --lang=zh-CN', PUZZLE, /只有这一个解/],
  ['explain 3 caballo --lang es_MX.UTF-8', '', /Empieza con el 1/],
  ['menu --lang zh', '0', /马步法/],
  ['--help --lang es', '', /^Uso:.*Opciones:/s],
])('%s answers in that language', async (args, input, expected) => {
  expect((await run(args, input)).stdout).toMatch(expected);
});

test.each([
  ['2 --lang es', /orden 2/],
  ['3 --colour --lang es', /opción "--colour"/],
  ['worksheet --lang zh', /需要给出 --out/],
  ['3 --lang fr', /--lang cannot be "fr". Choose en, es or zh/],
  ['3 --lang', /Choose en, es or zh/],
  ['3 --seeed 1', /Did you mean --seed\?/],
  ['3 --seed', /--seed <number> needs its value/],
  ['solve --all --count', /--all or --count, not both/],
  ['3 auto more', /too many arguments/],
])('%s is refused', async (args, reason) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(reason) });
});

test('the note on a square that was adjusted to a sum ends as a Chinese sentence does', async () => {
  expect((await run('4 --sum 100 --lang zh')).stderr).toMatch(/。\n$/);
});

test('every page of Chinese help, and what the commands say, has Chinese punctuation', async () => {
  const { stdout: help } = await run('--help --lang zh');
  const commands = help.match(/(?<=^ {2})[a-z]+(?= )/gm);
  expect(commands).toContain('solve');
  const texts = [help];
  for (const args of [
    ...commands.map((name) => `${name} --help`),
    'solve',
    'check',
    'explain 3',
    '5',
    '2',
    'menu',
  ]) {
    const { stdout, stderr } = await run(`${args} --lang zh`, PUZZLE);
    // An error starts with the program's name, as any Unix tool's does.
    texts.push(stdout, stderr.replace(/^magic-square: /, ''));
  }
  expect(withAsciiPunctuation(texts)).toEqual([]);
});

test('without --lang it answers in English, and still understands', async () => {
  const env = { LANG: 'es_ES.UTF-8', LC_ALL: 'es_ES.UTF-8' };
  const { stdout } = spawnSync(process.execPath, [MAIN, 'solve'], {
    input: '幻和为30\n_ _ _\n_ _ _\n_ _ 9',
    env,
  });
  expect(`${stdout}`).toContain('each line adds up to 30');
  for (const name of ['caballo', '马步'])
    expect((await run(`7 ${name} --seed 1`)).stdout).toBe((await run('7 horse --seed 1')).stdout);
});

test('judge formats, JSON keys and JSON values that are not sentences never change', async () => {
  for (const args of ['judge --style sicily', '5 horse --seed 1 --format json'])
    expect((await run(`${args} --lang zh`, '3\n5')).stdout).toBe((await run(args, '3\n5')).stdout);
  const withoutSentences = async (args, input) =>
    JSON.parse((await run(args, input)).stdout, (key, value) =>
      key === 'steps' ? value.length : ['text', 'line', 'notes'].includes(key) ? '' : value,
    );
  for (const [args, input] of [
    ['check --json', '9 1 5/3 4 8/6 7 2'],
    ['solve --json', PUZZLE],
  ])
    expect(await withoutSentences(`${args} --lang es`, input)).toEqual(await withoutSentences(args, input));
});

test('what starts in English holds no other catalogue', () => {
  const main = readFileSync(MAIN, 'utf8');
  expect([main.includes('Start with 1 in'), main.includes('Empieza con el 1')]).toEqual([true, false]);
});

test('the built command loads another catalogue when it is asked to', () => {
  expect(`${spawnSync(process.execPath, [MAIN, '--help', '--lang', 'es']).stdout}`).toMatch(/^Uso:/);
});
