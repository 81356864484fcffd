import { TOPICS } from '@magic-square/core/topic';
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { english } from '@magic-square/words';
import { expect, test } from 'vitest';
import { whyButton } from '../src/features/explain/topic-view.js';
import { blocksOf, buttonsOf, fileNames, labelsOf, startWorld, textOf } from './world.js';

test('/explain offers the lessons, and one is read and answered across a restart', async () => {
  const { ada, reply, says, press, restart } = await startWorld();
  const message = await reply(ada.command('explain'));
  expect(labelsOf(message)).toEqual(TOPICS.map((topic) => english.topics[topic]));
  expect(await says(press(ada, message, 'Finding the sum'))).toMatch(/1\/4\n.*add up to 45/);
  await restart();
  for (const page of ['2/4', '3/4', '4/4']) expect(await says(press(ada, message, 'Next'))).toContain(page);
  expect(labelsOf(message)).toEqual(['7', '15', '21', '63', 'Back']);
  expect(
    buttonsOf(message)
      .map(({ custom_id }) => custom_id)
      .slice(0, 4),
  ).toEqual([0, 1, 2, 3].map((place) => `explain:1:reply:sum:${place}`));

  expect(await says(press(ada, message, '15'))).toMatch(/Not quite.*15 is the sum for 1 to 9/);
  expect(`${message.content} ${message.attachments[0].description}`).not.toContain('21');
  await reply(press(ada, message, 'Try again'));
  expect(await says(press(ada, message, '21'))).toMatch(/Yes!.*share 63, so each has 21/);
  expect([fileNames(message), message.attachments[0].description]).toEqual([
    ['lesson.png'],
    expect.stringContaining('63 ÷ 3 = 21'),
  ]);
  expect(await says(press(ada, message, 'Next lesson'))).toContain('Centre and corners');
  expect(await says(press(ada, message, 'Lessons'))).toContain('What would you like to understand?');
});

test('a lesson posted for a class gives each pupil a copy of their own', async () => {
  const { admin, ada, reply, press } = await startWorld();
  const posted = await reply(admin.command('explain', { topic: 'centre' }));
  const copy = await reply(press(ada, posted, 'Next'));
  await reply(press(ada, copy, 'Next'));
  expect([posted, copy].map((each) => [isPrivate(each), /\d\/6/.exec(each.content)[0]])).toEqual([
    [false, '1/6'],
    [true, '3/6'],
  ]);
  expect(isPrivate(await reply(ada.command('explain', { topic: 'centre', private: true })))).toBe(true);
});

test.each([
  ['an ordinary message', 'magic', { n: 3 }],
  ['a layout', 'daily', {}],
])('Why? on %s opens a private lesson, and leaves the message as it is', async (_, path, values) => {
  const { ada, reply, press } = await startWorld();
  const source = await reply(ada.command(path, values));
  const before = textOf(source);
  const lesson = await reply(ada.click(source, whyButton('tricks', english).custom_id));
  await reply(press(ada, lesson, 'Next'));
  expect([isPrivate(lesson), lesson.content, textOf(source)]).toEqual([
    true,
    expect.stringContaining('2/7'),
    before,
  ]);
});

test('a lesson says that it has another example only when it follows a puzzle', async () => {
  const { ada, reply, says, press } = await startWorld();
  const hint = await reply(ada.command('solve', { square: '-2 _ _ / _ -1 _ / _ -5 0', hint: true }));
  const { ownExample } = english.bot.learning;
  expect(await says(press(ada, hint, 'Why?'))).toContain(`${ownExample}\nYou can know the sum`);
  expect(await says(ada.command('explain', { topic: 'sum' }))).not.toContain(ownExample);
});

test('where there can be no picture, it is written out', async () => {
  const { ada, channel, reply } = await startWorld();
  channel.appPermissions = MEMBER_PERMISSIONS;
  const [block] = blocksOf(await reply(ada.command('explain', { topic: 'tricks' })));
  expect(block.trim().split(/\s+/).join(' ')).toBe('_ [6] [13] (12) _ _ (?) _ _ 6+13 = 19 12+? = 19 ? = 7');
});

test.each([
  [{ topic: 'siamese', n: 7 }, 'Leave out n to read it'],
  [{ topic: 'sum', animate: true }, 'Leave out animate'],
  [{ method: 'horse' }, 'Give the n option too'],
])('%o is refused, so that no option is ignored', async (values, advice) => {
  const { ada, reply } = await startWorld();
  const refusal = await reply(ada.command('explain', values));
  expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringContaining(advice)]);
});
