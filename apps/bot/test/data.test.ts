// What is stored about people and servers, and when it goes.
import { execFileSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { skipLoginPause } from './clock.js';
import { DATABASES, dump, emptyTables, runSql, sqliteFile } from './databases.js';
import { answerQuestion, closeRound, nextQuestion } from './players.js';
import { emptyWorld, startWorld } from './world.js';

const DAY = 86_400_000;

/** With a row in every table of a server, and a round open. */
async function playedWorld(options) {
  const world = await startWorld(options);
  const { ada, ben, admin, reply } = world;
  const question = await reply(ada.command('quiz play', { mode: 'row-sums', rounds: 3 }));
  for (const player of [ada, ben]) await reply(await answerQuestion(world, player, question));
  await closeRound(world, ada, question, 1);
  await reply(await answerQuestion(world, ada, await nextQuestion(world, ada, 2)));
  await reply(ada.command('daily'));
  await reply(admin.command('daily-schedule set', { time: '9', zone: 'Berlin' }));
  await reply(
    world.press(ada, await reply(ada.command('solve', { square: '8 _ 6 / _ 5 _ / 4 _ _' })), 'Work on it'),
  );
  await reply(admin.command('settings', { answers: 'hints' }));
  const post = await world.assign({ skill: 'row-sums' });
  await reply(await answerQuestion(world, ada, await reply(world.press(ada, post, 'Start'))));
  // A table that stayed empty here would pass these tests untested.
  expect(await emptyTables(world.databaseUrl)).toEqual(['departures']);
  return world;
}

const says = async (world, command) => (await world.reply(world.ada.command(command))).content;
const departed = (world, count = 1) =>
  vi.waitUntil(
    async () => (await runSql(world.databaseUrl, 'select * from departures')).length === count,
    20_000,
  );

async function wait(world, days) {
  world.clock.time += days * DAY;
  await world.clock.settle();
}

async function forget({ reply, press }, actor) {
  return (await reply(press(actor, await reply(actor.command('quiz forget')), 'Delete'))).content;
}

describe.each(DATABASES)('on %s', (database) => {
  test('/quiz forget asks once, and then deletes the caller alone', async () => {
    const world = await playedWorld({ database });
    const { ada, ben, databaseUrl } = world;
    expect(await says(world, 'quiz forget')).toContain('cannot be undone');
    expect(await dump(databaseUrl)).toContain(ada.user.id);
    expect(await forget(world, ada)).toContain('Done');
    const left = await dump(databaseUrl);
    expect([ada.user.id, '"Ada"', ben.user.id, '"Ben"'].map((text) => left.includes(text))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('a removed server is set aside at once, restored on return, and purged after a week', async () => {
    const world = await playedWorld({ database });
    const { ada, discord, channel } = world;
    const allTime = async () =>
      (await world.reply(ada.command('quiz leaderboard', { period: 'all-time' }))).content;
    discord.removeBotFrom(channel.guildId);
    await departed(world);
    expect([await allTime(), await says(world, 'quiz stats')]).toEqual([
      expect.stringContaining('was removed'),
      expect.stringContaining('No quiz answers'),
    ]);

    await wait(world, 6.9);
    expect(ada.messages.filter(({ content, flags }) => !flags && content.includes('Daily'))).toEqual([]);
    discord.addBotTo(channel.guildId);
    await departed(world, 0);
    await wait(world, 1);
    expect(await allTime()).toContain('Ada: 120');
    await world.seen(ada, /Daily puzzle.*2026-03-10/);

    discord.removeBotFrom(channel.guildId);
    await departed(world);
    await wait(world, 7);
    // A rating is its player's own.
    await runSql(world.databaseUrl, 'delete from ratings');
    expect(await dump(world.databaseUrl)).toBe('[]');
  });

  test('a server keeps its data while another application of the database is in it', async () => {
    const world = await playedWorld({ database, faults: true });
    const other = await emptyWorld();
    other.discord.addChannel({ guildId: world.channel.guildId });
    await other.startBot({ env: { DATABASE_URL: world.databaseUrl } });
    other.discord.removeBotFrom(world.channel.guildId);
    await departed(world);
    await wait(other, 8);
    expect(await says(world, 'quiz leaderboard')).toContain('Ada: 120');
    expect(await says(world, 'quiz stats')).toContain('2 of 2');
  });

  test('a leaderboard shows the best ten and the caller, in step with the answers', async () => {
    const world = await startWorld({ database });
    const { ada, clock, reply } = world;
    const question = await reply(ada.command('quiz play', { mode: 'row-sums', rounds: 1 }));
    const crowd = Array.from({ length: 12 }, (_, i) => world.person(`Player ${i}`));
    for (const player of [...crowd, ada]) {
      await reply(await answerQuestion(world, player, question));
      clock.time += 1000;
    }
    await closeRound(world, ada, question, 1);
    const board = await says(world, 'quiz leaderboard');
    expect(board).toContain('you are number 13, with 108 points');
    const places = [...board.matchAll(/(\d+)\.\*\* (Player \d+): (\d+)/g)].map((match) => match.slice(1));
    expect(places).toEqual(
      crowd.slice(0, 10).map(({ user }, i) => [`${i + 1}`, user.username, `${120 - i}`]),
    );
  });
});

function endSession({ discord }) {
  skipLoginPause();
  discord.gateway.invalidate();
}

test.each([
  ['while the bot was offline', (world) => world.stopBot(), (world) => world.startBot()],
  ['between two gateway sessions', endSession, () => {}],
])('a removal %s is noticed too', async (_, before, after) => {
  const world = await startWorld();
  await says(world, 'daily');
  await world.clock.settle();
  await before(world);
  world.discord.removeBotFrom(world.channel.guildId);
  await after(world);
  await departed(world);
  await wait(world, 7);
  expect(await dump(world.databaseUrl)).toBe('[]');
});

test('an outage deletes nothing', async () => {
  const world = await startWorld();
  await says(world, 'daily');
  world.discord.startOutage(world.channel.guildId);
  for (const days of [1, 8]) await wait(world, days);
  expect(await dump(world.databaseUrl)).toContain(world.ada.user.id);
});

test('a forgotten user is in none of the bytes of SQLite, however the pages were shuffled', async () => {
  const world = await startWorld();
  const crowd = Array.from({ length: 20 }, (_, i) => world.person(`Player ${i}`));
  await runSql(
    world.databaseUrl,
    `with recursive counted(i) as (select 1 union all select i + 1 from counted where i < 700)
     insert into answers (game_id, round, user_id, guild_id, mode, correct, points, answered_at, standing)
     select hex(i * 7919 % 701), 1, column1, '1', 'row-sums', 1, 100, i, 'contested'
     from counted, (values ${crowd.map(({ user }) => `('${user.id}')`)})`,
  );
  // Closing a file in this process would drop the locks of SQLite, so another process reads it.
  const bytes = () =>
    `${execFileSync('sh', ['-c', 'cat "$0"*', sqliteFile(world.databaseUrl)], { maxBuffer: 1e8 })}`;
  await Promise.all(crowd.slice(1).map((player) => forget(world, player)));
  const left = bytes();
  expect(crowd.filter(({ user }) => left.includes(user.id))).toEqual([crowd[0]]);
});
