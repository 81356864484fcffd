import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { DATABASES } from './databases.js';
import { answerQuestion } from './players.js';
import { buttonsOf, fileNames, spokenRows, startWorld, textOf } from './world.js';

const sheetOf = ({ attachments }, name) =>
  `${attachments.find(({ filename }) => filename === name).data}`.split('\r\n').slice(0, -1);

describe.each(DATABASES)('on %s', (database) => {
  test('three pupils do their homework, and their teacher sees it and nothing else', async () => {
    const world = await startWorld({ database });
    const { ada, ben, admin, reply, press, says, clock } = world;
    const zoe = world.person('=HYPERLINK("x"),Zoë');
    const post = await reply(
      admin.command('class assign', { skill: 'odd-line-out', level: 'medium', questions: 3, due: '2 days' }),
    );
    expect([isPrivate(post), post.content]).toEqual([
      false,
      expect.stringMatching(/3 questions.*teachers see/s),
    ]);

    const grids = [];
    async function work(pupil, ...results) {
      const screen = await reply(press(pupil, post, 'Start'));
      for (const [i, right] of results.entries()) {
        if (i > 0) await says(press(pupil, screen, 'Next'));
        grids.push(`${spokenRows(screen)}`);
        clock.time += 12_000;
        await says(answerQuestion(world, pupil, screen, right));
      }
      return textOf(screen);
    }
    expect(await work(ada, true, true, true)).toContain('You got 3 of 3');
    expect(await work(ada)).toContain('Homework finished');
    await work(ben, false);
    await work(zoe, true, false);
    await world.restart();
    clock.time += 3 * 86_400_000;
    expect(await work(ben, false, true)).toContain('You got 1 of 3');
    expect(new Set(grids).size).toBe(8);

    const elsewhere = Object.assign(world.person('Ada', world.discord.addChannel()), { user: ada.user });
    for (const [actor, skill] of [
      [elsewhere, 'row-sums'],
      [ada, 'magic-or-not'],
    ])
      await says(answerQuestion(world, actor, await reply(actor.command('practice', { skill }))));
    expect(await says(elsewhere.click(post, buttonsOf(post)[0].custom_id))).toContain('no longer here');

    const report = await reply(admin.command('class report'));
    expect([isPrivate(report), fileNames(report)]).toEqual([
      true,
      ['chart.png', 'pupils.csv', 'answers.csv'],
    ]);
    expect(report.content).toMatch(
      /2 of the 3 who started, 1 late.*5 of 8.*Picked a row that adds up: 3 times/s,
    );
    expect(sheetOf(report, 'pupils.csv')).toEqual([
      '\ufeff"Name","Discord","Status","Answered","Right","Right %","Seconds each","Commonest slip","Odd line out %"',
      `"'=HYPERLINK(""x""),Zoë","<@${zoe.user.id}>","not finished",2,1,50,12,"Picked a row that adds up",50`,
      `"Ada","<@${ada.user.id}>","finished",3,3,100,12,,100`,
      `"Ben","<@${ben.user.id}>","finished late",3,1,33,12,"Picked a row that adds up",33`,
    ]);
    expect(sheetOf(report, 'answers.csv')[2]).toMatch(
      /"2026-03-02 12:01:12","Odd line out",0,4,"Row \d","Picked a row that adds up",12$/,
    );

    const all = await says(admin.select(report, buttonsOf(report)[0].custom_id, ['all']));
    expect([/6 of 9.*Magic or not: 1 of 1/s.test(all), all.includes('Row sums')]).toEqual([true, false]);

    await says(press(ada, await reply(ada.command('quiz forget')), 'Delete'));
    expect(await says(admin.command('class report'))).toContain('1 of the 2 who started');
  });
});

test('a copy of a question from before /quiz forget does not answer the new one', async () => {
  const world = await startWorld();
  const { ada, admin, reply, press, says } = world;
  const post = await reply(admin.command('class assign', { skill: 'row-sums' }));
  const old = await reply(press(ada, post, 'Start'));
  await says(press(ada, await reply(ada.command('quiz forget')), 'Delete'));
  const current = await reply(press(ada, post, 'Start'));
  expect(await says(answerQuestion(world, ada, old))).toContain('out of date');
  expect(await says(answerQuestion(world, ada, current))).toContain('Right!');
});

test('only a manager may assign or report, also through the menu', async () => {
  const { ada, admin, reply, says } = await startWorld();
  expect(await says(admin.command('class report'))).toContain('Nobody has answered');
  const post = await reply(admin.command('class assign', { skill: 'mixed' }));
  expect(await says(admin.command('class report'))).toContain('Nobody has started');
  for (const attempt of [
    ada.command('class assign', { skill: 'mixed' }),
    ada.command('class report'),
    ada.select(post, 'class:1:report', ['all']),
  ])
    expect(await says(attempt)).toContain('Manage Server');
});
