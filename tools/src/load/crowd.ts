import { setTimeout } from 'node:timers/promises';
import { range } from '@magic-square/core/square';
import { Actor, type Interaction, type Message, makeUser } from '@magic-square/fake-discord';
import { reportWithin } from '../bench/measure.js';
import { BOT } from '../paths.js';
import { type Stage, startStage } from '../stage.js';
import { confirm, ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';
import { BUSY_SERVER, type LargeDatabase, largeDatabase } from './large-database.js';

const ROUND_TRIP_MS = 200;
const REQUESTS_A_SECOND = 50;
const [GAMES, PLAYERS, PUPILS, SCHEDULES] = [sized(500, 3), sized(300, 3), sized(200, 3), sized(2000, 3)];
const PLAY = { mode: 'row-sums', rounds: sized(2, 1), seconds: sized(15, 10) };
const MANAGE_SERVER = 1n << 5n;

/** The largest crowds, over a slow network and with a million answers stored. */
export async function crowd(): Promise<void> {
  const postgres = process.env.TEST_POSTGRES_URL;
  for (const server of [undefined, postgres].slice(0, postgres ? 2 : 1)) {
    report(server ? 'PostgreSQL' : 'SQLite');
    const database = await largeDatabase(server);
    try {
      await onStage(
        database,
        [BUSY_SERVER, ...range(SCHEDULES).map((i) => `${i + 2}`)],
        [leaderboards, dailyPosts, games, homework, forgetting],
      );
      await database.query(`insert into departures (guild_id, left_at) values ('${BUSY_SERVER}', 0)`);
      await database.query(`delete from servers where guild_id = '${BUSY_SERVER}'`);
      await onStage(database, ['2'], [purging]);
    } finally {
      await database.drop();
    }
  }
  if (!postgres) report('PostgreSQL: skipped, TEST_POSTGRES_URL is not set');
}

type Scene = (stage: Stage, database: LargeDatabase) => Promise<void>;

async function onStage(database: LargeDatabase, guildIds: string[], scenes: readonly Scene[]): Promise<void> {
  const start = performance.now();
  const stage = await startStage(BOT, { env: { DATABASE_URL: database.url }, guildIds });
  report(`  Started in ${ms(performance.now() - start)}`);
  stage.discord.network.roundTripMs = ROUND_TRIP_MS;
  try {
    for (const scene of scenes) {
      await stage.loopDelay();
      await scene(stage, database);
      const { p99, max } = await stage.loopDelay();
      const refused = stage.discord.rest.refusals.splice(0).length;
      reportInYardsticks(`    loop delay ${ms(max)} at most, and at the 99th percentile`, p99, 0.1);
      if (refused > 0) report(`    ${refused} requests refused`, false);
    }
  } finally {
    await stage.close();
  }
}

/** Sends them all within a second, and reports how many did not get the answer that they should. */
async function together(
  stage: Stage,
  what: string,
  wanted: RegExp,
  sends: readonly (() => Interaction)[],
): Promise<Interaction[]> {
  const results = await Promise.all(
    sends.map((send, i) => setTimeout((900 * i) / sends.length).then(() => stage.time(send))),
  );
  const lost = results.filter(
    ({ interaction }) =>
      !wanted.test(
        JSON.stringify(interaction.replies.map(({ content, components }) => [content, components])),
      ),
  ).length;
  const [acknowledged, answered] = (['acknowledged', 'answered'] as const).map((key) =>
    ms(Math.max(...results.map((each) => each[key]))),
  );
  confirm(
    `  ${what}: all acknowledged in ${acknowledged} and answered in ${answered}; ${lost} unanswered`,
    lost === 0,
  );
  return results.map(({ interaction }) => interaction);
}

async function leaderboards(stage: Stage): Promise<void> {
  const ask = () => stage.person().command('quiz leaderboard', { period: 'all-time' });
  await together(stage, `${PUPILS} all-time leaderboards`, /10\.\*\*|1\.\*\*/, Array(PUPILS).fill(ask));
}

async function dailyPosts({ discord, channels }: Stage, { query }: LargeDatabase): Promise<void> {
  const rows = channels.slice(1).map(({ guildId, id }) => `('${guildId}', '${id}', 0, 'UTC', '', '', 0, 0)`);
  await query(`insert into daily_schedules
    (guild_id, channel_id, minute, zone, starts_after, last_date, lease_until, failures) values ${rows.join()}`);
  const start = performance.now();
  const posted = () => discord.rest.calls.get('POST /channels/*/messages') ?? 0;
  await discord.until(() => posted() >= SCHEDULES, 600_000);
  const took = performance.now() - start;
  reportWithin(
    `  ${SCHEDULES} daily posts`,
    took,
    "Discord's rate limit",
    (1000 * SCHEDULES) / REQUESTS_A_SECOND,
    1.5,
  );
}

async function games(stage: Stage): Promise<void> {
  const starts = stage.channels
    .slice(0, GAMES)
    .map((channel) => () => stage.person(channel).command('quiz play', PLAY));
  const [first] = await together(stage, `${GAMES} games started`, /Round 1/, starts);
  const [question] = first?.replies ?? [];
  const [row] = question?.components ?? [];
  const [option] = row && 'components' in row ? row.components : [];
  if (!question || !option || !('custom_id' in option)) throw new Error('The first game has no question');
  const answer = () => stage.person().click(question, `${option.custom_id}`);
  await together(stage, `${PLAYERS} answers to one round`, /Locked in/, Array(PLAYERS).fill(answer));

  const start = performance.now();
  const posts = () => stage.discord.rest.calls.get('POST /channels/*/messages') ?? 0;
  const before = posts();
  // Each game still posts its later rounds and its scoreboard, and the first its verdict.
  await stage.discord.until(() => posts() >= before + PLAY.rounds * GAMES + 1, 600_000);
  confirm(
    `  All played to the end in ${ms(performance.now() - start)} more`,
    question.content.includes(`${PLAYERS} players`),
  );
}

async function homework(stage: Stage): Promise<void> {
  const [channel] = stage.channels;
  if (!channel) throw new Error('There is no channel');
  const teacher = new Actor(stage.discord, makeUser('Teacher', MANAGE_SERVER), channel);
  const press = (actor: Actor, message: Message | undefined) => () => {
    const [, id] = /"custom_id":"([^"]+)/.exec(JSON.stringify(message?.components)) ?? [];
    if (!message || !id) throw new Error('There is no button to press');
    return actor.click(message, id);
  };
  const assigning = await stage.time(() => teacher.command('class assign', { skill: 'row-sums' }));
  const [post] = (await stage.time(press(teacher, assigning.interaction.replies[0]))).interaction.replies;
  const pupils = range(PUPILS).map(() => stage.person());
  const starts = await together(
    stage,
    `${PUPILS} pupils start homework`,
    /Homework 1/,
    pupils.map((pupil) => press(pupil, post)),
  );
  await together(
    stage,
    'They all answer',
    /Answer:/,
    pupils.map((pupil, i) => press(pupil, starts[i]?.replies[0])),
  );
  const [shown] = await together(stage, 'Their report', /Finished/, [() => teacher.command('class report')]);
  const [summary] = shown?.replies ?? [];
  if (summary)
    await together(stage, 'The report of all work', /Only the latest/, [
      () => teacher.select(summary, 'class:1:report', ['all']),
    ]);
}

async function forgetting(stage: Stage): Promise<void> {
  const actor = stage.person();
  const [offer] = (await stage.time(() => actor.command('quiz forget'))).interaction.replies;
  if (!offer) throw new Error('/quiz forget was not answered');
  await together(stage, '/quiz forget', /Done/, [() => actor.click(offer, 'quiz:1:forget')]);
}

async function purging(stage: Stage, { query }: LargeDatabase): Promise<void> {
  const start = performance.now();
  let slowest = 0;
  do slowest = Math.max(slowest, (await stage.time(() => stage.person().command('daily'))).answered);
  while ((await query(`select 1 from departures where guild_id = '${BUSY_SERVER}'`)).length > 0);
  report(
    `  The million answers purged in ${ms(performance.now() - start)}; a bystander's slowest /daily ${ms(slowest)} (under 3 s)`,
    slowest < 3000,
  );
}
