import { isPrivate } from '@magic-square/fake-discord';
import { expect, test } from 'vitest';
import { decoy, page } from '../../../packages/scan/test/drawing.js';
import { english } from '../../../packages/words/src/index.js';
import {
  choiceView,
  confirmationView,
  markedQuestion,
  withoutMarks,
} from '../src/features/inspect/scan-view.js';
import { sharedPool } from './shared.js';
import { blocksOf, buttonsOf, labelsOf, startWorld, textOf } from './world.js';

const rowsOf = (text) =>
  text.split(' / ').map((row) => row.split(' ').map((cell) => (cell === '_' ? null : cell)));
const fileOf = (canvas) => ({ filename: 'IMG_0001.PNG', data: canvas.toBuffer('image/png') });
const pictureOf = (...squares) => fileOf(page(5, squares.map(rowsOf)));

const MAGIC = '8 1 6 / 3 5 7 / 4 9 2';
const OPEN = '24 _ _ / _ _ 21 / _ _ 6';

test('a picture is confirmed in private, and then answered as it was asked, after a restart too', async () => {
  const { ada, reply, press, restart } = await startWorld();
  const reading = await reply(ada.command('solve', { file: pictureOf(OPEN), sum: '45' }));
  expect([isPrivate(reading), labelsOf(reading)]).toEqual([true, ['That’s right', 'Edit']]);
  expect(blocksOf(reading)).toEqual(['\n24  _  _\n _  _ 21\n _  _  6\n']);
  await restart();
  const answer = await reply(press(ada, reading, 'That’s right'));
  const typed = await reply(ada.command('solve', { square: OPEN, sum: '45' }));
  expect([isPrivate(answer), textOf(answer)]).toEqual([false, textOf(typed)]);
});

test('a doubtful cell is marked, and Edit opens the question without the mark', async () => {
  const { ada, discord, reply, says, press, fill } = await startWorld();
  const file = pictureOf('8 1 6 / 3 -5 7 / 4 9 2');
  const reading = await reply(await fill(ada, ada.command('check'), { file, square: 'Is it magic?' }));
  expect(textOf(reading)).toMatch(/Look closely.*Is it magic\?\n\n.* -5\? /s);
  const editing = press(ada, reading, 'Edit');
  const { value } = (await discord.until(() => editing.modal)).components[0].component;
  expect(value).toBe('Is it magic?\n\n 8  1   6\n 3 -5   7\n 4  9   2');
  expect(await says(fill(ada, editing, { square: value.replace('-5', '5') }))).toBe(
    await says(ada.command('check', { square: MAGIC })),
  );
});

test("Check square offers a post's squares, each with the post's words", async () => {
  const { ada, ben, reply, says, press } = await startWorld();
  const post = ben.say('Each row adds up to 45', [pictureOf(MAGIC, OPEN)]);
  const list = await reply(ada.messageCommand('Check square', post));
  const [{ custom_id, options }] = buttonsOf(list);
  expect(options.map(({ label }) => label)).toEqual(['Square 1', 'Square 2']);
  const reading = await reply(ada.select(list, custom_id, [options[1].value]));
  expect(blocksOf(reading)).toEqual(['\nEach row adds up to 45\n\n24  _  _\n _  _ 21\n _  _  6\n']);
  expect(await says(press(ada, reading, 'That’s right'))).toMatch(/45.*24 _ _/s);
});

test.each([
  ['es-419', 'Está bien'],
  ['zh-CN', '没错'],
])('in %s, the step has no English', async (locale, confirm) => {
  const { ada, reply } = await startWorld();
  ada.user.locale = locale;
  const list = await reply(ada.command('solve', { file: pictureOf('4 -3 _ / _ 5 _ / _ 7 _', OPEN) }));
  const reading = await reply(ada.select(list, buttonsOf(list)[0].custom_id, ['0']));
  expect([labelsOf(reading)[0], textOf(reading)]).toEqual([confirm, expect.stringContaining('-3?')]);
  expect(textOf(list) + textOf(reading)).not.toMatch(/picture|square|cell/i);
});

test('a square that is typed in a post needs no picture', async () => {
  const { ada, reply } = await startWorld();
  const post = ada.say(MAGIC, [pictureOf(OPEN)]);
  expect(textOf(await reply(ada.messageCommand('Check square', post)))).toContain(MAGIC);
});

test('each refusal says what to do, and no option is dropped', async () => {
  const { ada, says, fill } = await startWorld();
  const file = pictureOf(OPEN);
  expect(await says(ada.command('check', { file: fileOf(decoy(1, 'window')) }))).toContain('Take it closer');
  const cut = { ...file, data: file.data.subarray(0, 500) };
  expect(await says(ada.command('check', { file: cut }))).toContain('cut short');
  const numbers = Array.from({ length: 9 }, (_, i) => 1_000_000_000 + i).join();
  expect(await says(ada.command('solve', { file, numbers }))).toContain('add the rest with Edit');
  expect(await says(fill(ada, ada.command('solve'), {}))).toContain('no square');
});

test('pictures wait in a bounded queue of their own, one for each person', async () => {
  const { ada, says } = await startWorld();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const codeOf = (user) => sharedPool.scan(user, () => held).catch((error) => error.code ?? error.reason);
  const admitted = Array.from({ length: 13 }, (_, i) => codeOf(`${i}`));
  expect([await codeOf('0'), await codeOf('13')]).toEqual(['own-job-running', 'queue-full']);
  expect(await says(ada.command('check', { square: MAGIC }))).toContain(MAGIC);
  release(new Uint8Array(9));
  expect(new Set(await Promise.all(admitted))).toEqual(new Set(['picture-damaged']));
});

test('what does not fit in a message is never cut', () => {
  const ids = { confirm: 'a', edit: 'b', choose: 'c' };
  const rows = Array.from({ length: 12 }, () => new Array(12).fill('144'));
  const marked = markedQuestion({ rows, unsure: [[12, 12]], text: '\n'.repeat(11) }, []);
  expect(withoutMarks(marked).split(/\s+/)).toEqual(rows.flat());
  const { content } = choiceView(new Array(5).fill(marked), ids, english);
  expect([content.split(marked).length - 1, content]).toEqual([
    3,
    expect.stringContaining('crop the picture'),
  ]);
  expect(() => confirmationView(`${'word '.repeat(400)}\n\n${marked}`, ids, english)).toThrow(
    'too much text',
  );
});

test('a teacher sets homework from a picture, and first sees what was read', async () => {
  const { ada, admin, discord, reply, press, says } = await startWorld();
  const assigning = admin.command('class assign', { file: pictureOf(OPEN), square: 'The sum is 45.' });
  const preview = await discord.until(() => assigning.replies[1]);
  expect(textOf(assigning.replies[0])).toMatch(/Check what I read.*24 {2}_ {2}_/s);
  const post = await reply(press(admin, preview, 'Post it'));
  expect(await says(press(ada, post, 'Start'))).toContain('add up to 45');
});
