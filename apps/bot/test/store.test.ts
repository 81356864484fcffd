import { chmodSync, rmSync } from 'node:fs';
import { afterDailyMove, afterSittingMove, attemptAt, opened, typedCells } from '@magic-square/core/play';
import { range } from '@magic-square/core/square';
import { pino } from 'pino';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { StoreUnavailable } from '../src/errors.js';
import { puzzlesOf } from '../src/features/daily/puzzles.js';
import { closeRound } from '../src/features/quiz/game-master.js';
import { ALL_TIME } from '../src/store/scores.js';
import { Store } from '../src/store/store.js';
import {
  clearDatabase,
  DATABASES,
  freshDatabase,
  lastingDatabase,
  runSql,
  scratchFolder,
  sqliteFile,
} from './databases.js';
import { startWorld } from './world.js';

const GAME = {
  id: 'a1',
  slot: 'channel:1',
  guild_id: '1',
  channel_id: '1',
  starter_id: '2',
  solo: 0,
  mode: 'mixed',
  difficulty: 'easy',
  rounds: 2,
  seconds: 20,
  seed: 2 ** 39,
  round: 1,
  phase: 'ask',
  due_at: 0,
  lease_until: 0,
  stopped: 0,
  can_post: 1,
  token: 't',
  file_limit: 0,
};

const DAY = { scope: '1', date: '2026-01-04' };
const ATTEMPT = { ...DAY, user_id: '2' };
const SITTING = { course_id: 'homework', user_id: '2' };

/** Each process makes a move, and none saves until all have loaded the same state. */
function race(stores, table, key, move) {
  const firstLoads = stores.map((store) => store[table].load(key));
  return Promise.all(
    stores.map((store, i) => {
      const loads = [Promise.all(firstLoads).then((all) => all[i])];
      const { load, save } = store[table];
      return store.states.change({ load: () => loads.pop() ?? load(key), save }, key, (state) =>
        move(state, i),
      );
    }),
  );
}

/** Begins an attempt, and gives the ways to move in it. */
async function dailyIn(store) {
  const puzzles = await puzzlesOf(store, DAY);
  await store.attempts.begin(ATTEMPT);
  const moving = (tier, move) => (progress) => ({
    ...afterDailyMove(attemptAt(puzzles, progress), tier, move),
    at: 5,
  });
  const blanks = range(36).filter((cell) => puzzles.own.clues.flat()[cell] === '_');
  return {
    blanks,
    entering: (cell, typed) => moving('own', { type: 'enter', typed: { [cell]: typed } }),
    solving: (tier) =>
      moving(tier, { type: 'enter-all', typed: typedCells(puzzles[tier].solution.flat().join(' ')) }),
  };
}

const pointsIn = async (store) =>
  (await store.scores.leaderboard('1', ALL_TIME, 9)).top.map(({ points }) => points);

describe.each(DATABASES)('several processes on %s', (database) => {
  let all;
  beforeAll(async () => {
    const url = await lastingDatabase(database);
    all = Object.assign(
      range(3).map(() => new Store(url, pino({ level: 'silent' }))),
      { url },
    );
    // Only PostgreSQL is ever shared by processes that start together.
    if (database === 'sqlite') await all[0].open();
    await Promise.all(all.map((store) => store.open()));
    expect(await Promise.all(all.map((store) => store.isUp()))).toEqual([true, true, true]);
    return () => Promise.all(all.map((store) => store.close()));
  });
  const stores = () => clearDatabase(all.url).then(() => all);
  const winners = async (all, act) => (await Promise.all(all.map(act))).filter(Boolean).length;

  test('one of them gets a channel, a due game or a daily post', async () => {
    const all = await stores();
    expect(await winners(all, (store, i) => store.games.create({ ...GAME, id: `${i}` }))).toBe(1);
    const [{ id }] = await all[0].games.due('app', 0);
    expect(await winners(all, (store) => store.games.claim(id, 0, 5000))).toBe(1);
    expect(await winners(all, (store) => store.games.claim(id, 5000, 10_000))).toBe(1);

    await all[0].schedules.save(
      {
        guild_id: '1',
        channel_id: '1',
        minute: 0,
        zone: 'UTC',
        starts_after: '',
        lease_until: 0,
        failures: 0,
        paused: null,
      },
      [],
    );
    expect(await winners(all, (store) => store.schedules.claim('1', '2026-01-01', 0, 5000))).toBe(1);
    const puzzles = await Promise.all(all.map((store) => puzzlesOf(store, DAY)));
    expect(new Set(puzzles.map(({ own, easier }) => `${own.solution} ${easier.solution}`)).size).toBe(1);
  });

  test('daily moves that race are all made, and a solution scores once', async () => {
    const all = await stores();
    const [{ attempts }] = all;
    const { blanks, entering, solving } = await dailyIn(all[0]);
    await race(all, 'attempts', ATTEMPT, (state, i) => entering(blanks[i], '7')(state));
    expect((await attempts.load(ATTEMPT)).state.boards.own.entries).toEqual(
      Object.fromEntries(all.map((_, i) => [blanks[i], 7])),
    );
    await race(all, 'attempts', ATTEMPT, solving('easier'));
    expect(await pointsIn(all[0])).toEqual([50]);
    await race(all, 'attempts', ATTEMPT, solving('own'));
    expect([await pointsIn(all[0]), (await attempts.streakDays('1', '2')).solved]).toEqual([
      [100],
      [DAY.date],
    ]);
  });

  test('quick taps keep their order past a refusal, and a move whose points cannot be stored is not made', async () => {
    // This one spoils its database.
    const url = await freshDatabase(database);
    const store = new Store(url, pino({ level: 'silent' }));
    onTestFinished(() => store.close());
    const { blanks, entering, solving } = await dailyIn(store);
    const change = (move) => store.states.change(store.attempts, ATTEMPT, move);
    const seen = [];
    const taps = ['1', 'too', '3', '4'].map((typed) =>
      change((state) => {
        seen.push(state.boards?.own.entries[blanks[0]]);
        return entering(blanks[0], typed)(state);
      }),
    );
    await Promise.allSettled(taps);
    expect(seen).toEqual([undefined, 1, 1, 3]);

    const before = await store.attempts.load(ATTEMPT);
    await runSql(url, 'drop table scores');
    await expect(change(solving('own'))).rejects.toThrow('scores');
    expect([await store.attempts.load(ATTEMPT), (await store.attempts.streakDays('1', '2')).solved]).toEqual([
      before,
      [],
    ]);
  });

  test('homework is opened once and answered once, and a late save does not undo forgetting', async () => {
    const all = await stores();
    const [{ sittings, erasure }] = all;
    const course = { skill: 'row-sums', homework: { level: 2, questions: 1 } };
    const opens = await race(all, 'sittings', SITTING, ({ sitting, ratings }, seed) => ({
      sitting: opened(course, sitting, ratings, seed, 0),
      guildId: '1',
    }));
    expect(new Set(opens.map(({ sitting }) => sitting.seed)).size).toBe(1);
    const answers = await race(all, 'sittings', SITTING, ({ sitting, ratings }, option) =>
      afterSittingMove(sitting, 1, { type: 'answer', given: { option } }, ratings, 9),
    );
    const counted = answers.flatMap(({ finished }) => finished ?? []);
    expect(counted).toHaveLength(1);
    expect(await all[0].classes.results('1', { assignment: 'homework' }, 9)).toMatchObject({
      answers: [{ response: JSON.stringify(counted[0].response) }],
      starters: [{ finished_at: 9 }],
    });
    const { state, revision } = await sittings.load(SITTING);
    expect(state.ratings.filter(({ answers }) => answers > 0)).toMatchObject([
      { skill: 'row-sums', answers: 1 },
    ]);

    await erasure.forgetUser('2');
    expect([await sittings.save(SITTING, revision, state), (await sittings.load(SITTING)).revision]).toEqual([
      false,
      null,
    ]);
  });

  test('rounds that end together score once, and a lone player gets no more than five of them', async () => {
    const all = await stores();
    const [{ games, rounds }] = all;
    const running = range(8).map((i) => ({ ...GAME, id: `${i}`, slot: `${i}`, phase: 'open' }));
    const answerTo = (game, user_id) =>
      rounds.recordAnswer(game, {
        game_id: game.id,
        round: 1,
        user_id,
        guild_id: '1',
        mode: 'row-sums',
        correct: 1,
        points: 100,
        answered_at: 50,
      });
    for (const game of running) {
      await games.create(game);
      await rounds.open(game, {}, 100);
      await answerTo(game, '2');
    }
    // As after a crash between the two halves of closing.
    await rounds.stop(running[0], 100);
    expect(await answerTo(running[0], '3')).toBe(false);
    await Promise.all(all.flatMap((store) => running.map((game) => closeRound(store, game, 100))));
    expect(await pointsIn(all[0])).toEqual([500]);
    expect(await runSql(all.url, 'select distinct phase from games')).toEqual([{ phase: 'reveal' }]);
  });

  test('a step that outlasts its lease cannot move the game back', async () => {
    const [slow, quick] = await stores();
    const posted = { message_id: '1', token: null };
    await slow.games.create(GAME);
    await quick.rounds.open(GAME, {}, 100);
    await quick.rounds.markAsked(GAME, posted, 100);
    await closeRound(quick, { ...GAME, phase: 'open' }, 100);
    await quick.games.moveOn({ ...GAME, phase: 'reveal' }, { phase: 'ask', round: 2 });
    await slow.rounds.markAsked(GAME, posted, 100);
    await closeRound(slow, { ...GAME, phase: 'open' }, 100);
    expect(await slow.games.find(GAME.id)).toMatchObject({ phase: 'ask', round: 2, seed: 2 ** 39 });
  });
});

test.each(DATABASES)(
  'on %s, a wrong statement is a bug that is logged each time, not an outage',
  async (database) => {
    const world = await startWorld({ database, faults: true, ownDatabase: true });
    await runSql(world.databaseUrl, 'drop table daily_attempts');
    for (const player of [world.ada, world.ben]) {
      expect((await world.reply(player.command('daily'))).content).toContain('something went wrong');
    }
    expect(world.logs.filter(({ level }) => level === 'error').map(({ err }) => err.message)).toEqual(
      Array(2).fill(expect.stringContaining('daily_attempts')),
    );
  },
);

test('a SQLite file that cannot be opened is an outage', async () => {
  const store = new Store(`file:${scratchFolder()}`, pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  await expect(store.games.due('app', 0)).rejects.toThrow(StoreUnavailable);
});

test('of writes that are committed together, only a wrong one fails', async () => {
  const store = new Store(await freshDatabase('sqlite'), pino({ level: 'silent' }));
  onTestFinished(() => store.close());
  const games = ['a', 'b', 'c'].map((id) => ({ ...GAME, id, slot: id, token: id === 'b' ? null : 't' }));
  const results = await Promise.allSettled(games.map((game) => store.games.create(game)));
  expect([results.map(({ status }) => status), await store.games.due('app', 0)]).toMatchObject([
    ['fulfilled', 'rejected', 'fulfilled'],
    [{ id: 'a' }, { id: 'c' }],
  ]);
});

test('a SQLite file that was read-only works as soon as it is writable', async () => {
  const world = await startWorld({ faults: true, ownDatabase: true });
  await world.stopBot();
  const file = sqliteFile(world.databaseUrl);
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
  chmodSync(file, 0o444);
  // Root writes to any file, unless it gives that right up.
  const launcher = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  await world.spawnBot({}, undefined, launcher).ready();
  const daily = async () => world.says(world.ada.command('daily'));
  expect(await daily()).toContain('database is not answering');
  chmodSync(file, 0o644);
  expect(await daily()).toContain('Daily puzzle');
});
