import { QUIZ_MODES } from '@magic-square/core/play';
import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test, vi } from 'vitest';
import { DATABASES, dump, runSql } from './databases.js';
import { answerQuestion, closeRound, finalScoreboard, nextQuestion, reachDeadline } from './players.js';
import { buttonsOf, emptyWorld, fileNames, labelsOf, startWorld } from './world.js';

const play = (actor, options = {}) =>
  actor.command('quiz play', { mode: 'row-sums', rounds: 1, seconds: 20, ...options });
const contentOf = async (world, interaction) => (await world.reply(await interaction)).content;
const pointsOf = (content, { user }) =>
  Number(new RegExp(`${user.username}: (\\d+) points`).exec(content)?.[1]);
const gameEnded = (world) =>
  vi.waitUntil(async () => !(await dump(world.databaseUrl)).includes('"slot"'), 20_000);

test('a beginner game is played like any other, and refuses walks', async () => {
  const world = await startWorld();
  const begin = (options) => world.reply(play(world.ada, { difficulty: 'beginner', ...options }));
  for (const walk of [{ mode: 'next-move' }, { mode: 'mixed', method: 'horse' }])
    expect((await begin(walk)).content).toContain('no walks. Choose easy');
  const question = await begin({ mode: 'missing-number' });
  expect(question.content).toContain('Missing number · beginner');
  await world.reply(await answerQuestion(world, world.ada, question));
  expect((await closeRound(world, world.ada, question, 1)).content).toContain('Right (1 of 1)');
});

describe.each(DATABASES)('on %s', (database) => {
  test('three players play a whole game', async () => {
    const world = await startWorld({ database });
    const { ada, ben, cy, clock, reply, press } = world;
    let question = await reply(ada.command('quiz play'));
    for (let round = 1; round <= 5; round++) {
      const confirmation = await reply(await answerQuestion(world, ada, question));
      expect([isPrivate(confirmation), confirmation.content]).toEqual([
        true,
        expect.stringContaining('Locked in'),
      ]);
      await reply(await answerQuestion(world, cy, question, false));
      clock.time += 10_000;
      await reply(await answerQuestion(world, ben, question));

      const verdict = await closeRound(world, ada, question, round);
      expect(verdict.content).toContain('Right (2 of 3): Ada +120, Ben +110');
      // It is below each player's confirmation, and no picture follows it.
      expect([ada, ben, cy].map(({ messages }) => messages.at(-1))).toEqual(Array(3).fill(verdict));
      expect([fileNames(verdict), buttonsOf(question), fileNames(question)]).toEqual([
        [],
        [],
        ['answer.png'],
      ]);
      if (round < 5) question = await nextQuestion(world, ada, round + 1);
    }
    const scoreboard = await finalScoreboard(world, ada);
    const leaderboard = await contentOf(world, ada.command('quiz leaderboard'));
    expect([ada, ben, cy].map((player) => pointsOf(scoreboard.content, player))).toEqual([600, 550, 0]);
    expect([ada, ben].map((player) => pointsOf(leaderboard, player))).toEqual([600, 550]);
    expect(await contentOf(world, ben.command('quiz stats'))).toMatch(
      /5 of 5.*Row sums: 2 of 2.*answers: 5/s,
    );

    await gameEnded(world);
    expect(await contentOf(world, press(ben, scoreboard, 'Play again'))).toContain('Round 1 of 5');
    clock.time += 7 * 86_400_000;
    expect(await contentOf(world, ada.command('quiz leaderboard'))).toContain('No points yet');
    expect(
      pointsOf(await contentOf(world, ada.command('quiz leaderboard', { period: 'all-time' })), ada),
    ).toBe(600);
  });

  test('fifty clicks at once score once', async () => {
    const world = await startWorld({ database });
    const question = await world.reply(play(world.ada));
    const replies = await Promise.all(
      Array.from({ length: 50 }, () => contentOf(world, answerQuestion(world, world.ada, question))),
    );
    expect(
      ['Locked in', 'already answered'].map((text) => replies.filter((each) => each.includes(text)).length),
    ).toEqual([1, 49]);
    await closeRound(world, world.ada, question, 1);
    expect(pointsOf((await world.seen(world.ada, /scoreboard/)).content, world.ada)).toBe(120);
  });

  test('a click at the deadline is either confirmed and counted, or refused and not', async () => {
    const world = await startWorld({ database });
    const question = { ...(await world.reply(play(world.ada))) };
    const crowd = Array.from({ length: 15 }, (_, i) => world.person(`Player ${i}`));
    await reachDeadline(world, question);
    const replies = await Promise.all(
      crowd.map((player) => contentOf(world, answerQuestion(world, player, question))),
    );
    const scoreboard = await vi.waitUntil(() => {
      world.clock.time += 1000;
      return world.ada.messages.find(({ content }) => content.includes('scoreboard'));
    }, 20_000);
    expect(
      crowd.map(({ user }) =>
        scoreboard.content.includes(`${user.username}: `) ? 'Locked in' : 'That roun',
      ),
    ).toEqual(replies.map((text) => text.slice(0, 9)));
    expect(await contentOf(world, answerQuestion(world, world.ben, question))).toContain('has closed');
  });

  test('kill -9 in mid-round loses no confirmed answer, and the game goes on', async () => {
    const world = await emptyWorld({ database });
    const { ada, ben, reply } = world;
    const first = world.spawnBot();
    await first.ready();
    const question = await reply(play(ada, { rounds: 2 }));
    await reply(await answerQuestion(world, ada, question));
    await first.kill();
    await world.startBot();

    // A lease that died with the first bot must run out.
    world.clock.time += 5000;
    expect((await closeRound(world, ada, question, 1)).content).toContain('Ada +120');
    const second = await nextQuestion(world, ada, 2);
    await reply(await answerQuestion(world, ben, second));
    await closeRound(world, ada, second, 2);
    const { content } = await world.seen(ada, /scoreboard/);
    expect([ada, ben].map((player) => pointsOf(content, player))).toEqual([120, 120]);
  });
});

test.each(QUIZ_MODES)('%s can be won alone from the alt text, and never ranks', async (mode) => {
  const world = await startWorld();
  const { ada, ben } = world;
  for (const difficulty of ['easy', 'hard']) {
    const question = await world.reply(play(ada, { mode, difficulty, solo: true }));
    await answerQuestion(world, ada, question);
    await world.discord.until(() => question.content.includes('Answer:'));
    await gameEnded(world);
    expect(ada.messages.at(-2).content).toContain('Right (1 of 1)');
  }
  expect(ben.messages).toEqual([]);
  expect(await contentOf(world, ada.command('quiz leaderboard'))).toContain('No points yet');
});

test('alone in a channel, five right answers a day rank, and the player is told when they stop', async () => {
  const world = await startWorld();
  let question = await world.reply(play(world.ada, { rounds: 8 }));
  const told = [];
  for (let round = 1; round <= 8; round++) {
    await world.reply(await answerQuestion(world, world.ada, question, round > 2));
    told.push(
      (await closeRound(world, world.ada, question, round)).content.includes('not on the leaderboard'),
    );
    if (round < 8) question = await nextQuestion(world, world.ada, round + 1);
  }
  expect(told).toEqual([...Array(7).fill(false), true]);
  expect(pointsOf(await contentOf(world, world.ada.command('quiz leaderboard')), world.ada)).toBe(600);
});

test('a crowd is counted in one edit, and the reveal shows its spread, its slip and the standings', async () => {
  const world = await startWorld();
  const question = await world.reply(play(world.ada, { rounds: 2 }));
  const [picture] = question.attachments;
  const crowd = Array.from({ length: 30 }, (_, i) => world.person(`Player ${i}`));
  await Promise.all(
    crowd.map((player, i) => contentOf(world, answerQuestion(world, player, question, i < 20))),
  );
  world.clock.time += 3000;
  await world.discord.until(() => labelsOf(question).includes('30 answered'));
  const edits = [...world.discord.rest.calls]
    .filter(([route]) => route.startsWith('PATCH'))
    .map(([, count]) => count);
  expect([edits.length, edits[0] <= 2, question.attachments]).toEqual([1, true, [picture]]);
  const { content } = await closeRound(world, world.ada, question, 1);
  expect(content).toMatch(/and 17 more.*Off by a little.*Standings.*120 points/s);
  for (const bar of ['20 players ✅', '· 10 players\n']) expect(question.content).toContain(bar);
});

test('a nickname stays text in every list, also where the bot cannot ask for it', async () => {
  const world = await startWorld();
  const di = world.person('Di', world.discord.addChannel({ botIsMember: false }));
  di.user.nickname = '# **@everyone** <@1>\u202e';
  const question = await world.reply(play(di));
  await world.reply(await answerQuestion(world, di, question));
  const verdict = await closeRound(world, di, question, 1);
  const scoreboard = await world.seen(di, /scoreboard/);
  const leaderboard = await world.reply(world.person('Ed', di.channel).command('quiz leaderboard'));
  for (const { content } of [verdict, scoreboard, leaderboard])
    expect(content).toContain(' \\# \\*\\*@\u200beveryone\\*\\* \\<@\u200b1>');
});

test('a player from before names were kept is asked about, and one who has left is numbered', async () => {
  const world = await startWorld();
  const { ada, ben, channel } = world;
  await world.reply(ben.command('help'));
  const rows = [ben.user.id, '12345678'].map((id, i) => `('${channel.guildId}', 0, '${id}', ${9 - i})`);
  await runSql(world.databaseUrl, `insert into scores (guild_id, period, user_id, points) values ${rows}`);
  expect(await contentOf(world, ada.command('quiz leaderboard', { period: 'all-time' }))).toMatch(
    /Ben: 9 points.*Player 5678: 8 points/s,
  );
});

test('a method asks about that walk, also when it is played again', async () => {
  const world = await startWorld();
  const { ada } = world;
  expect(await contentOf(world, play(ada, { method: 'horse' }))).toContain('Leave out the mode');
  expect(await contentOf(world, ada.command('quiz play', { method: 'lux' }))).toContain(
    'merzirac, loubere or horse',
  );
  expect(await contentOf(world, ada.command('quiz play', { method: 'Knight' }))).toContain(
    'steps down 2, right 1',
  );
  await world.reply(ada.command('quiz stop'));
  const scoreboard = await world.seen(ada, /scoreboard/);
  await gameEnded(world);
  expect(await contentOf(world, world.press(ada, scoreboard, 'Play again'))).toContain(
    'steps down 2, right 1',
  );
});

test('nothing before the reveal gives the answer away', async () => {
  const world = await startWorld();
  const question = await world.reply(play(world.ada));
  expect(fileNames(question)).toEqual(['question.png']);
  const shapes = buttonsOf(question).map(
    ({ custom_id, style }, i) => `${style} ${custom_id.replace(new RegExp(`:${i}$`), '')}`,
  );
  expect(new Set(shapes).size).toBe(1);
  expect(await contentOf(world, world.ada.messageCommand('Check square', question))).toContain(
    'give the answer away',
  );
  await world.reply(await answerQuestion(world, world.ada, question));
  expect(await contentOf(world, world.ada.command('quiz stats'))).toContain('No quiz answers');
  expect(await contentOf(world, world.ada.command('quiz leaderboard'))).toContain('No points');
});

test('a typing slip does not use up the answer', async () => {
  const world = await startWorld();
  const { ada, press, fill } = world;
  const question = await world.reply(play(ada, { mode: 'missing-number' }));
  expect(await contentOf(world, fill(ada, press(ada, question, 'Type'), { answer: 'plenty' }))).toContain(
    'not a number',
  );
  expect(await contentOf(world, answerQuestion(world, ada, question))).toContain('Locked in');
});

test('one game a channel and one solo game a player, which the starter or a moderator can stop', async () => {
  const world = await startWorld();
  const { ada, ben, admin } = world;
  await world.reply(play(ada, { rounds: 5 }));
  expect(await contentOf(world, play(ben))).toContain('already running');
  await world.reply(play(ben, { solo: true }));
  expect(await contentOf(world, play(ben, { solo: true }))).toContain('already have a solo game');
  await world.reply(ben.command('quiz stop'));
  await world.seen(ben, /Game stopped/);
  await vi.waitFor(
    async () => expect(await contentOf(world, ben.command('quiz stop'))).toContain('or a moderator'),
    20_000,
  );
  await world.reply(admin.command('quiz stop'));
  expect(isPrivate(await world.seen(ada, /Game stopped/))).toBe(false);
});

test('a game that nobody answers ends by itself', async () => {
  const world = await startWorld();
  await closeRound(world, world.ada, await world.reply(play(world.ada, { rounds: 10 })), 1);
  await closeRound(world, world.ada, await nextQuestion(world, world.ada, 2), 2);
  expect((await world.seen(world.ada, /scoreboard/)).content).toContain('nobody was answering');
});

test.each([true, false])(
  'a long game outlives its first token (bot in the server: %s)',
  async (botIsMember) => {
    const world = await startWorld();
    const di = world.person('Di', world.discord.addChannel({ botIsMember }));
    let question = await world.reply(play(di, { rounds: 8, seconds: 180 }));
    for (let round = 1; round <= 8; round++) {
      await world.reply(await answerQuestion(world, di, question));
      await vi.waitUntil(
        async () => (await dump(world.databaseUrl)).includes([...world.discord.interactions.keys()].at(-1)),
        20_000,
      );
      world.tokenAge += 185_000;
      await closeRound(world, di, question, round);
      if (round < 8) question = await nextQuestion(world, di, round + 1);
    }
    expect(pointsOf((await world.seen(di, /scoreboard/)).content, di)).toBe(960);
  },
);
