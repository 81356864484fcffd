import { QUIZ_MODES } from '@magic-square/core/play';
import { isPrivate } from '@magic-square/fake-discord';
import { describe, expect, test } from 'vitest';
import { isNormalMagic } from '../../../packages/core/test/oracle.js';
import { DATABASES, runSql } from './databases.js';
import { answerQuestion, boardRows, solveBoard } from './players.js';
import { labelsOf, spokenRows, startWorld, textOf } from './world.js';

const levelOf = (screen) => Number(/level (\d)/.exec(textOf(screen))[1]);

describe.each(DATABASES)('on %s', (database) => {
  test('right answers raise the level and wrong ones lower it, and stats show that', async () => {
    const world = await startWorld({ database });
    const { ada, ben, press, says } = world;
    const screen = await world.reply(ada.command('practice', { skill: 'odd-line-out' }));
    expect([isPrivate(screen), textOf(screen)]).toEqual([true, expect.stringContaining('teachers can see')]);
    const levels = [];
    for (const right of [...Array(9).fill(true), false, false, false]) {
      expect(await says(answerQuestion(world, ada, screen, right))).toContain(right ? 'Right!' : 'You said');
      await says(press(ada, screen, 'Next'));
      levels.push(levelOf(screen));
    }
    expect([levels[8] >= 4, levels[11] < levels[8]]).toEqual([true, true]);
    expect(await says(ada.command('quiz stats'))).toMatch(/Odd line out: 9 of 12.*▰.*level \d/s);
    expect([ben.messages, await says(ben.command('quiz leaderboard'))]).toEqual([
      [],
      expect.stringContaining('No points'),
    ]);
  });

  test('taps at once answer once and move on once, and a question waits through a restart', async () => {
    const world = await startWorld({ database });
    const { ada, press, says } = world;
    const screen = await world.reply(ada.command('practice', { skill: 'row-sums' }));
    await Promise.all(
      labelsOf(screen)
        .slice(0, -1)
        .map((label) => press(ada, screen, label))
        .map(says),
    );
    await Promise.all([1, 2, 3].map(() => press(ada, screen, 'Next')).map(says));
    await world.restart();
    const again = await world.reply(ada.command('practice', { skill: 'row-sums' }));
    expect(again.attachments[0].description).toBe(screen.attachments[0].description);
    await says(answerQuestion(world, ada, again));
    expect(await runSql(world.databaseUrl, 'select round from answers order by round')).toEqual([
      { round: 1 },
      { round: 2 },
    ]);
  });
});

test('every skill can be got right, and a board or a walk skipped', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const open = (skill) => reply(ada.command('practice', { skill }));
  for (const skill of QUIZ_MODES)
    expect(await says(answerQuestion(world, ada, await open(skill)))).toContain('Right!');
  const board = await open('fill-in');
  expect(await solveBoard(world, ada, board)).toContain('Right!');
  await says(press(ada, board, 'Next'));
  expect([await says(press(ada, board, 'Skip')), boardRows(board).flat().includes('?')]).toEqual([
    expect.stringContaining('Skipped'),
    false,
  ]);

  const walk = await reply(press(ada, await open('build-it-yourself'), 'Horse 5×5'));
  await says(press(ada, walk, 'Skip'));
  expect(isNormalMagic(boardRows(walk).map((row) => row.map(Number)))).toBe(true);
});

test('a half-filled board waits while other skills are practised, also through a restart', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const open = (skill) => reply(ada.command('practice', { skill }));
  const board = await open('fill-in');
  const empty = boardRows(board);
  for (let stage = 0; stage < 3; stage++) await says(press(ada, board, 'Hint'));
  const begun = boardRows(board);
  expect(begun).not.toEqual(empty);
  await says(answerQuestion(world, ada, await open('row-sums')));
  await open('build-it-yourself');
  await world.restart();
  const again = await open('fill-in');
  expect(boardRows(again)).toEqual(begun);
  expect(await solveBoard(world, ada, again)).toContain('Done');
});

test('Back leaves a chosen walk at no cost', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const screen = await reply(ada.command('practice', { skill: 'build-it-yourself' }));
  await says(press(ada, screen, 'Horse 5×5'));
  expect(await says(press(ada, screen, 'Back'))).toContain('Choose a walk');
  expect(await says(press(ada, screen, 'Siamese 3×3'))).toContain('Siamese walk');
  expect(await runSql(world.databaseUrl, 'select 1 from answers union select 1 from ratings')).toEqual([]);
});

test('an exercise begun in one server is not taken up in another', async () => {
  const world = await startWorld();
  const elsewhere = Object.assign(world.person('Ada', world.discord.addChannel()), { user: world.ada.user });
  const open = async (actor) => boardRows(await world.reply(actor.command('practice', { skill: 'fill-in' })));
  const here = await open(world.ada);
  expect([await open(elsewhere), await open(world.ada)]).toEqual([expect.not.arrayContaining(here), here]);
});

test('a walk is built by choosing letters, and a wrong one is explained', async () => {
  const world = await startWorld();
  const { ada, reply, press, says } = world;
  const screen = await reply(
    press(ada, await reply(ada.command('practice', { skill: 'build-it-yourself' })), 'Siamese 3×3'),
  );
  const tap = (cell) => says(press(ada, screen, spokenRows(screen).flat()[cell]));
  for (const cell of [8, 3]) await tap(cell);
  const before = spokenRows(screen);
  expect(await tap(4)).toMatch(/❌.*not from the taken cell.*Where does \*\*4.*↑1 →1 · if taken: ↓1/s);
  expect(spokenRows(screen)).toEqual(before);
  for (const cell of [6, 4, 2, 5, 0, 7]) await tap(cell);
  expect([boardRows(screen).join(' '), textOf(screen)]).toEqual([
    '8,1,6 3,5,7 4,9,2',
    expect.stringContaining('For next time'),
  ]);
});

test.each(['row-sums', 'fill-in', 'build-it-yourself'])(
  'in %s, Next gives its place to a disabled Next',
  async (skill) => {
    const world = await startWorld();
    const { ada, reply, press, says } = world;
    const screen = await reply(press(ada, await world.assign({ skill }), 'Start'));
    const corner = () => screen.components.at(-1).components[0];
    await says(skill === 'row-sums' ? answerQuestion(world, ada, screen) : press(ada, screen, 'Skip'));
    expect(corner()).toMatchObject({ label: 'Next', disabled: false });
    await says(press(ada, screen, 'Next'));
    expect(corner()).toMatchObject({ label: 'Next', disabled: true });
  },
);
