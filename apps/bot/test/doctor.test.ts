import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { examine } from '../src/doctor/doctor.js';
import { VERSION } from '../src/version.js';
import { DATABASES, dump, POSTGRES, runSql, scratchFolder, sqliteFile } from './databases.js';
import { emptyWorld, startWorld, TOKEN } from './world.js';

const KINDS = ['Code block', 'Picture', 'GIF', 'PDF', 'Layout'];
const WITH_FILES = KINDS.slice(1);

/** A bot has registered its commands there, and is still running. */
const soundWorld = (options) => startWorld({ faults: true, ...options });

async function failures({ env }, { channel, ...settings } = {}) {
  const found = [];
  for await (const { check, passed, detail } of examine({ ...env, ...settings }, channel))
    if (!passed) found.push(`${check}: ${detail}`);
  return found;
}

const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const runDoctor = (world, words, launcher) => world.spawnBot({}, undefined, launcher, ['doctor', ...words]);

test('a sound set-up passes each check, and nothing is left in the channel or logged in', async () => {
  const world = await startWorld();
  const { discord, channel, ada } = world;
  const seen = new Set();
  discord.on('change', () => {
    for (const { attachments, edited } of ada.messages)
      seen.add(`${attachments.map(({ data }) => data.toString('latin1', 1, 4))} ${edited}`);
  });
  const run = runDoctor(world, [
    '--channel',
    `https://discord.com/channels/${channel.guildId}/${channel.id}`,
  ]);
  expect([await run.exited, run.stderr]).toEqual([0, '']);
  expect(run.stdout.match(/(?<=^ok +)\S.*?(?= {2})/gm)).toEqual([
    ...['Node', 'Settings', 'Database', 'Token', 'Portal', 'Gateway', 'Commands'],
    ...KINDS.flatMap((kind) => [kind, `${kind}, edited`]),
  ]);
  expect([...seen]).toEqual(
    ['', 'PNG', 'IF8', 'PDF'].flatMap((magic) => [`${magic} false`, `${magic} true`]),
  );
  expect([ada.messages, discord.gateway.identifies, run.stdout.includes(TOKEN)]).toEqual([[], 1, false]);
});

test('before the first start it fails, and creates nothing', async () => {
  const world = await emptyWorld({ ownDatabase: true });
  const run = runDoctor(world, []);
  expect([await run.exited, run.stdout.match(/^FAIL.*/gm)]).toEqual([
    1,
    matching([/Commands +None is registered. Start the bot/]),
  ]);
  expect([existsSync(sqliteFile(world.databaseUrl)), world.discord.commands]).toEqual([false, []]);
});

test('--version prints the version, and starts no bot', async () => {
  const world = await emptyWorld();
  const run = world.spawnBot({}, undefined, [], ['--version']);
  expect([await run.exited, run.stdout, world.discord.rest.calls.size]).toEqual([0, `${VERSION}\n`, 0]);
});

test.each([
  [['docter'], /Usage:.*doctor/s],
  [['doctor', '--channel', '#general'], /Copy Link/],
])('the arguments %j are refused, and start no bot', async (words, message) => {
  const world = await emptyWorld();
  const run = world.spawnBot({}, undefined, [], words);
  expect([await run.exited, run.stderr, world.discord.rest.calls.size]).toEqual([
    1,
    ...matching([message]),
    0,
  ]);
});

test.each([
  [
    { LOG_LEVEL: 'loud', PRIVACY_URL: 'example.org' },
    [/^Settings: PRIVACY_URL must/, /^Settings: LOG_LEVEL must/],
  ],
  [{ DATABSE_URL: 'file:other.db', DATABASE_URL: undefined }, [/^Settings: DATABSE_URL.*to DATABASE_URL/]],
  [{ DISCORD_TOKEN: 'wrong' }, [/^Token: .*Reset the token/]],
  [{ DISCORD_GUILD_ID: '123' }, [/^Commands: .*not in the server.*oauth2/]],
])('the settings %o', async (settings, expected) => {
  expect(await failures(await soundWorld(), settings)).toEqual(matching(expected));
});

test('a .env that cannot be read', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, '.env'));
  const run = (await emptyWorld()).spawnBot({}, folder, [], ['doctor']);
  expect([await run.exited, run.stdout, run.stderr]).toEqual([
    1,
    ...matching([/^FAIL +Settings +\.env cannot/]),
    '',
  ]);
});

test('an API address that is not Discord, or is down', async () => {
  const world = await emptyWorld();
  const unreachable = matching([/^Token: Discord cannot be reached.*DISCORD_API_URL/]);
  expect(await failures(world, { DISCORD_API_URL: `${world.discord.origin}/elsewhere` })).toEqual(
    unreachable,
  );
  world.discord.rest.fail({ on: /@me/, error: 'serverError' });
  expect(await failures(world)).toEqual(matching([/^Token: Discord answered 500/]));
});

test.each([
  ['User Install unticked', (discord) => (discord.installations = [0]), /^Portal: .*tick User Install/],
  [
    'an endpoint for interactions',
    ({ portal }) => (portal.interactions_endpoint_url = 'https://example.org'),
    /^Portal: .*clear Interactions Endpoint URL/,
  ],
  [
    'a code grant',
    ({ portal }) => (portal.bot_require_code_grant = true),
    /^Portal: .*untick Requires OAuth2/,
  ],
  ['no logins left', ({ gateway }) => (gateway.identifies = 1000), /^Gateway: Only 0 of.*wait 24 h/],
  ['a changed command', ({ commands }) => commands[0].options.pop(), /^Commands: Out of date: magic\. Start/],
  ['a missing command', ({ commands }) => commands.pop(), /^Commands: Out of date: help\. Start/],
  [
    'a command too many',
    ({ commands }) => commands.push({ ...commands[0], name: 'old' }),
    /^Commands: Out of date: old\. Start/,
  ],
])('an application with %s', async (_, plant, expected) => {
  const world = await soundWorld();
  plant(world.discord);
  expect(await failures(world)).toEqual(matching([expected]));
});

const each = (kinds, pattern) => kinds.map((kind) => new RegExp(`^${kind}: .*${pattern}`));

test.each([
  [{ botIsMember: false }, [/^Code block: .*50001.*invite it.*oauth2/]],
  [{ appPermissions: PermissionFlagsBits.ViewChannel }, [/^Code block: .*50013.*Send Messages/]],
  [{ appPermissions: MEMBER_PERMISSIONS }, each(WITH_FILES, '50013.*Attach Files')],
  [{ isLocked: true }, [/^Code block: .*160005.*Unlock/]],
  [{ uploadsLimited: true }, each(WITH_FILES, '400001.*support')],
  [{ attachmentSizeLimit: 10 }, each(WITH_FILES, '40005.*proxy')],
  [{ layoutUploadsRefused: true }, [/^Layout, edited: .*50035.*without their pictures/]],
  [{ id: '404' }, [/^Code block: .*10003.*channel's id/]],
])('a channel with %o', async (fault, expected) => {
  const world = await soundWorld();
  const { id } = Object.assign(world.channel, fault);
  expect([await failures(world, { channel: id }), world.ada.messages]).toEqual([matching(expected), []]);
});

test.each([
  [/POST \/channels/, 'notTextChannel', /^Code block: .*50008.*text channel/, 0],
  [/POST \/channels/, 'blockedByAutoMod', /^Code block: .*200000.*AutoMod/, 0],
  [/PATCH/, 'invalidBody', /^Code block, edited: .*50035.*report this/, 0],
  [/DELETE/, 'serverError', /^Code block, deleted: .*Delete message \d+ by hand/, 1],
])('%s answered with %s', async (on, error, expected, left) => {
  const world = await soundWorld();
  world.discord.rest.fail({ on, error });
  expect(await failures(world, { channel: world.channel.id })).toEqual(matching([expected]));
  expect(world.ada.messages).toHaveLength(left);
});

describe.each(DATABASES)('on %s', (database) => {
  test('the database is left as it was, and refused if it is newer', async () => {
    const world = await soundWorld({ database, ownDatabase: true });
    await world.reply(world.ada.command('quiz play'));
    await world.stopBot();
    const before = await dump(world.databaseUrl);
    expect([await failures(world), await dump(world.databaseUrl)]).toEqual([[], before]);
    await runSql(world.databaseUrl, "insert into kysely_migration values ('999-future', '2099-01-01')");
    expect(await failures(world)).toEqual(matching([/^Database: .*newer release/]));
  });
});

test('a SQLite file that is read-only, and a folder that is', async () => {
  const world = await soundWorld();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'old.db'), '', { mode: 0o444 });
  chmodSync(folder, 0o555);
  // Root writes to any file, unless it gives that right up.
  const launcher = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const runs = ['old.db', 'new/new.db'].map((name) =>
    world.spawnBot({ DATABASE_URL: `file:${join(folder, name)}` }, undefined, launcher, ['doctor']),
  );
  const statuses = await Promise.all(runs.map(({ exited }) => exited));
  chmodSync(folder, 0o755);
  expect([statuses, runs.flatMap(({ stdout }) => stdout.match(/^FAIL.*/gm))]).toEqual([
    [1, 1],
    matching([/Database +It is read-only/, /Database .*folder that this user may write to/]),
  ]);
});

test.skipIf(!POSTGRES)('a PostgreSQL that is read-only', async () => {
  const world = await soundWorld({ database: 'postgres' });
  const DATABASE_URL = `${world.databaseUrl}?options=--default_transaction_read_only=on`;
  expect(await failures(world, { DATABASE_URL })).toEqual(matching([/^Database: It is read-only/]));
});
