// Special squares, cubes and counting, as the bot offers them.

import { isPrivate } from '@magic-square/fake-discord';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sharedPool } from './shared.js';
import { blocksOf, fileNames, labelsOf, startWorld } from './world.js';

test('each kind is sent with what it claims, and every button under it works', async () => {
  const { ada, reply, press } = await startWorld();
  for (const [n, method, heading] of [
    [8, 'bimagic', 'sum 260'],
    [25, 'bimagic', 'sum 7825'],
    [32, 'trimagic', 'sum 16400'],
    [16, 'franklin', 'sum 2056'],
    [21, 'ultramagic', 'sum 4641'],
    [3, 'prime', 'sum 177'],
    [4, 'multiplicative', 'product 5040'],
    [40, 'multiplicative', 'product of 607 digits'],
  ]) {
    const send = () => reply(ada.command('magic', { n, method }));
    const message = await send();
    expect(message.content).toContain(heading);
    for (const label of labelsOf(message))
      expect((await reply(press(ada, await send(), label))).content, `${method} ${label}`).toContain(
        ` ${method}**`,
      );
  }
});

test('a cube comes as text, a picture or a file', async () => {
  const { ada, reply } = await startWorld();
  const cube = (options) => reply(ada.command('cube', options));
  expect(
    blocksOf(await cube({ n: 7, format: 'text' }))[0]
      .trim()
      .split(/\s+/),
  ).toHaveLength(343);
  expect((await cube({ n: 3 })).content).toMatch(/sum 42.*```/s);
  expect(fileNames(await cube({ n: 20 }))).toEqual(['cube-20.png', 'cube-20.txt']);
  expect(fileNames(await cube({ n: 100 }))).toEqual(['cube-100.png', 'cube-100.txt']);
  expect(fileNames(await cube({ n: 100, format: 'text' }))).toEqual(['cube-100.txt']);
  const { layers } = JSON.parse((await cube({ n: 6, format: 'json' })).attachments[0].data);
  expect(layers.flat(2)).toHaveLength(216);
});

test('a small cube goes from text to its picture and back, and anyone else gets a copy', async () => {
  const { ada, ben, reply, press } = await startWorld();
  const message = await reply(ada.command('cube', { n: 4 }));
  const { content } = message;
  const copy = await reply(press(ben, message, 'Image'));
  expect([isPrivate(copy), fileNames(copy)[0], fileNames(message)]).toEqual([true, 'cube-4.png', []]);
  await reply(press(ada, message, 'Image'));
  expect([fileNames(message)[0], labelsOf(message)]).toEqual(['cube-4.png', ['Text']]);
  await reply(press(ada, message, 'Text'));
  expect([fileNames(message), message.content]).toEqual([[], content]);
});

test('a small cube or square goes to the lane that is kept warm, and a large one does not', async () => {
  const { ada, reply } = await startWorld();
  const run = vi.spyOn(sharedPool, 'run');
  onTestFinished(() => run.mockRestore());
  for (const n of [11, 12]) await reply(ada.command('cube', { n }));
  for (const n of [40, 41]) await reply(ada.command('magic', { n }));
  expect(run.mock.calls.map(([, job]) => job.lane)).toEqual(['small', 'large', 'small', 'large']);
});

test("/famous franklin's picture is of a bent diagonal", async () => {
  const { ada, reply } = await startWorld();
  const { attachments } = await reply(ada.command('famous', { name: 'franklin' }));
  expect(attachments.map(({ description }) => description)).toEqual([
    expect.stringMatching(/bent diagonal: 52.*260\. Rows: 52 61/),
  ]);
});

test('/solve requires and counts, also through its form', async () => {
  const { ada, says, fill } = await startWorld();
  const square = Array(4).fill('_ _ _ _').join('\n');
  expect(await says(ada.command('solve', { square, count: true }))).toContain('7,040, or 880');
  expect(
    await says(fill(ada, ada.command('solve', { count: true, require: 'pandiagonal' }), { square })),
  ).toMatch(/384, or 48.*pandiagonal/s);
});
