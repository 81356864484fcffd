import { isPrivate } from '@magic-square/fake-discord';
import { expect, test } from 'vitest';
import { page } from '../../../packages/scan/test/drawing.js';
import { blocksOf, fileNames, spokenRows, startWorld } from './world.js';

const TWO = '8 _ 6\n_ 5 _\n4 _ _\n\n_ _ _\n_ 5 _\n_ _ _';

async function sheetFor({ discord }, actor, options) {
  const asking = actor.command('worksheet', options);
  return discord.until(() => asking.replies.length === 2 && asking.replies);
}

test('/worksheet posts the puzzles, and gives the key and the seed to the requester alone', async () => {
  const { ada, ben, discord } = await startWorld();
  const asking = ada.command('worksheet', { order: 4, count: 24, numbers: 'fractions', seed: 98765 });
  await discord.until(() => asking.replies.length === 2);
  expect([ada.messages.flatMap(fileNames), ben.messages.flatMap(fileNames)]).toEqual([
    ['worksheet.pdf', 'answer-key.pdf'],
    ['worksheet.pdf'],
  ]);
  expect(ben.messages[0].content).not.toContain('98765');
});

test("a teacher's own puzzles are posted under their title, and only the teacher is warned", async () => {
  const world = await startWorld();
  const file = { filename: 'mine.txt', data: Buffer.from(TWO) };
  for (const source of [{ square: TWO }, { file }]) {
    const [sheet, key] = await sheetFor(world, world.admin, { ...source, title: '*7b* @everyone' });
    expect([isPrivate(sheet), fileNames(sheet), sheet.content]).toEqual([
      false,
      ['worksheet.pdf'],
      '**\\*7b\\* @\u200beveryone** · 2 puzzles',
    ]);
    expect([isPrivate(key), fileNames(key)]).toEqual([true, ['answer-key.pdf']]);
    expect(key.content).toContain('Puzzle 2: It has several solutions');
  }
});

test.each([
  [{ square: '8 2 6 / _ 5 _ / 4 _ _' }, 'no solution'],
  [{ square: TWO, count: 3, seed: 0 }, 'Leave out count, seed'],
  [{ title: 'Week 1 🎉' }, 'cannot print "🎉"'],
  [{ rising: true, order: 4, difficulty: 'easy' }, 'choose a harder one'],
])('%j is refused privately', async (options, reason) => {
  const { ada, reply } = await startWorld();
  const refusal = await reply(ada.command('worksheet', options));
  expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringContaining(reason)]);
});

test.each(['worksheet', 'class assign'])('a square that /%s refuses is handed back', async (command) => {
  const { admin, reply } = await startWorld();
  for (const square of ['8 2 6 / _ 5 _ / 4 _ _ Use 1 to 9', '1 2 3 / 4 5']) {
    const refusal = await reply(admin.command(command, { square }));
    expect([isPrivate(refusal), blocksOf(refusal)]).toEqual([true, [`\n${square}\n`]]);
  }
  const long = `${'Fill it in. '.repeat(200)}1 2 3 / 4 5`;
  const { attachments } = await reply(admin.command(command, { square: long }));
  expect(`${attachments[0].data}`).toBe(long);
});

test('a worksheet is no way round the daily puzzle, nor round a server that gives only hints', async () => {
  const world = await startWorld();
  const { ada, admin, reply, says } = world;
  const daily = spokenRows(await reply(ada.command('daily')));
  const square = daily
    .map((row) => row.map((cell) => (Number.isNaN(Number(cell)) ? '_' : cell)).join(' '))
    .join('\n');
  expect(await says(ada.command('worksheet', { square }))).toContain('That is the daily puzzle');

  await reply(admin.command('settings', { answers: 'hints' }));
  expect(await says(ada.command('worksheet', { square: TWO, example: true }))).toContain('only hints');
  const [, key] = await sheetFor(world, ada, { square: TWO });
  expect([fileNames(key), key.content]).toEqual([[], expect.stringContaining('for teachers only')]);
});

test('a picture is read back, and its sheet goes to the teacher alone', async () => {
  const { admin, discord } = await startWorld();
  const puzzle = [
    ['24', null, '18'],
    [null, '15', null],
    ['12', null, null],
  ];
  const file = { filename: 'page.png', data: page(5, [puzzle, puzzle]).toBuffer('image/png') };
  const asking = admin.command('worksheet', { file });
  const replies = await discord.until(() => asking.replies.length === 3 && asking.replies);
  expect(replies.map(isPrivate)).toEqual([true, true, true]);
  expect(replies.map(fileNames)).toEqual([[], ['worksheet.pdf'], ['answer-key.pdf']]);
  expect(replies[0].content.match(/24 +_ 18/g)).toHaveLength(2);
  expect(replies[1].content).toContain('2 puzzles');
});

test('words that are not printed do not put a puzzle with one solution in doubt', async () => {
  const { ada, discord } = await startWorld();
  const asked = ada.command('worksheet', {
    square: 'Use 1 to 9. The corners add up to 20. 8 _ 6 / _ 5 _ / 4 _ _',
  });
  const { content } = await discord.until(() => asked.replies[1]);
  expect(content).toContain('"The corners add up to 20"');
  expect(content).not.toContain('several solutions');
});
