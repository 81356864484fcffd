import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { DATABASES } from './databases.js';
import { answerQuestion, enterAll } from './players.js';
import { buttonsOf, fileNames, labelsOf, spokenRows, startWorld, textOf } from './world.js';

const DAY = 86_400_000;
const OWN_SQUARES = '8 _ 6\n_ 5 _\n4 _ _\n\n2 1/4 3/2\n_ 5/4 _\n1 _ _';

const sheetOf = ({ attachments }, name) =>
  `${attachments.find(({ filename }) => filename === name).data}`.split('\r\n').slice(0, -1);

describe.each(DATABASES)('on %s', (database) => {
  test('three pupils do their homework, and their teacher sees it and nothing else', async () => {
    const world = await startWorld({ database });
    const { ada, ben, admin, reply, press, says, clock } = world;
    const zoe = world.person('=HYPERLINK("x"),Zoë');
    const post = await world.assign({ skill: 'odd-line-out', level: 'medium', questions: 3, due: '2 days' });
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
      ['chart.png', 'pupils.csv', 'answers.csv', 'gradebook.csv'],
    ]);
    expect(report.content).toMatch(/2 of the 3 pupils, 1 late.*5 of 8.*Picked a row that adds up: 3 times/s);
    expect(sheetOf(report, 'pupils.csv')).toEqual([
      '\ufeff"Name","Discord","Status","Answered","Right","Right %","Seconds each","Commonest slip","Odd line out %","Right with help"',
      `"'=HYPERLINK(""x""),Zoë","<@${zoe.user.id}>","not finished",2,1,33,12,"Picked a row that adds up",50,0`,
      `"Ada","<@${ada.user.id}>","finished",3,3,100,12,,100,0`,
      `"Ben","<@${ben.user.id}>","finished late",3,1,33,12,"Picked a row that adds up",33,0`,
    ]);
    expect(sheetOf(report, 'answers.csv')[2]).toMatch(
      /"2026-03-02 12:01:12","Odd line out",0,4,"Row \d","Picked a row that adds up",12,"[^"]*Which row[^"]* \/ [^"]*","Row \d",0$/,
    );

    const all = await says(admin.select(report, buttonsOf(report)[0].custom_id, ['all']));
    expect([/6 of 9.*Magic or not: 1 of 1/s.test(all), all.includes('Row sums')]).toEqual([true, false]);

    await says(press(ada, await reply(ada.command('quiz forget')), 'Delete'));
    expect(await says(admin.command('class report'))).toContain('1 of the 2 pupils');
  });
});

test('a copy of a question from before /quiz forget does not answer the new one', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const post = await world.assign({ skill: 'row-sums' });
  const old = await reply(press(ada, post, 'Start'));
  await says(press(ada, await reply(ada.command('quiz forget')), 'Delete'));
  const current = await reply(press(ada, post, 'Start'));
  expect(await says(answerQuestion(world, ada, old))).toContain('out of date');
  expect(await says(answerQuestion(world, ada, current))).toContain('Right!');
});

test('only a manager may assign or report, also through the menu', async () => {
  const world = await startWorld();
  const { ada, admin, says } = world;
  expect(await says(admin.command('class report'))).toContain('Nobody has answered');
  const post = await world.assign({ skill: 'mixed' });
  expect(await says(admin.command('class report'))).toContain('Nobody has started');
  for (const attempt of [
    ada.command('class assign', { skill: 'mixed' }),
    ada.command('class report'),
    ada.command('class roster'),
    ada.select(post, 'class:1:report', ['all']),
    ada.select(post, 'class:1:remove:0', [ada.user.id]),
    ada.click(post, 'class:1:invite'),
    ...['post', 'extend', 'close', 'withdraw', 'withdrawn'].map((action) =>
      ada.click(post, buttonsOf(post)[0].custom_id.replace('start', action)),
    ),
  ])
    expect(await says(attempt)).toContain('Manage Server');
});

test('a term: three pieces of homework for 28 pupils, with absent, late and unfinished ones', async () => {
  const world = await startWorld();
  const { admin, clock, reply, press, says } = world;
  const pupils = Array.from({ length: 29 }, (_, i) => world.person(`P${`${i}`.padStart(2, '0')}`));
  const each = (some, act) => Promise.all(some.map(act));
  const roster = await reply(admin.command('class roster'));
  const invitation = await reply(press(admin, roster, 'Post an invitation'));
  await each(pupils, (pupil) => reply(press(pupil, invitation, 'Join')));
  // The last was never in this class.
  const listing = await reply(admin.command('class roster'));
  await reply(press(admin, listing, 'Page 2 of 2'));
  expect(
    await says(admin.select(listing, buttonsOf(listing)[0].custom_id, [pupils.pop().user.id])),
  ).toContain('28 pupils');

  const grids = new Set();
  const answering =
    (post, ...results) =>
    async (pupil) => {
      const screen = await reply(press(pupil, post, 'Start'));
      grids.add(`${spokenRows(screen)}`);
      for (const [i, right] of results.entries()) {
        if (i > 0) await says(press(pupil, screen, 'Next'));
        await says(answerQuestion(world, pupil, screen, right));
      }
    };

  // Week 1: 18 finish, one of them late. Three give up after one right answer, and seven never start.
  const first = await world.assign({
    skill: 'row-sums',
    level: 'beginner',
    questions: 2,
    same: true,
    title: 'Sums',
    due: '3 days',
  });
  await each(pupils.slice(0, 17), answering(first, true, true));
  await each(pupils.slice(18, 21), answering(first, true));
  clock.time += 7 * DAY;
  await answering(first, true, false)(pupils[17]);
  expect(grids.size).toBe(1);
  const week1 = await reply(admin.command('class report'));
  expect(week1.content).toMatch(
    /Homework: Sums.*18 of the 28 pupils, 1 late.*Not started \(7\):\*\* P21, P22, P23, P24, P25, P26, P27.*P18\n1 of 2 right, not finished/s,
  );
  expect(week1.attachments[0].description).toContain('80 to 100%, 17; 60 to 79%, 0; 40 to 59%, 4');

  // Week 2: the teacher's own squares. One pupil needs hints, and one skips a square.
  const second = await world.assign({
    square: OWN_SQUARES,
    title: '=Mine',
    due: '2026-03-13 22:00',
    zone: 'America/New_York',
  });
  const solving = (opening) => async (pupil) => {
    const board = await reply(press(pupil, second, 'Start'));
    expect(textOf(board)).toContain('right with help');
    for (const label of opening) await says(press(pupil, board, label));
    const verdict = opening[0] === 'Skip' ? '' : await says(enterAll(world, pupil, board, '1 3 7 9 2'));
    await says(press(pupil, board, 'Next'));
    return verdict + (await says(enterAll(world, pupil, board, '0.75 7/4 9/4 1/2')));
  };
  await each(pupils.slice(2, 6), solving([]));
  expect(await solving(['Hint', 'Hint'])(pupils[0])).toMatch(
    /right with help.*1 of 2 right, and 1 more with help/s,
  );
  await solving(['Skip'])(pupils[1]);
  clock.time += 7 * DAY;
  const week2 = await reply(admin.command('class report'));
  expect(week2.content).toMatch(
    /6 of the 28.*P00\n1 of 2 right, 1 more right with help.*P01\n1 of 2 right\n/s,
  );
  expect(sheetOf(week2, 'answers.csv')[1]).toMatch(
    /"3×3 [^"]*1 to 9, once each: 8 _ 6 \/ _ 5 _ \/ 4 _ _","8 1 6 \/ 3 5 7 \/ 4 9 2",1$/,
  );

  // Week 3 is still open, so it counts only for those who have finished it.
  const third = await world.assign({ skill: 'magic-or-not', questions: 1 });
  expect(fileNames(await reply(admin.command('class report')))).toEqual(['pupils.csv', 'gradebook.csv']);
  await each(pupils.slice(0, 2), answering(third, false));
  await answering(third)(pupils[2]);
  const [heading, ...rows] = sheetOf(await reply(admin.command('class report')), 'gradebook.csv');
  const marks = rows.map((row) => row.replace(/,"<@\d+>"/, ''));
  expect([heading, rows.length, ...[0, 2, 6, 17, 18, 27].map((i) => marks[i])]).toEqual([
    '\ufeff"Name","Discord","Sums · due 2026-03-05 %","\'=Mine · due 2026-03-13 %","Magic or not · easy · 1 question · due 2026-03-23 %","Average %","Late","Not finished","Not started"',
    28,
    '"P00",100,50,0,50,0,0,0',
    '"P02",100,100,,100,0,0,0',
    '"P06",100,,,50,0,0,1',
    '"P17",50,,,25,1,0,1',
    '"P18",50,,,25,0,1,1',
    '"P27",,,,0,0,0,2',
  ]);
});

test('a teacher previews homework, and it is posted once', async () => {
  const { ada, admin, reply, press, says } = await startWorld();
  const values = {
    square: `${OWN_SQUARES}\n\n_ _ _\n_ 5 _\n_ _ _`,
    due: 'Friday 5pm',
    zone: 'America/New_York',
  };
  const preview = await reply(admin.command('class assign', values));
  expect([isPrivate(preview), ada.messages, fileNames(preview)]).toEqual([true, [], ['questions.txt']]);
  expect(preview.content).toMatch(
    /3 squares.*2026-03-06, 17:00 in America.*3\. 3×3[^\n]*\n⚠️ It names no numbers.*It has several solutions/s,
  );
  expect(await says(admin.command('class report'))).toContain('Nobody has answered');
  expect(labelsOf(await reply(press(admin, preview, 'Post it')))).toEqual(['Start or carry on']);
  expect(await says(press(admin, preview, 'Post it'))).toContain('posted already');
});

test.each([
  ['8 _ 6 / _ 5 _ / 4 _ _', []],
  ['_ _ _ / _ 5 _ / _ _ _', ['It names no numbers', 'It has several solutions']],
])('a preview of %s quotes the words that pupils will not see', async (grid, others) => {
  const { admin, says } = await startWorld();
  const preview = await says(admin.command('class assign', { square: `The corners add up to 20. ${grid}` }));
  const expected = [...others, 'I did not understand "The corners add up to 20". Pupils will not see'];
  expect(preview.match(/⚠️.*/g)).toEqual(expected.map((warning) => expect.stringContaining(warning)));
});

test.each([
  [{ square: '8 _ 6\n_ 5 _\n4 _ _\n\n8 2 6\n_ 5 _\n4 _ _' }, /Square 2.*no solution/],
  [{ square: '8 1 6 / 3 5 7 / 4 9 2' }, /nothing to fill in/],
  [{ square: '8 _ 6 / _ 5 _ / 4 _ _', skill: 'row-sums' }, /Choose a skill, or/],
  [{}, /Choose a skill, or/],
  [{ skill: 'next-move', level: 'beginner' }, /no walks/],
  [{ skill: 'mixed', title: 'x'.repeat(61) }, /60 characters/],
])('/class assign refuses %j', async (values, reason) => {
  const { admin, says } = await startWorld();
  expect(await says(admin.command('class assign', values))).toMatch(reason);
});

describe.each(DATABASES)('on %s', (database) => {
  test('homework is closed, extended and withdrawn from its report', async () => {
    const world = await startWorld({ database });
    const { ada, admin, reply, press, says, fill } = world;
    const post = await world.assign({ skill: 'row-sums', questions: 1, due: '1 day' });
    const question = await reply(press(ada, post, 'Start'));
    const report = await reply(admin.command('class report'));
    await reply(press(admin, report, 'Close'));
    for (const attempt of [() => press(ada, post, 'Start'), () => answerQuestion(world, ada, question)])
      expect(await says(attempt())).toContain('is closed');

    world.clock.time += 2 * DAY;
    await fill(admin, press(admin, report, 'Extend'), { due: '3 days' });
    await world.seen(ada, new RegExp(`Due <t:${(world.clock.time + 3 * DAY) / 1000}`));
    expect(await says(fill(admin, press(admin, report, 'Extend'), { due: '1 day' }))).toContain('no later');
    await says(answerQuestion(world, ada, question));
    expect(await says(admin.command('class report'))).toMatch(/Finished: 1 of 1 pupil\n/);

    await reply(press(admin, await reply(press(admin, report, 'Withdraw')), 'Yes'));
    expect(await says(press(ada, post, 'Start'))).toContain('no longer here');
    expect(await says(admin.command('class report'))).toContain('Nobody has answered');
  });

  test("a teacher's squares are guarded everywhere, until the pupil has done them", async () => {
    const world = await startWorld({ database });
    const { ada, ben, admin, reply, press, says } = world;
    const post = await world.assign({ square: `${OWN_SQUARES}\n\n_ 30 _\n_ _ 10\n_ _ 14` });
    const elsewhere = ({ user }) => Object.assign(world.person('', world.discord.addChannel()), { user });
    const isGuarded = async (actor, square) =>
      (await says(actor.command('solve', { square }))).includes('in your homework');
    const [turned, fractions, threeClues] = [
      '6 _ 8 / _ 5 _ / _ _ 4',
      '2 0.25 1.5 / _ 1.25 _ / 1 _ _',
      '_ 30 _ / _ _ 10 / _ _ 14',
    ];
    const board = await reply(press(ada, post, 'Start'));
    for (const square of [turned, fractions, threeClues]) {
      const guarded = [];
      for (const actor of [ada, elsewhere(ada), ben, elsewhere(ben), admin])
        guarded.push(await isGuarded(actor, square));
      expect(guarded, square).toEqual([true, true, true, false, false]);
    }
    // Other questions on 1 to 9 share its solution, and are not the homework.
    expect(await isGuarded(ada, '2 7 _ / _ _ 1 / _ 3 _')).toBe(false);
    await says(enterAll(world, ada, board, '1 3 7 9 2'));
    expect([await isGuarded(ada, turned), await isGuarded(ada, fractions)]).toEqual([false, true]);
    world.clock.time += 40 * DAY;
    expect(await isGuarded(ada, fractions)).toBe(false);
  });
});

test("a teacher's square with three clues stays guarded as a pupil fills it in", async () => {
  const { ada, says, assign } = await startWorld();
  await assign({
    square:
      '1) The magic total is -6\n1 _ -1\n_ _ _\n-3 _ _\n\n2) Each line adds up to 24.\n11 _ 9\n_ 8 _\n_ _ _',
  });
  for (const [command, square] of [
    ['solve', '1 -6 -1 / _ _ _ / -3 _ _'],
    ['solve', '11 4 9 / _ 8 _ / _ _ _'],
    ['check', '1 -6 -1 / -4 -2 0 / -3 2 -5'],
    ['check', '1 -6 -1 / -4 -2 0 / -3 -5 2'],
  ])
    expect(await says(ada.command(command, { square })), square).toContain('in your homework');
  expect(await says(ada.command('solve', { square: '11 _ 9 / _ 12 _ / _ _ _' }))).toContain('16');
});

test('a negative answer is a number in the sheet', async () => {
  const world = await startWorld();
  const { ada, admin, reply, press, fill } = world;
  const question = await reply(press(ada, await world.assign({ skill: 'row-sums', level: 'hard' }), 'Start'));
  await reply(await fill(ada, press(ada, question, 'Type'), { answer: '-9999.5' }));
  expect(sheetOf(await reply(admin.command('class report')), 'answers.csv')[1]).toContain(',-9999.5,');
});

test.each([
  ['_ _ _ / _ 5 _ / _ _ _', '5 5 5 5 5 5 5 5', 'It lacks 1'],
  ['8 1 _ / _ x _ / _ _ _', '6 3 5 7 4 9 2', 'Right!'],
  ['0.8 _ 0.6 / _ 0.5 _ / _ _ _', '0,1 0,3 0,7 0,4 0,9 0,2', 'Right!'],
])("in the teacher's %j, %j gets %j", async (square, typed, verdict) => {
  const world = await startWorld();
  const board = await world.reply(world.press(world.ada, await world.assign({ square }), 'Start'));
  expect(await world.says(enterAll(world, world.ada, board, typed))).toContain(verdict);
});

test('a teacher who tries their homework is no pupil, and Skip does not solve their square', async () => {
  const world = await startWorld();
  const { admin, reply, press, says } = world;
  const board = await reply(press(admin, await world.assign({ square: OWN_SQUARES }), 'Start'));
  await reply(press(admin, board, 'Skip'));
  expect([spokenRows(board)[0], await says(admin.command('class roster'))]).toEqual([
    ['8', 'A', '6'],
    expect.stringContaining('0 pupils'),
  ]);
});
