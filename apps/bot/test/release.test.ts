// What release 98f2d15 left behind in the world: its registered commands, its buttons and its databases.
import { readFileSync } from 'node:fs';
import { Actor, makeUser } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { DATABASES, runSql } from './databases.js';
import releasedCommands from './release/98f2d15/commands.json';
import { emptyWorld, fileNames, startWorld, textOf } from './world.js';

/** Later releases may add choices or take any text in their place, and add options that are not required. */
function expectKept(released, current) {
  const { options = [], choices = [], ...settings } = released;
  expect({ ...current, required: current.required || undefined }).toMatchObject({
    required: undefined,
    ...settings,
  });
  expect(current.choices?.map(({ value }) => value) ?? choices).toEqual(expect.arrayContaining(choices));
  for (const option of options) {
    expectKept(option, current.options.find(({ name }) => name === option.name) ?? {});
  }
  const added = (current.options ?? []).filter(({ name }) => !options.some((each) => each.name === name));
  expect(added.filter(({ required }) => required)).toEqual([]);
}

test('every released command is still registered, with its options', async () => {
  const { discord } = await startWorld();
  for (const command of releasedCommands) {
    expectKept(command, discord.commands.find(({ name }) => name === command.name) ?? {});
  }
});

/** Submits a form that the release opened. */
function submit(actor, source, custom_id, values) {
  const components = Object.keys(values).map((id) => ({ type: 18, component: { type: 4, custom_id: id } }));
  return actor.submit({ modal: { custom_id, components }, trigger: { source } }, values);
}

/** Everything that a message says, shows or attaches, with single spaces. */
const everythingIn = (message) =>
  [message.content, ...fileNames(message), ...message.attachments.map(({ description }) => description)]
    .join(' ')
    .replace(/\s+/g, ' ');

test('released buttons, menus and forms do what they did', async () => {
  const { ada, discord, reply } = await startWorld();
  const post = await reply(ada.command('help'));
  const buttons = {
    'magic:1:show:5:horse:42::::1::auto:plain:1': /23 12 1 20 9 4 18.*65, 65/,
    'magic:1:show:5:horse:7:1,3:right:dark:1:-70:image:path:0': /magic-5-horse\.png.*-4 -15 -26 -7 -18/,
    'magic:1:show:4:random:42::::2::text:plain:0': /10 15 4 5.*2 15 12 5/,
    'magic:1:new:5:horse:42::::1::auto:plain:0': /5×5 horse.*seed (?!42\b)\d+/,
    'explain:1:open:5:horse:42:1,3:right:': /1 of 25.*row 1, column 3/,
    'explain:1:step:5:horse:42::::5:Nextbreak': /6 of 25/,
    'explain:1:step:3:auto:1::::0:gif': /1 of 9/,
    'explain:1:gif:5:horse:42:::': /\.gif.*23 12 1 20 9/,
    'help:1:methods': /most-perfect/,
    'quiz:1:again:row-sums:medium:3:35:1': /1 of 3.*Row sums.*medium/,
  };
  for (const [id, shown] of Object.entries(buttons)) {
    expect(everythingIn(await reply(ada.click(post, id))), id).toMatch(shown);
  }
  expect((await reply(ada.select(post, 'famous:1:pick:public', ['durer']))).content).toContain('1514');

  const forms = {
    'check:1:edit:private': [{ square: '8 1 6/3 5 7/4 9 2' }, /Magic.*15/],
    'solve:1:edit:public:any:0:18': [{ square: '_ _ 8/_ _ _/_ 9 _' }, /7 3 8 7 6 5 4 9 5/],
  };
  for (const [id, [values, shown]] of Object.entries(forms)) {
    const opener = ada.click(post, id);
    await discord.until(() => opener.modal);
    expect(everythingIn(await reply(ada.submit(opener, values))), id).toMatch(shown);
  }
  const checked = submit(ada, post, 'check:1:submit:public', { square: '8 1 6/3 5 7/4 9 2' });
  expect((await reply(checked)).content).toMatch(/Magic.*15/);
  const hinted = submit(ada, post, 'solve:1:submit:private::1', { square: '8 1 6/3 _ 7/4 9 2', sum: '15' });
  expect((await reply(hinted)).content).toMatch(/\|\|.*= 5\|\|/);
});

test("Check square reads the numbers in a released picture's alt text", async () => {
  const { ada, reply } = await startWorld();
  const post = ada.say('', [{ filename: 'magic-3-auto.png', data: Buffer.from('a picture') }]);
  Object.assign(post.attachments[0], {
    description: 'A 3 by 3 auto magic square, sum -3. Rows: 2 -5 0; -3 -1 1; -2 3 -4',
  });
  expect((await reply(ada.messageCommand('Check square', post))).content).toMatch(/Magic.*-3/);
});

/** What differs between the two recordings, whose games and puzzles were drawn by chance. */
const RECORDED = {
  sqlite: {
    pick: 'quiz:1:pick:0119bc335e2e2ec0:1:0',
    working: 'Row 1: 9 + 17 + 11 = 37, not 36',
    solo: ['738dbaaecd3bbd2e', '68'],
    hints:
      /26 = 20, in row 2, column 2\.\n.*15 = 29, in row 4, column 2\.\n.*18 = 19, in row 3, column 1\.\n/,
    missing: '24 22',
  },
  postgres: {
    pick: 'quiz:1:pick:b5b2a4a779d6a19f:1:2',
    working: 'Row 3: 8 + 18 + 13 = 39, not 42',
    solo: ['4e906f5e9d484df3', '25'],
    hints:
      /13 = 25, in row 2, column 1\.\n.*24 = 11, in row 4, column 1\.\n.*23 = 18, in row 4, column 2\.\n/,
    missing: '15 19',
  },
};

describe.each(DATABASES)('a released database on %s', (database) => {
  const recorded = RECORDED[database];

  async function reopened() {
    const world = await emptyWorld({ database });
    const script = readFileSync(new URL(`release/98f2d15/${database}.sql`, import.meta.url), 'utf8');
    for (const statement of script.split(';\n').filter((each) => /create|insert|alter/i.test(each))) {
      await runSql(world.databaseUrl, statement);
    }
    const channels = [1, 2, 3, 4].map((i) => world.discord.addChannel({ id: `200${i}`, guildId: `100${i}` }));
    const player = (id, channel = channels[0]) =>
      new Actor(world.discord, { ...makeUser('Player', 1n << 5n), id }, channel);
    world.clock.time = Date.parse('2026-03-03T12:00:10Z');
    await world.startBot();
    const { says } = world;
    const post = await world.reply(player('3001').command('help'));
    return { world, says, post, ada: player('3001'), ben: player('3002'), player, channels };
  }

  test('keeps its scores', async () => {
    const { says, ada, ben } = await reopened();
    expect(await says(ada.command('quiz leaderboard'))).toMatch(/<@3001> 565 .*<@3002> 240 /s);
    expect(await says(ben.command('quiz stats'))).toMatch(/2 of 4.*Row sums: 1 of 2.*Find the swap: 1 of 2/s);
  });

  test('reports its answers, with what they did not keep as unknown', async () => {
    const { world, ada } = await reopened();
    const [, ...rows] = `${(await world.reply(ada.command('class report'))).attachments[2].data}`
      .trim()
      .split('\r\n');
    expect(rows).not.toEqual([]);
    expect(rows.filter((row) => !/,[01](,"unknown"){4}$/.test(row))).toEqual([]);
  });

  test('plays its open rounds on', async () => {
    const { world, says, post, ada, ben } = await reopened();
    expect(await says(ada.click(post, recorded.pick))).toContain('already answered');
    expect(await says(ben.click(post, recorded.pick))).toMatch(/Locked in: \*\*Row \d/);

    const [game, answer] = recorded.solo;
    // The recorded token is unknown to this Discord, and a solo game can post with nothing else.
    const helping = ben.command('help');
    await world.reply(helping);
    await runSql(world.databaseUrl, `update games set token = '${helping.token}' where solo = 1`);
    const typing = ben.click(post, `quiz:1:type:${game}:1`);
    await world.discord.until(() => typing.modal);
    submit(ben, post, `quiz:1:typed:${game}:1`, { answer });

    expect((await world.seen(ben, /question mark/)).content).toMatch(/gives the sum.*Right \(1 of 1\)/s);

    world.clock.time += 50_000;
    const { content } = await world.seen(ada, /Which row misses.*Answer: Row/s);
    expect([content.includes(recorded.working), content.includes('Right (2 of 2)')]).toEqual([true, true]);
  });

  test('finishes its daily puzzle, with the hints and the streak', async () => {
    const { world, says, post, ada } = await reopened();
    const attempt = await world.reply(ada.click(post, 'daily:1:open'));
    expect(textOf(attempt)).toContain('65 points');
    expect(await says(ada.click(attempt, 'daily:1:hint:2026-03-03:3'))).toMatch(recorded.hints);

    const entering = ada.click(post, 'daily:1:enter:2026-03-03');
    await world.discord.until(() => entering.modal);
    const solved = await world.reply(
      submit(ada, post, 'daily:1:submit:2026-03-03', { square: recorded.missing }),
    );
    expect([solved.id, textOf(solved)]).toEqual([
      post.id,
      expect.stringContaining('50 points · 3 hints · 1 wrong answer · streak 2'),
    ]);
    expect(await says(ada.click(solved, 'daily:1:share:2026-03-03'))).toContain('<@3001>');
  });

  test('keeps its schedules, and why three are paused', async () => {
    const { world, says, ada, player, channels } = await reopened();
    const statuses = channels.map((channel) =>
      says(player('3001', channel).command('daily-schedule status')),
    );
    expect(await Promise.all(statuses)).toEqual(
      [/17:30, Europe\/Berlin/, /is off/, /was deleted/, /no longer post/].map((each) =>
        expect.stringMatching(each),
      ),
    );
    world.clock.time = Date.parse('2026-03-03T16:30Z');
    expect((await world.seen(ada, /Daily puzzle/)).content).toContain('2026-03-03');
  });
});
