// The daily puzzle, played on its board.
import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test, vi } from 'vitest';
import { skippableTimeouts } from './clock.js';
import { DATABASES, lockSqlite, runSql } from './databases.js';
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
    expect([isPrivate(mine), boardRows(mine)]).toEqual([true, boardRows(theirs)]);

    const { whole, missing } = boardSolution(mine);
    await Promise.all([press(ada, mine, 'Hint'), press(ada, mine, 'Hint')].map(reply));
    expect(textOf(mine)).toMatch(/Worth 95.*Look at/s);
    expect(await says(press(ada, mine, 'Hint'))).toMatch(/Worth 90.*What is/s);
    expect(await says(enterAll(world, ada, mine, '1 2'))).toContain('the 4 missing ones');
    for (const _ of [1, 2])
      expect(await says(enterAll(world, ada, mine, missing.replace(/\d+/, '999')))).toMatch(/Worth 85.*❌/s);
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
    const forms = rest.map(([blank]) => stale.custom_id.replace(':undo:', ':entry:').replace(/\d+$/, blank));
    const input = { type: 18, component: { type: 4, custom_id: 'number' } };
    const submit = (custom_id, i) =>
      ada.submit(
        { modal: { custom_id, components: [input] }, trigger: { source: board } },
        { number: `${rest[i][1]}` },
      );
    await Promise.all(forms.map(submit).map(says));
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

async function formOf(world, board, label) {
  const opener = world.press(world.ada, board, label);
  const { title, components } = await world.discord.until(() => opener.modal);
  const submit = (...texts) =>
    world.ada.submit(
      opener,
      Object.fromEntries(texts.map((text, i) => [components[i].component.custom_id, `${text}`])),
    );
  return { title, inputs: components, submit };
}

const valuesOf = (board) => boardSolution(board).blanks.map(([, value]) => value);
const blanksLeft = (board) =>
  boardRows(board)
    .flat()
    .filter((cell) => cell === '?').length;
const total = (cells) => cells.reduce((sum, cell) => sum + (Number(cell) || 0), 0);

test('a form takes up to five blanks, and repeats the sum and what each of their lines has', async () => {
  const world = await startWorld();
  const board = await world.reply(world.ada.command('daily'));
  const [rows, values] = [spokenRows(board), valuesOf(board)];
  const row = rows.find((each) => each.includes('A'));
  const { title, inputs, submit } = await formOf(world, board, 'A–D');
  expect([title, inputs.map(({ label }) => label[0]).join(''), inputs[0].description]).toEqual([
    `Each line makes ${total(boardSolution(board).whole.split(' ')) / 3}`,
    'ABCD',
    expect.stringMatching(new RegExp(`^Row\\s(${total(row)}\\+)?A.* · Column\\s.*A`)),
  ]);
  expect(board.attachments[0].description).toContain(`So far its rows make ${total(rows[0])}`);

  const typing = submit(values[0], 'sevn', values[2]);
  await world.seen(world.ada, /"sevn"/);
  expect([typing.replies[0], blanksLeft(board)]).toEqual([board, 2]);
  const again = await formOf(world, board, 'A–D');
  expect(again.inputs.map(({ component }) => component.value)).toEqual([
    `${values[0]}`,
    undefined,
    `${values[2]}`,
    undefined,
  ]);
  expect(await world.says(again.submit(...values.with(0, values[0] + 1)))).toMatch(
    /❌ \d full lines do not make/,
  );
  await world.says(world.press(world.ada, board, 'Undo'));
  expect([textOf(board).includes('❌'), blanksLeft(board)]).toEqual([false, 2]);
});

test('a _ in Type all clears its cell', async () => {
  const world = await startWorld();
  const board = await world.reply(world.ada.command('daily'));
  const { inputs } = await formOf(world, board, 'Type all');
  await world.says((await formOf(world, board, 'A–D')).submit(1, 2));
  expect(blanksLeft(board)).toBe(2);
  await world.says(enterAll(world, world.ada, board, inputs[0].component.value));
  expect(blanksLeft(board)).toBe(4);
});

test('order 6 takes three forms', async () => {
  const world = await startWorld();
  world.clock.time += 6 * DAY;
  const board = await world.reply(world.ada.command('daily'));
  const values = valuesOf(board);
  for (const label of ['A–E', 'F–K', 'L'])
    await world.says((await formOf(world, board, label)).submit(...values.splice(0, 5)));
  expect(textOf(board)).toContain('100 points');
});

test("without its picture a board is text, with each total at its line's end", async () => {
  const world = await startWorld({ faults: 'discord' });
  world.clock.time += 4 * DAY;
  const rows = spokenRows(await world.reply(world.ada.command('daily')));
  world.channel.layoutUploadsRefused = true;
  const board = await world.reply(world.ada.command('daily'));
  const [, top, ...lines] = blocksOf(board)[0].split('\n');
  const words = (line) => line.match(/-?\w+/g);
  const withTotal = (cells) => [...cells, `${total(cells)}`];
  const columns = rows.map((_, column) => total(rows.map((row) => row[column])));
  expect([words(top), ...lines.slice(0, 5).map(words), words(lines[6])]).toEqual([
    [`${total(rows.map((row, i) => row[4 - i]))}`],
    ...rows.map(withTotal),
    [...columns, total(rows.map((row, i) => row[i]))].map(String),
  ]);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(28);
  expect(textOf(board)).toContain('Totals so far');
});

test('a form that the database holds up is not left unanswered', async () => {
  const world = await startWorld({ faults: true });
  const board = await world.reply(world.ada.command('daily'));
  // The day's easier puzzle has to be made again, which waits for the lock.
  await runSql(world.databaseUrl, 'update daily_puzzles set easier = null');
  const unlock = lockSqlite(world.databaseUrl);
  const skip = skippableTimeouts();
  const tap = world.press(world.ada, board, 'Type all');
  await vi.waitUntil(() => skip(500).then(() => tap.response), 20_000);
  unlock();
  expect(await world.says(tap)).toContain('tap again');
});

test("/daily reopens the puzzle that was being played, and offers yesterday's until it is done", async () => {
  const world = await startWorld();
  const { ada, ben, reply, press, says } = world;
  const easier = await reply(press(ada, await reply(ada.command('daily')), 'Easier'));
  expect(await says(ada.command('daily'))).toContain('the easier one');

  world.clock.time += DAY;
  const isOffered = async (actor) =>
    labelsOf(await reply(actor.command('daily'))).includes("Finish yesterday's");
  expect([await isOffered(ada), await isOffered(ben)]).toEqual([true, false]);
  const board = await reply(press(ada, await reply(ada.command('daily')), 'Finish'));
  expect(boardRows(board)).toEqual(boardRows(easier));
  expect(await solveBoard(world, ada, board)).toMatch(/2026-03-02.*50 points/s);
  expect(await isOffered(ada)).toBe(false);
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

test('a new board sends its player to the buttons, since its picture cannot be tapped', async () => {
  const { ada, reply, press, says } = await startWorld();
  const hint = await reply(ada.command('solve', { square: '8 _ 6 / _ 5 _ / 4 _ _', hint: true }));
  expect(await says(press(ada, hint, 'Work on it'))).toContain('with the buttons below');
});
