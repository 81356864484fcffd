import { readFileSync } from 'node:fs';
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { describe, expect, test, vi } from 'vitest';
import { DEFAULTS, ServerSettings } from '../src/server-settings.js';
import { Tasks } from '../src/tasks.js';
import { DATABASES, lockSqlite, runSql } from './databases.js';
import { buttonsOf, emptyWorld, fileNames, spokenRows, startWorld } from './world.js';

const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

/** Ben has a role that is no teachers' role yet, and Cy has another. */
async function school(options) {
  const world = await startWorld(options);
  const [staff, pupils] = ['Staff', 'Pupils'].map((name) =>
    world.discord.addRole(world.channel.guildId, name),
  );
  world.ben.user.roles = [staff];
  world.cy.user.roles = [pupils];
  return Object.assign(world, {
    staff,
    set: (values) => world.says(world.admin.command('settings', values)),
  });
}

describe.each(DATABASES)('on %s', (database) => {
  test('each setting is kept, changes alone, and can be put back', async () => {
    const world = await school({ database });
    const { set, staff } = world;
    const defaults = await set();
    const changed = (text) =>
      text.split('\n').filter((line) => !defaults.includes(line) && !/Saved/.test(line));
    const [answers, teachers, language] = ['hints', `<@&${staff.id}>`, 'Spanish'].map((text) =>
      expect.stringContaining(text),
    );
    expect(changed(await set({ answers: 'hints' }))).toEqual([answers]);
    expect(changed(await set({ teachers: staff, language: 'es' }))).toEqual([answers, teachers, language]);
    await world.restart();
    expect(changed(await set())).toEqual([answers, teachers, language]);
    const neighbour = world.person('Neighbour', world.discord.addChannel(), world.admin.user.permissions);
    expect(await world.says(neighbour.command('settings'))).toBe(defaults);

    expect(changed(await set({ reset: 'teachers' }))).toEqual([answers, language]);
    expect(changed(await set({ reset: 'language', teachers: staff }))).toEqual([answers, teachers]);
    expect(changed(await set({ reset: 'answers' }))).toEqual([teachers]);
    expect(changed(await set({ reset: 'all', language: 'es' }))).toEqual([language]);
    expect(changed(await set({ reset: 'all' }))).toEqual([]);
  });

  test('a change by another process is picked up', async () => {
    const world = await school({ database });
    await world.set({ answers: 'hints' });
    await runSql(world.databaseUrl, "update settings set answers = 'spoiler'");
    await world.clock.settle();
    expect(await world.set()).toContain('spoiler');
  });
});

test('with no options it shows the version and what the bot lacks here, privately', async () => {
  const world = await school();
  expect(await world.set()).toMatch(new RegExp(`^\\*\\*Answers:\\*\\* full.*Version ${version}$`, 's'));
  const channel = world.discord.addChannel({ appPermissions: MEMBER_PERMISSIONS });
  const reply = await world.reply(
    world.person('Head', channel, world.admin.user.permissions).command('settings'),
  );
  expect([isPrivate(reply), reply.content]).toEqual([
    true,
    expect.stringMatching(/^.*I lack\*\* Send Messages in Threads and Attach Files\.\n/),
  ]);
});

test('what cannot be meant is refused, and changes nothing', async () => {
  const { set, channel, databaseUrl } = await school();
  const everyone = { id: channel.guildId, guildId: channel.guildId, name: '@everyone' };
  expect(await set({ teachers: everyone, answers: 'hints' })).toContain('a role that pupils do not have');
  expect(await set({ answers: 'hints', reset: 'answers' })).toContain('Either set answers or reset it');
  expect(await runSql(databaseUrl, 'select * from settings')).toEqual([]);
});

test("the teachers' role may use /class and /daily-schedule, but not /settings", async () => {
  const { ada, ben, cy, admin, set, staff, says, reply, assign } = await school();
  await assign({ skill: 'row-sums' });
  const report = await reply(admin.command('class report'));
  const uses = [
    (actor) => actor.command('class assign', { skill: 'row-sums' }),
    (actor) => actor.command('class report'),
    (actor) => actor.select(report, buttonsOf(report)[0].custom_id, [buttonsOf(report)[0].options[0].value]),
    (actor) => actor.command('daily-schedule set', { time: '9:00', zone: 'UTC' }),
    (actor) => actor.command('daily-schedule status'),
    (actor) => actor.command('daily-schedule off'),
  ];
  async function allowed(actor) {
    let count = 0;
    for (const use of uses) if (!(await says(use(actor))).includes('You need')) count++;
    return count;
  }
  expect(await allowed(ben)).toBe(0);
  expect(await set({ teachers: staff })).toContain('Integrations');
  expect([await allowed(ben), await allowed(admin), await allowed(cy), await allowed(ada)]).toEqual([
    6, 6, 0, 0,
  ]);
  expect(await says(ben.command('settings', { answers: 'full' }))).toContain('need the Manage Server');
  await set({ reset: 'teachers' });
  expect(await allowed(ben)).toBe(0);
});

test.each([undefined, 'zh-CN'])(
  'the language decides shared posts in a server in %s, and no reply to one person',
  async (guildLocale) => {
    const world = await startWorld();
    const head = world.person(
      'Head',
      world.discord.addChannel({ guildLocale }),
      world.admin.user.permissions,
    );
    const says = (path, values) => world.says(head.command(path, values));
    await says('daily-schedule set', { time: '13:00', zone: 'UTC' });
    expect(await says('settings', { language: 'es' })).toContain('Saved');
    expect(await says('quiz play')).toMatch(/^\*\*Ronda 1/);
    expect((await world.assign({ skill: 'row-sums' }, head)).content).toContain('Tarea');
    expect(await says('quiz leaderboard')).toMatch(/clasificación|semana/i);
    expect(await says('quiz play', { solo: true })).toMatch(/^\*\*Round 1/);
    world.clock.time += 3_600_000;
    expect((await world.seen(head, /2026-03-02/)).content).toContain('Reto');
  },
);

/** What comes after the puzzles: the key, or the reason that there is none. */
async function keyFor({ discord }, actor) {
  const asking = actor.command('worksheet', { count: 1, seed: 98765 });
  const [puzzles, after] = await discord.until(() => asking.replies.length === 2 && asking.replies);
  expect([fileNames(puzzles), isPrivate(after)]).toEqual([['worksheet.pdf'], true]);
  return fileNames(after)[0] ?? after.content;
}

const KEY = 'answer-key.pdf';
const WITHHELD = expect.stringContaining('for teachers only');

test("under hints, a worksheet's key goes only to teachers", async () => {
  const world = await school();
  const { ben, cy, admin, set, staff, discord } = world;
  await set({ answers: 'spoiler' });
  expect(await keyFor(world, cy)).toBe(KEY);
  await set({ answers: 'hints', teachers: staff });
  const atHome = world.person('Cy', discord.addChannel({ guildId: undefined }));
  expect(await Promise.all([cy, ben, admin, atHome].map((actor) => keyFor(world, actor)))).toEqual([
    WITHHELD,
    KEY,
    KEY,
    KEY,
  ]);
});

test.each([
  ['/daily', (_, actor) => actor.command('daily')],
  ['/practice', (_, actor) => actor.command('practice', { skill: 'fill-in' })],
  ['homework', async (world, actor) => world.press(actor, await world.assign({ skill: 'fill-in' }), 'Start')],
])('under hints, the board of %s fills in a number only for a teacher', async (_, open) => {
  const world = await school();
  const { ben, cy, set, staff, reply, says, press } = world;
  await set({ answers: 'hints', teachers: staff });
  async function afterHints(actor) {
    const board = await reply(await open(world, actor));
    const blanks = () =>
      spokenRows(board)
        .flat()
        .filter((cell) => !/\d/.test(cell)).length;
    const [before, said] = [blanks(), []];
    for (let taps = 0; taps < 3; taps++) said.push(await says(press(actor, board, 'Hint')));
    return {
      filled: before - blanks(),
      isRefused: said.map((text) => text.includes('as far as hints go')),
    };
  }
  expect(await afterHints(cy)).toEqual({ filled: 0, isRefused: [false, false, true] });
  expect(await afterHints(ben)).toEqual({ filled: 1, isRefused: [false, false, false] });
});

test('a server that has removed the bot no longer decides for those who bring it', async () => {
  const world = await school();
  await world.set({ answers: 'hints' });
  world.discord.removeBotFrom(world.channel.guildId);
  expect(await keyFor(world, world.cy)).toBe(KEY);
});

test('settings that can no longer be read stay as they were, in every server', async () => {
  const world = await school({ ownDatabase: true, faults: true });
  const { ben, cy, set, staff, discord } = world;
  await set({ answers: 'hints', teachers: staff });
  await runSql(world.databaseUrl, 'drop table settings');
  await world.clock.settle();
  expect(world.logs.map(({ task }) => task)).toContain('refresh settings');
  const elsewhere = world.person('Di', discord.addChannel());
  expect(await Promise.all([cy, ben, elsewhere].map((actor) => keyFor(world, actor)))).toEqual([
    WITHHELD,
    KEY,
    KEY,
  ]);
});

test('until the database first answers, members of a server get only hints, and are told why', async () => {
  const world = await emptyWorld({ ownDatabase: true });
  const { ada, admin, discord, says } = world;
  const unlock = lockSqlite(world.databaseUrl);
  await world.startBot();
  const visitor = world.person('Di', discord.addChannel({ botIsMember: false }));
  expect(await Promise.all([ada, admin, visitor].map((actor) => keyFor(world, actor)))).toEqual([
    expect.stringContaining("cannot read this server's settings"),
    KEY,
    KEY,
  ]);
  expect(await says(admin.command('settings'))).toContain('database is not answering');
  unlock();
  await world.clock.settle();
  expect(await keyFor(world, ada)).toBe(KEY);
});

test('a change applies at once, and a slow refresh neither delays a reader nor undoes it', async () => {
  const hints = { ...DEFAULTS, answers: 'hints' };
  const stored = { all: async () => [], change: async () => hints };
  const settings = new ServerSettings({ settings: stored }, new Tasks(console));
  await settings.refresh();

  let finishReading;
  stored.all = () => new Promise((resolve) => (finishReading = resolve));
  const refreshing = settings.refresh();
  await vi.waitUntil(() => finishReading);
  const changing = settings.change('1', hints);
  expect(await settings.of('2')).toEqual(DEFAULTS);
  finishReading([]);
  await Promise.all([refreshing, changing]);
  expect(await settings.of('1')).toEqual(hints);
});
