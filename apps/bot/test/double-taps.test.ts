// Rows wrap and screens scroll, so the second half of a double tap may land on any button of the next screen.
import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { dump } from './databases.js';
import { tour } from './tour.js';
import { buttonsOf, startWorld } from './world.js';

test('on no screen does any button act on the second half of a double tap', async () => {
  const world = await startWorld();
  const { admin, discord } = world;
  const seconds = [];
  await tour(world, admin, async ({ trigger, replies: [screen] }) => {
    if (!trigger.source || !screen) return;
    const taps = buttonsOf(screen)
      .filter(({ options, disabled }) => !options && !disabled)
      .map(({ custom_id }) => admin.click(screen, custom_id, { isSecondTap: true }));
    await discord.until(() => taps.every(({ response }) => response));
    seconds.push(...taps);
  });
  const acted = seconds.filter(
    ({ response, replies }) =>
      response !== InteractionResponseType.DeferredMessageUpdate || replies.length > 0,
  );
  expect(acted.map(({ trigger }) => trigger.data.custom_id)).toEqual([]);
  expect(seconds.length).toBeGreaterThan(100);
});

test("a second tap stores nothing, and holds up neither the next tap nor anyone else's", async () => {
  const world = await startWorld();
  const { ada, ben, reply, press, says } = world;
  const post = await world.assign({ skill: 'row-sums' });
  const question = await reply(press(ada, post, 'Start'));
  const [{ custom_id }] = buttonsOf(question);
  const before = await dump(world.databaseUrl);
  const second = ada.click(question, custom_id, { isSecondTap: true });
  await world.discord.until(() => second.response);
  expect(await dump(world.databaseUrl)).toBe(before);
  expect(await says(press(ben, post, 'Start'))).toContain('Homework 1');
  expect(await says(ada.click(question, custom_id))).toContain('Answer:');
});
