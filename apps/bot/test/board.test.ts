// The daily puzzle, played on its board.
import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { DATABASES } from './databases.js';
import { boardRows, boardSolution, enterAll, enterCell, solveBoard } from './players.js';
import { blocksOf, buttonsOf, emptyWorld, labelsOf, spokenRows, startWorld, textOf } from './world.js';

const DAY = 86_400_000;

test.each(['，', '、', '/', ' / ', '; '])(
  'the missing numbers may have "%s" between them',
  async (separator) => {
    const world = await startWorld();
    const board = await world.reply(world.ada.command('daily'));
    const square = boardSolution(board).missing.split(/\W+/).join(separator);
    expect(await world.says(enterAll(world, world.ada, board, square))).toContain('100 points');
  },
);

describe.each(DATABASES)('on %s', (database) => {
  test('everyone gets the same puzzle, with hints that cost, a streak and a result to share', async () => {
    const world = await startWorld({ database });
    const { ada, ben, reply, press, says } = world;
    const [mine, theirs] = await Promise.all([ada, ben].map((player) => reply(player.command('daily'))));
    expect([isPrivate(mine), boardRows(mine), mine.attachments]).toEqual([true, boardRows(theirs), []]);

    const { whole, missing } = boardSolution(mine);
    await Promise.all([press(ada, mine, 'Hint'), press(ada, mine, 'Hint')].map(reply));
    expect(textOf(mine)).toMatch(/Look at.*Worth 95/s);
    expect(await says(press(ada, mine, 'More help'))).toMatch(/What is.*Worth 90/s);
    expect(await says(enterAll(world, ada, mine, '1 2'))).toContain('the 4 missing ones');
    for (const _ of [1, 2])
      expect(await says(enterAll(world, ada, mine, missing.replace(/\d+/, '999')))).toMatch(/❌.*Worth 85/s);
    await world.restart();
    expect(await says(enterAll(world, ada, mine, whole))).toContain(
      '85 points · 1 hint · 1 wrong answer · streak 1',
    );

    const shares = await Promise.all([1, 2, 3].map(() => reply(press(ada, mine, 'Share'))));
    const [shared, ...others] = shares.filter((each) => !isPrivate(each));
    expect([others, blocksOf(shared), shared.attachments]).toEqual([[], [], []]);

    const streaks = [];
    for (const days of [1, 5]) {
      world.clock.time += days * DAY;
      const next = await reply(ada.command('daily'));
      streaks.push([boardRows(next).length, /streak (\d)/.exec(await solveBoard(world, ada, next))[1]]);
    }
    expect(streaks).toEqual([
      [4, '2'],
      [6, '1'],
    ]);
    expect(await says(press(ben, theirs, 'Hint'))).toContain('is over');
    expect(await says(ben.command('quiz leaderboard'))).toContain('285 points');
  });

  test('taps at once and taps on an old copy lose nothing, and nor does kill -9', async () => {
    const world = await emptyWorld({ database });
    const { ada, reply, press, says } = world;
    const first = world.spawnBot();
    await first.ready();
    const board = await reply(press(ada, await reply(ada.command('daily')), 'Easier'));
    const stale = buttonsOf(board).find(({ label }) => label === 'Undo');
    const [[cell, value], ...rest] = boardSolution(board).blanks;
    await Promise.all(rest.map((blank) => says(enterCell(world, ada, board, ...blank))));
    await first.kill();
    await world.startBot();

    await says(ada.click(board, stale.custom_id));
    expect(
      boardRows(board)
        .flat()
        .filter((label) => label === '?'),
    ).toHaveLength(1);
    expect(await says(enterCell(world, ada, board, cell, value))).toContain('50 points');
  });
});

test('a full line has a mark and a colour, a form repeats its lines, and Undo takes a move back', async () => {
  const world = await startWorld();
  const { ada, press, says } = world;
  const board = await world.reply(press(ada, await world.reply(ada.command('daily')), 'Easier'));
  const [[cell, value]] = boardSolution(board).blanks;
  const look = () => [
    boardRows(board).flat()[cell],
    buttonsOf(board)[cell].style,
    textOf(board).includes('❌'),
  ];
  await says(enterCell(world, ada, board, cell, value));
  expect(look()).toEqual([`${value}`, 3, false]);

  const opener = ada.click(board, buttonsOf(board)[cell].custom_id);
  const [{ description, component }] = (await world.discord.until(() => opener.modal)).components;
  expect([description.match(/□/g).length, component.value]).toEqual([2, `${value}`]);
  await says(ada.submit(opener, { number: `${value + 1}` }));
  expect(look()).toEqual([`${value + 1}`, 4, true]);
  await says(press(ada, board, 'Undo'));
  expect(look()).toEqual([`${value}`, 3, false]);
});

test('order 6 has lettered blanks, with a button each', async () => {
  const world = await startWorld();
  world.clock.time += 6 * DAY;
  const board = await world.reply(world.ada.command('daily'));
  const { blanks } = boardSolution(board);
  expect(labelsOf(board).slice(0, 11)).toEqual(blanks.map(([cell]) => `${boardRows(board).flat()[cell]}: ?`));
  for (const blank of blanks) await world.says(enterCell(world, world.ada, board, ...blank));
  expect(textOf(board)).toContain('100 points');
});

test('the easier puzzle keeps the streak, and the better of the two counts', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const board = await reply(press(ada, await reply(ada.command('daily')), 'Easier'));
  expect(await solveBoard(world, ada, board)).toMatch(/50 points.*streak 1/);
  expect(await says(press(ada, board, 'Main'))).toContain('You have 50 today');
  await solveBoard(world, ada, board);
  expect(await says(ada.command('quiz leaderboard'))).toContain('with 100 points');
});

test('/solve and /check refuse an open puzzle, however it is turned, in that server and until it closes', async () => {
  const world = await startWorld();
  const { ada, ben, reply, says } = world;
  world.clock.time += DAY;
  const board = await reply(ada.command('daily'));
  const rows = boardRows(board);
  const typed = (grid) => grid.map((row) => row.join(' ')).join('/');
  const { whole } = boardSolution(board);
  const asks = [
    ['solve', { square: typed(rows) }],
    ['solve', { square: typed(rows.toReversed()), hint: true }],
    ['solve', { square: whole.replace(/\d+/g, (number, at) => (at === 0 ? '_' : number)) }],
    ['check', { square: whole }],
  ];
  const refused = (actor) =>
    Promise.all(asks.slice(0, 3).map((ask) => says(actor.command(...ask)))).then(async (texts) =>
      [...texts, await says(actor.command(...asks[3]))].map((text) => text.includes('daily puzzle')),
    );
  expect(await refused(ben)).toEqual([true, true, true, true]);
  expect(await refused(world.person('Di', world.discord.addChannel()))).not.toContain(true);
  world.clock.time += DAY;
  expect(await refused(ben)).not.toContain(false);
  await solveBoard(world, ada, await reply(world.press(ada, board, 'Easier')));
  expect(await refused(ben)).not.toContain(false);
  await solveBoard(world, ada, await reply(world.press(ada, board, 'Main')));
  expect(await refused(ben)).not.toContain(true);

  const question = await reply(ada.command('quiz play', { mode: 'missing-number' }));
  const square = typed(spokenRows(question)).replaceAll('blank', '_');
  expect(await says(ben.command('solve', { square }))).toContain('give the answer away');
  await reply(ada.command('quiz stop'));
  await world.seen(ada, /Game stopped/);
  expect(await says(ben.command('solve', { square }))).not.toContain('give the answer away');
});
