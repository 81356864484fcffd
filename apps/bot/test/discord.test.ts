// Where Discord behaves otherwise than one would think.
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { skippableTimeouts } from './clock.js';
import { answerQuestion, closeRound, nextQuestion } from './players.js';
import { blocksOf, buttonsOf, emptyWorld, fileNames, startWorld } from './world.js';

test('a reopened form shows the latest draft, though phones cache forms', async () => {
  const { ada, discord, reply, press, fill } = await startWorld();
  let opener = ada.command('check');
  for (const square of ['1 2\n3', '4 5\n6']) {
    opener = press(ada, await reply(await fill(ada, opener, { square })), 'Edit');
    expect((await discord.until(() => opener.modal)).components[0].component.value).toBe(square);
  }
});

test('without Attach Files, private replies still get their files', async () => {
  const { ada, channel, reply, press } = await startWorld();
  channel.appPermissions = MEMBER_PERMISSIONS;
  const lesson = await reply(ada.command('explain', { n: 5, private: true }));
  expect(fileNames(await reply(press(ada, lesson, 'Next')))).toEqual(['explain-step-2.png']);
  expect(fileNames(await reply(ada.command('quiz play', { solo: true })))).toEqual(['question.png']);
  const shared = await reply(ada.command('explain', { n: 5 }));
  expect(fileNames(await reply(press(ada, shared, 'Next')))).toEqual([]);
});

test('a layout whose picture is refused as malformed is shown as text', async () => {
  const world = await startWorld({ faults: true });
  world.channel.layoutUploadsRefused = true;
  const screen = await world.reply(world.ada.command('practice', { skill: 'row-sums' }));
  expect([blocksOf(screen).length, fileNames(screen)]).toEqual([1, []]);
  expect(await world.says(world.ada.click(screen, buttonsOf(screen)[0].custom_id))).toMatch(/```.*Answer:/s);
});

test('an upload may take longer than a request usually does', async () => {
  const { ada, discord, reply } = await startWorld();
  const skip = skippableTimeouts();
  const upload = discord.rest.hold(/PATCH/);
  const asking = ada.command('magic', { n: 200, format: 'text' });
  await discord.until(() => upload.arrivals > 0);
  // The client gives up on other requests after 15 s, and sends them again.
  await skip(60_000);
  upload.open();
  expect([fileNames(await reply(asking)), upload.arrivals]).toEqual([['magic-200-auto.txt'], 1]);
});

test("a user install whose replies are forced private leaves the channel's game to others", async () => {
  const world = await startWorld();
  const channel = world.discord.addChannel({ botIsMember: false });
  const [pupil, teacher] = ['Pupil', 'Teacher'].map((name) => world.person(name, channel));
  Object.assign(pupil.user, { permissions: MEMBER_PERMISSIONS & ~PermissionFlagsBits.UseExternalApps });
  pupil.command('quiz play');
  await world.seen(pupil, /this is a solo game/);
  const question = await world.reply(teacher.command('quiz play'));
  expect([isPrivate(question), question.content]).toEqual([false, expect.stringContaining('Round 1')]);
});

test('a game is played in a thread', async () => {
  const world = await startWorld();
  const { guildId, id: parentId } = world.channel;
  const di = world.person('Di', world.discord.addChannel({ guildId, parentId }));
  await closeRound(world, di, await world.reply(di.command('quiz play', { rounds: 2 })), 1);
  expect((await nextQuestion(world, di, 2)).origin).toBeUndefined();
});

test("a round's time starts when its question has arrived", async () => {
  const world = await startWorld();
  const { ada, clock, discord } = world;
  const closesIn = ({ content }) => Number(/<t:(\d+)/.exec(content)[1]) - clock.time / 1000;
  const isSlow = () =>
    ada.messages.some(({ content, edited }) => /Round 2.*Closes/s.test(content) && !edited);
  await closeRound(
    world,
    ada,
    await world.reply(ada.command('quiz play', { mode: 'row-sums', seconds: 20 })),
    1,
  );
  // Half a minute passes between the post leaving the bot and the bot hearing of it.
  discord.on('change', function delay() {
    if (!isSlow()) return;
    clock.time += 30_000;
    discord.off('change', delay);
  });
  const question = await nextQuestion(world, ada, 2);
  await discord.until(() => question.edited);
  expect(closesIn(question)).toBe(20);
  clock.time += 19_000;
  expect((await world.reply(await answerQuestion(world, ada, question))).content).toContain('Locked in');
});

const ENTRY_POINT = { id: '1', type: 4, name: 'launch', description: '', handler: 2 };

test("going global keeps an entry-point command, and clears the server's copies", async () => {
  const world = await startWorld();
  await world.stopBot();
  world.discord.commands = [ENTRY_POINT];
  await world.startBot({ env: { DISCORD_GUILD_ID: world.channel.guildId } });
  await world.restart();
  const { commands } = world.discord;
  expect([commands.filter(({ guild_id }) => guild_id), commands.at(-1).name, commands[0].name]).toEqual([
    [],
    'launch',
    'magic',
  ]);
});

test("a bot in many servers clears a server's copies when one is used", async () => {
  const world = await emptyWorld();
  for (let i = 0; i < 20; i++) world.discord.addChannel();
  await world.startBot({ env: { DISCORD_GUILD_ID: world.channel.guildId } });
  await world.restart();
  await world.reply(world.ada.command('help'));
  await world.discord.until(() => world.discord.commands.every(({ guild_id }) => !guild_id));
  expect(world.discord.commands.map(({ name }) => name)).toContain('help');
});

test('a refused registration names the portal setting, and is not called ready', async () => {
  const world = await startWorld({ faults: true });
  await world.stopBot();
  world.discord.installations = [0];
  world.discord.commands.pop();
  world.logs.length = 0;
  await world.startBot();
  const logged = world.logs.map(({ msg }) => msg).join();
  expect([/tick User Install/.test(logged), /Ready/.test(logged)]).toEqual([true, false]);

  await world.stopBot();
  world.discord.commands = [];
  await expect(world.startBot()).rejects.toThrow('tick User Install');
});

test('a command that differs in any field is registered again', async () => {
  const world = await startWorld();
  Object.assign(world.discord.commands[0], { nsfw: true });
  await world.restart();
  expect(world.discord.commands[0].nsfw).toBe(false);
});
