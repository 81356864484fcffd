import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { FatalError } from '../src/errors.js';
import { DATABASES, dump, POSTGRES, runSql, scratchFolder, sqliteFile } from './databases.js';
import { answerQuestion } from './players.js';
import { emptyWorld, fileNames, startWorld, TOKEN } from './world.js';

const registrations = ({ rest }) =>
  [...rest.calls].filter(([route]) => route.startsWith('PUT')).map(([, count]) => count);

test.each([
  [{ DISCORD_TOKEN: '' }, /DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'wrong' }, /refused DISCORD_TOKEN/],
])('%o gives one clear line and status 78', async (env, message) => {
  const bot = (await emptyWorld()).spawnBot(env);
  expect([await bot.exited, bot.stderr.trim().split('\n')]).toEqual([78, [expect.stringMatching(message)]]);
});

test.each([
  [{ DATABASE_URL: 'mysql://x' }, /^DATABASE_URL must be.*$/],
  [{ SHARD_IDS: '2', SHARD_COUNT: '2' }, /^.*SHARD_COUNT larger.*$/],
  [{ DISCORD_GUILD_ID: '123' }, /^.*not in the server.*$/],
])('%o is just as fatal', async (env, message) => {
  const failure = await (await emptyWorld()).startBot({ env }).catch((error) => error);
  expect([failure instanceof FatalError, failure.message]).toEqual([true, expect.stringMatching(message)]);
});

test('it reads .env as Windows saves it, logs JSON with an invite link, and reports its health', async () => {
  const world = await emptyWorld();
  const folder = scratchFolder();
  writeFileSync(
    join(folder, '.env'),
    `\ufeffDISCORD_TOKEN="Bot ${TOKEN}"\r\nHEALTH_PORT=0\r\nSHARD_IDS=\r\n`,
  );
  const bot = world.spawnBot({ DISCORD_TOKEN: undefined, SHARD_COUNT: '' }, folder);
  await bot.ready();
  const { invite, health } = bot.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .at(-1);
  expect(invite).toContain(`client_id=${world.discord.bot.id}`);
  expect(await (await fetch(`http://127.0.0.1:${health.port}`)).json()).toEqual({
    gateway: 'up',
    database: 'up',
  });
});

test('commands are registered only when they have changed', async () => {
  const world = await startWorld();
  await world.restart();
  expect(registrations(world.discord)).toEqual([1]);
  world.discord.commands[0].options.pop();
  await world.restart();
  expect(registrations(world.discord)).toEqual([2]);
});

test('DISCORD_GUILD_ID registers them in that server', async () => {
  const world = await emptyWorld();
  for (let start = 0; start < 2; start++) {
    await world.startBot({ env: { DISCORD_GUILD_ID: world.channel.guildId } });
    await world.stopBot();
  }
  expect([
    registrations(world.discord),
    new Set(world.discord.commands.map(({ guild_id }) => guild_id)),
  ]).toEqual([[1], new Set([world.channel.guildId])]);
});

test('SIGTERM finishes an upload and an animation that are under way', async () => {
  const { ada, ben, discord, spawnBot } = await emptyWorld();
  const gate = join(scratchFolder(), 'gate');
  const bot = spawnBot({
    NODE_OPTIONS: `--import ${new URL('hold-drawing.mjs', import.meta.url)}`,
    GATE_FILE: gate,
  });
  await bot.ready();
  const upload = discord.rest.hold(/PATCH/);
  const asked = [
    ada.command('magic', { n: 200, format: 'text' }),
    ben.command('explain', { n: 3, animate: true }),
  ];
  await discord.until(() => upload.arrivals > 0 && bot.stderr.includes('drawing'));

  bot.child.kill('SIGTERM');
  await discord.until(() => bot.stdout.includes('SIGTERM'));
  expect(asked.flatMap(({ replies }) => replies)).toEqual([]);
  upload.open();
  writeFileSync(gate, '');
  expect([await bot.exited, ...asked.map(({ replies }) => replies.flatMap(fileNames))]).toEqual([
    0,
    ['magic-200-auto.txt'],
    ['explain-3-auto.gif'],
  ]);
});

test('gateway close 4004 ends it for good', async () => {
  const world = await emptyWorld();
  const bot = world.spawnBot();
  await bot.ready();
  world.discord.gateway.drop(4004);
  expect([await bot.exited, bot.stderr, world.discord.gateway.identifies]).toEqual([
    78,
    expect.stringContaining('close 4004'),
    1,
  ]);
});

test.each([4011, 4014])('gateway close %i is just as fatal', async (code) => {
  const { discord, bot } = await startWorld();
  discord.gateway.drop(code);
  const failure = await bot.fatal;
  expect([failure instanceof FatalError, failure.message, discord.gateway.identifies]).toEqual([
    true,
    expect.stringContaining(`close ${code}`),
    1,
  ]);
});

describe.each(DATABASES)('on %s', (database) => {
  test('a database from a newer release is refused and left untouched', async () => {
    const world = await startWorld({ database, ownDatabase: true });
    await world.reply(world.ada.command('daily'));
    await world.stopBot();
    await runSql(world.databaseUrl, "insert into kysely_migration values ('999-future', '2099-01-01')");
    // Connections of this process may close late, and would then write their log into the file.
    if (database === 'sqlite') await runSql(world.databaseUrl, 'pragma wal_checkpoint(truncate)');
    const state = async () => [
      await dump(world.databaseUrl),
      database === 'sqlite' && readFileSync(sqliteFile(world.databaseUrl), 'hex'),
    ];
    const before = await state();
    const bot = world.spawnBot();
    expect([await bot.exited, bot.stderr]).toEqual([78, expect.stringContaining('newer release')]);
    expect(await state()).toEqual(before);
  });
});

test.skipIf(!POSTGRES)('two shards share one PostgreSQL, also when one is killed', async () => {
  const world = await emptyWorld({ database: 'postgres', ownDatabase: true });
  const { discord, reply } = world;
  const players = [0n, 1n].map((shard) =>
    world.person('Ada', discord.addChannel({ guildId: `${(1000n + shard) << 22n}` }), 1n << 5n),
  );
  const spawn = (shard) => world.spawnBot({ SHARD_IDS: `${shard}`, SHARD_COUNT: '2' });
  const bots = [spawn(0), spawn(1)];
  await Promise.all(bots.map((bot) => bot.ready()));

  for (const player of players) {
    await reply(player.command('daily-schedule set', { time: '00:00', zone: 'UTC' }));
    const question = await reply(player.command('quiz play', { mode: 'row-sums', rounds: 2, seconds: 5 }));
    await reply(await answerQuestion(world, player, question));
  }
  const bothReach = (rows) =>
    vi.waitUntil(async () => (await runSql(world.databaseUrl, `select 1 from ${rows}`)).length === 2, 20_000);
  await runSql(world.databaseUrl, "update daily_schedules set starts_after = '2000-01-01'");
  await bothReach("daily_schedules where last_date != ''");
  await bothReach("games where phase = 'open'");
  await bots[1].kill();
  bots.push(spawn(1));
  for (const state of ["phase = 'open'", 'round = 2', "round = 2 and phase = 'open'"]) {
    await bothReach(`games where ${state}`);
    world.clock.time += 5000;
  }

  for (const player of players) {
    await world.seen(player, /Daily puzzle/);
    expect((await world.seen(player, /scoreboard/)).content).toContain('1 right');
    const posted = player.messages
      .filter(({ flags }) => flags === 0)
      .map(({ content }) => /Answer to|Daily|Round \d|Game over/.exec(content)[0]);
    expect(posted.sort()).toEqual(['Answer to', 'Daily', 'Game over', 'Round 1', 'Round 2']);
  }
  expect(discord.rest.calls.get('POST /channels/*/messages')).toBe(8);
  expect([
    registrations(discord),
    await runSql(world.databaseUrl, 'select name from kysely_migration'),
  ]).toMatchObject([[1], { 0: { name: expect.stringMatching(/^001/) } }]);
  expect(bots.map(({ stdout }) => stdout).join()).not.toMatch(/"level":"(warn|error)"/);
});
