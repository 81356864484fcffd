// What each release left behind in the world: its registered commands, its buttons and its databases.
import { Actor, makeUser } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { RELEASES, recording } from '../../../packages/core/test/recordings.js';
import { DATABASES, runScript, runSql } from './databases.js';
import { buttonsOf, emptyWorld, startWorld, textOf } from './world.js';

/** Later releases may add choices or take any text in their place, add options that are not required, and stop requiring one. */
function expectKept(released, current) {
  const { options = [], choices = [], required = false, ...settings } = released;
  expect(current).toMatchObject(settings);
  expect([false, required]).toContain(current.required ?? false);
  expect(current.choices?.map(({ value }) => value) ?? choices).toEqual(expect.arrayContaining(choices));
  for (const option of options) {
    expectKept(option, current.options.find(({ name }) => name === option.name) ?? {});
  }
  const added = (current.options ?? []).filter(({ name }) => !options.some((each) => each.name === name));
  expect(added.filter(({ required }) => required)).toEqual([]);
}

/** Everything that a message says, shows or attaches, with single spaces. */
function everythingIn(message) {
  const files = message.attachments.flatMap(({ filename, description, data }) => [
    filename,
    filename.endsWith('.csv') ? data : description,
    // A board's rows, run together.
    filename === 'board.png' ? description.replace(/.*(?=Rows:)|;/g, '') : '',
  ]);
  const labels = buttonsOf(message).map(({ label }) => label);
  return [textOf(message), ...files, ...labels].join(' ').replace(/\s+/g, ' ');
}

/** In a recording, player 3001 is the usual one, and server 100x has the channel 200x. */
function playerOf({ discord }, { player = '3001', server = 1 }) {
  const channel = discord.channels.get(`200${server}`);
  return new Actor(discord, { ...makeUser(`Player ${player}`, 1n << 5n), id: player }, channel);
}

function addServers({ discord }, numbers) {
  for (const i of numbers) discord.addChannel({ id: `200${i}`, guildId: `100${i}` });
}

/** Does what a step says, on a message that stands in for the one that the release sent. */
async function send(world, actor, step) {
  const { command, values, check, click, select, submit, form, quoting } = step;
  if (command) return actor.command(command, values);
  if (check) {
    const picture = actor.say('', [{ filename: 'magic.png', data: Buffer.from('a picture') }]);
    picture.attachments[0].description = check;
    return actor.messageCommand('Check square', picture);
  }
  const source = await world.reply(actor.command('help'));
  if (quoting) source.content = `\`\`\`\n${quoting}\n\`\`\``;
  if (select) return actor.select(source, select, values);
  if (click) return form ? world.fill(actor, actor.click(source, click), form) : actor.click(source, click);
  const components = Object.keys(form).map((id) => ({ type: 18, component: { type: 4, custom_id: id } }));
  return actor.submit({ modal: { custom_id: submit, components }, trigger: { source } }, form);
}

/**
 * A step moves the clock to `at`, or sends something. Its reply `shows` a pattern, and may have to be `inPlace`. Or
 * the player `sees` a pattern in the channel, sooner or later.
 */
async function play(world, step) {
  const actor = playerOf(world, step);
  if (step.at) world.clock.time = Date.parse(step.at);
  const interaction = step.at ? undefined : await send(world, actor, step);
  if (step.sees) return world.discord.until(() => step.sees.test(actor.messages.map(everythingIn).join(' ')));
  const reply = await world.reply(interaction);
  expect(everythingIn(reply), JSON.stringify(step)).toMatch(step.shows);
  if (step.inPlace) expect(reply.id).toBe(interaction.trigger.source.id);
}

describe.each(RELEASES)('from release %s', async (release) => {
  const { CONTROLS, SERVERS, storedScenes } = await import(`./release/${release}/scenes.ts`);
  const recorded = (file) => recording(import.meta.url, release, file);

  test('every command is still registered, with its options', async () => {
    const { discord } = await startWorld();
    for (const command of JSON.parse(recorded('commands.json'))) {
      expectKept(command, discord.commands.find(({ name }) => name === command.name) ?? {});
    }
  });

  test('buttons, menus, forms and pictures do what they did', async () => {
    const world = await startWorld();
    addServers(world, [1]);
    for (const step of CONTROLS) await play(world, step);
  });

  test.each(DATABASES)('a database on %s keeps all that was stored, and plays on', async (database) => {
    const world = await emptyWorld({ database, ownDatabase: true });
    const { databaseUrl, discord } = world;
    const statements = recorded(`${database}.sql`).split(';\n');
    await runScript(
      databaseUrl,
      statements.filter((each) => each.trim()),
    );
    const [server] = await runSql(databaseUrl, 'select application_id from servers');
    discord.bot.id = server.application_id;
    addServers(world, SERVERS);
    world.clock.time = Date.parse('2026-03-03T12:00:10Z');
    await world.startBot();
    // The recorded token is unknown to this Discord, and a solo game can post with nothing else.
    const helping = playerOf(world, { player: '3002' }).command('help');
    await world.reply(helping);
    await runSql(databaseUrl, `update games set token = '${helping.token}' where solo = 1`);

    for (const step of storedScenes(database)) await play(world, step);
    expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});
