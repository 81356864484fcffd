import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { parseTime } from '../src/features/time-of-day.js';
import { parseZone } from '../src/features/zones.js';
import { DATABASES } from './databases.js';
import { solveBoard } from './players.js';
import { blocksOf, startWorld } from './world.js';

const posts = (actor) => actor.messages.filter((message) => !isPrivate(message));
const dates = (actor) => posts(actor).map(({ content }) => /\d{4}-\d\d-\d\d/.exec(content)[0]);

/** Moves the clock, and waits until the poster has done all that is due. */
async function at(world, time) {
  world.clock.time = Date.parse(time);
  await world.clock.settle();
}

describe.each(DATABASES)('on %s', (database) => {
  test('it is posted once a day, across clock changes and restarts, until it is turned off', async () => {
    const world = await startWorld({ database });
    const { ada, admin, reply } = world;

    await at(world, '2026-03-28T12:00Z');
    expect(
      (await reply(admin.command('daily-schedule set', { time: '2:30', zone: 'berlin' }))).content,
    ).toContain('02:30, Europe/Berlin');
    await at(world, '2026-03-29T00:59Z');
    expect(dates(ada)).toEqual([]);
    // 02:30 does not exist on this night.
    await at(world, '2026-03-29T01:00Z');
    expect(dates(ada)).toEqual(['2026-03-29']);
    // On this one it comes twice.
    await at(world, '2026-10-25T00:30Z');
    expect(dates(ada)).toHaveLength(2);
    await world.restart();
    world.tokenAge += 86_400_000;
    await at(world, '2026-10-25T01:30Z');
    await reply(admin.command('daily-schedule set', { time: '02:31', zone: 'Europe/Berlin' }));
    await at(world, '2026-10-25T01:32Z');
    await reply(admin.command('daily-schedule off'));
    await at(world, '2026-10-26T12:00Z');
    expect(dates(ada)).toEqual(['2026-03-29', '2026-10-25']);
    expect(isPrivate(await reply(world.press(ada, posts(ada)[1], 'Solve')))).toBe(true);
  });
});

test.each([
  ['a deleted channel', ({ discord }, channel) => discord.channels.delete(channel.id), /deleted/],
  ['a locked thread', (_, channel) => Object.assign(channel, { parentId: '1', isLocked: true }), /locked/],
  ['a lost permission', (_, channel) => Object.assign(channel, { appPermissions: 0n }), /no longer post/],
])('%s pauses it', async (_, spoil, reason) => {
  const world = await startWorld({ faults: true });
  const channel = world.discord.addChannel({ guildId: world.channel.guildId });
  await world.reply(world.admin.command('daily-schedule set', { time: '1pm', zone: 'UTC', channel }));
  spoil(world, channel);
  await at(world, '2026-03-02T13:00Z');
  expect((await world.reply(world.admin.command('daily-schedule status'))).content).toMatch(reason);
  const tries = world.discord.rest.refusals.length;
  await at(world, '2026-03-03T13:00Z');
  expect(world.discord.rest.refusals).toHaveLength(tries);
});

test('the status owns up to failing posts, until one arrives', async () => {
  const world = await startWorld({ faults: true });
  const status = async () => (await world.reply(world.admin.command('daily-schedule status'))).content;
  await world.reply(world.admin.command('daily-schedule set', { time: '1pm', zone: 'UTC' }));
  world.discord.rest.fail({ on: /POST \/channels/, error: 'invalidBody', times: 10 });
  for (let hour = 13; hour < 24; hour++) await at(world, `2026-03-02T${hour}:00Z`);
  expect(await status()).toMatch(/failing.*10 attempts/);
  await at(world, '2026-03-03T13:00Z');
  expect([await status(), dates(world.ada)]).toEqual([
    expect.not.stringContaining('failing'),
    ['2026-03-03'],
  ]);
});

test('a shutdown stops a long run of posts, and the next start finishes it', async () => {
  // A new client knows nothing of the requests that the old one made in the same second.
  const world = await startWorld({ faults: true });
  const admins = Array.from({ length: 40 }, () =>
    world.person('Admin', world.discord.addChannel(), 1n << 5n),
  );
  await Promise.all(
    admins.map((admin) => world.reply(admin.command('daily-schedule set', { time: '1pm', zone: 'UTC' }))),
  );
  const posting = world.discord.rest.hold(/POST \/channels/);
  world.clock.time = Date.parse('2026-03-02T13:00Z');
  await world.discord.until(() => posting.arrivals > 0);
  const stopping = world.stopBot();
  posting.open();
  await stopping;
  expect(admins.flatMap(posts).length).toBeLessThan(40);
  await world.startBot();
  await world.clock.settle();
  expect(admins.map((admin) => posts(admin).length)).toEqual(Array(40).fill(1));
});

test('correcting a time that has passed to one that has not still posts today', async () => {
  const world = await startWorld();
  for (const time of ['9:00', '9pm'])
    await world.reply(world.admin.command('daily-schedule set', { time, zone: 'UTC' }));
  await at(world, '2026-03-02T21:00Z');
  expect((await world.seen(world.ada, /Daily puzzle/)).content).toContain('2026-03-02');
});

test('without Attach Files it is posted as text', async () => {
  const world = await startWorld({ faults: true });
  await world.reply(world.admin.command('daily-schedule set', { time: '13', zone: 'utc' }));
  world.channel.appPermissions = MEMBER_PERMISSIONS;
  await at(world, '2026-03-02T13:00Z');
  expect(blocksOf(await world.seen(world.ada, /Daily puzzle/))).toHaveLength(1);
});

test('scheduling needs Manage Server, and suggests zones', async () => {
  const { ada, admin, discord, reply } = await startWorld();
  expect((await reply(ada.command('daily-schedule set', { time: '9', zone: 'UTC' }))).content).toContain(
    'Manage Server',
  );
  const typing = admin.autocomplete('daily-schedule set', { zone: 'new y' }, 'zone');
  expect(await discord.until(() => typing.choices)).toEqual([
    { name: 'America/New_York', value: 'America/New_York' },
  ]);
});

test('times and zones are read as people type them', () => {
  expect(['17:30', '5:30 PM', '17.30', '1730', '17h30', '１７：３０'].map(parseTime)).toEqual(
    Array(6).fill(1050),
  );
  expect(['12am', '12 p.m.', '9'].map(parseTime)).toEqual([0, 720, 540]);
  expect(['asia/kolkata', 'New York'].map(parseZone)).toEqual(['Asia/Kolkata', 'America/New_York']);
  for (const time of ['24:00', '13am', '9:75', 'soon']) expect(() => parseTime(time)).toThrow('not a time');
  for (const zone of ['IST', 'Mars/Olympus', '']) expect(() => parseZone(zone)).toThrow('not a time zone');
  expect(() => parseZone('Berln')).toThrow('Did you mean Europe/Berlin');
  expect(() => parseZone('CEST')).toThrow('Pick one from the list');
});

test('set and status say when the next post is', async () => {
  const world = await startWorld();
  const next = async (...command) =>
    new Date(1000 * /<t:(\d+)/.exec(await world.says(world.admin.command(...command)))[1]).toISOString();
  expect(await next('daily-schedule set', { time: '9', zone: 'Sydney' })).toBe('2026-03-02T22:00:00.000Z');
  await at(world, '2026-03-02T22:00Z');
  expect(await next('daily-schedule status')).toBe('2026-03-03T22:00:00.000Z');
});

test.each([
  ['Sydney', '14:00'],
  ['Sydney', '09:00'],
  ['Pacific/Kiritimati', '11:00'],
  ['Los Angeles', '02:00'],
])('a first schedule in %s, set at %s, breaks no streak', async (zone, setAt) => {
  const world = await startWorld();
  const { ada, admin, reply, says } = world;
  const playOn = async (day) => {
    world.clock.time = Date.parse(`2026-03-0${day}T18:00Z`);
    return solveBoard(world, ada, await reply(ada.command('daily')));
  };
  for (const day of [2, 3, 4]) await playOn(day);
  world.clock.time = Date.parse(`2026-03-05T${setAt}Z`);
  await reply(admin.command('daily-schedule set', { time: '9', zone }));
  expect(await says(ada.command('quiz stats'))).toContain('3 days');
  expect(await playOn(5)).toContain('streak 4');
});

test("Monday's post has last week's podium, by the server's own calendar", async () => {
  const world = await startWorld();
  const { ada, ben, admin, reply, says } = world;
  await reply(admin.command('daily-schedule set', { time: '9', zone: 'Sydney' }));
  await solveBoard(world, ada, await reply(ada.command('daily')));
  // Monday in Sydney, and still Sunday in UTC.
  await at(world, '2026-03-08T20:00Z');
  await solveBoard(world, ben, await reply(ben.command('daily')));
  for (const time of ['2026-03-08T22:00Z', '2026-03-09T22:00Z']) await at(world, time);
  expect(posts(ada).map(({ content }) => content.match(/(?:Ada|Ben): \d+/g))).toEqual([['Ada: 100'], null]);
  expect(await says(ben.command('quiz leaderboard', { period: 'last-week' }))).toMatch(
    /Ada: 100.*You have no points/s,
  );
  expect(await says(ben.command('quiz leaderboard'))).toContain('you are number 1, with 100');
});
