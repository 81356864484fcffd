// What /check and /solve understand of a question, and what they own up to.
import { isPrivate } from '@magic-square/fake-discord';
import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { blocksOf, fileNames, labelsOf, startWorld } from './world.js';

const TWO_CLUES = '_ _ 8 / _ _ _ / _ 9 _';
const LO_SHU = '8 1 6\n3 5 7\n4 9 2';

test('/solve says what it understood, and quotes what it did not', async () => {
  const { ada, reply } = await startWorld();
  const said = async (options) => (await reply(ada.command('solve', options))).content;
  expect(await said({ square: `The magic number is 18. ${TWO_CLUES}` })).toMatch(
    /unique.*3×3 · each line adds up to 18 · any numbers.*7 3 8\n7 6 5\n4 9 5/s,
  );
  const partial = await said({ square: `The corners add up to 24, @everyone __ok__\n${TWO_CLUES}` });
  expect(partial).toMatch(/ignores "The corners add up to 24/);
  expect(partial).not.toMatch(/solution|unique|__ok/);
  expect(await said({ square: TWO_CLUES, numbers: '4..12' })).toContain('4 to 12, once each');
  for (const product of ['?', '¿?', '？', 'Yes'])
    expect(await said({ square: '20 _ _/_ 10 _/_ 100 _', product })).toContain('multiplies to 1000');
  for (const product of ['one thousand', '一千'])
    expect(await said({ square: '20 _ _/_ 10 _/_ 100 _', product })).toContain('multiplies to 1000');
  for (const product of ['about two hundred', '二百多'])
    expect(await said({ square: '20 _ _/_ 10 _/_ 100 _', product })).toContain('not a number');
  expect(await said({ square: '_ _ _/_ _ _/_ _ 2', numbers: 'normal' })).toContain('1 to 9, once each');
});

test('/check gives each square a verdict, in a file if they are many', async () => {
  const { ada, reply } = await startWorld();
  const check = (square) => reply(ada.command('check', { square }));
  expect((await check(`${LO_SHU}\n\n1 2 3\n4 5 6\n7 8 9`)).content).toMatch(
    /square 2 is not magic.*Magic.*Not magic/s,
  );
  const many = await check(`${LO_SHU}\n\n`.repeat(40));
  expect([many.content, fileNames(many)]).toEqual([expect.stringContaining('All 40'), ['answers.txt']]);
});

test('Check square reads embeds, layout components and forwards', async () => {
  const { ada, ben, channel, discord, reply } = await startWorld();
  const post = (body) => discord.messages.create({ channel, author: ben.user, origin: undefined }, body);
  const posts = [
    ben.say(`<@${ada.user.id}> look\n${LO_SHU}`),
    ben.say('', [{ filename: 'mine.csv', data: Buffer.from('8,1,6\n3,5,7\n4,9,2') }]),
    post({ embeds: [{ title: 'Today', description: LO_SHU }] }),
    post({ embeds: [{ fields: [{ name: 'Square', value: LO_SHU }] }] }),
    post({
      flags: MessageFlags.IsComponentsV2,
      components: [{ type: 17, components: [{ type: 10, content: LO_SHU }] }],
    }),
  ];
  for (const target of [...posts, ...posts.map((each) => ada.forward(each))]) {
    const { content } = await reply(ada.messageCommand('Check square', target));
    expect([content.startsWith('**Magic'), content.includes('ignores')]).toEqual([true, false]);
  }
});

test('Check square offers to solve a half-filled square, with its conditions', async () => {
  const { ada, ben, reply, press } = await startWorld();
  const offer = await reply(
    ada.messageCommand('Check square', ben.say(`Every line adds to 18\n${TWO_CLUES}`)),
  );
  const solved = await reply(press(ada, offer, 'Solve'));
  expect([isPrivate(solved), blocksOf(solved)[0].trim()]).toEqual([true, '7 3 8\n7 6 5\n4 9 5']);
});

test("Check square does not offer to solve the day's puzzle", async () => {
  const { ada, reply } = await startWorld();
  const puzzle = await reply(ada.command('daily'));
  expect(labelsOf(await reply(ada.messageCommand('Check square', puzzle)))).toEqual([]);
});

test('an offer is a button, and taking it up keeps the rest of the question', async () => {
  const { ada, reply, press } = await startWorld();
  const square = `Total: 18\nThe corners are odd.\nUse positive numbers.\n${TWO_CLUES}`;
  const unsure = await reply(ada.command('solve', { square, private: true }));
  expect(labelsOf(unsure)).toEqual(['Use 18 as the sum', 'Work on it', 'Details', 'Edit']);
  const solved = await reply(press(ada, unsure, 'Use 18'));
  expect([isPrivate(solved), blocksOf(solved)[0].trim(), labelsOf(solved)]).toEqual([
    true,
    '7 3 8\n7 6 5\n4 9 5',
    ['Work on it', 'Details', 'Edit'],
  ]);
  expect(solved.content).toMatch(/positive numbers\nThis answer ignores "The corners are odd"\.\n```/);

  const checked = await reply(ada.command('check', { square: `Total: 18\n${LO_SHU}` }));
  expect((await reply(press(ada, checked, 'Use 18'))).content).toMatch(/^\*\*Not right\..*asks for 18/);
});

test('Edit opens the question as it was understood, with its options, even after a restart', async () => {
  const world = await startWorld();
  const { ada, reply, press, fill } = world;
  const valueIn = ({ modal }) => modal.components[0].component.value;
  const answer = await reply(ada.command('solve', { square: 'hi! find x\nx,,8\n,,\n,9,', sum: '18' }));
  expect(answer.content).toMatch(/^\*\*x = 7\*\*/);
  await world.restart();
  const editing = press(ada, answer, 'Edit');
  const edited = await reply(await fill(ada, editing, { square: 'x _ 8\n_ _ _\n_ 9 _\nSum 21. Find x.' }));
  expect([valueIn(editing), edited.content.split('\n')[0]]).toEqual([
    'x _ 8\n_ _ _\n_ 9 _\nEach line adds up to 18.\nFind x.',
    '**x = 8**',
  ]);

  const several = await reply(ada.command('check', { square: `${LO_SHU}\n\nSum: 18\n${LO_SHU}` }));
  const again = press(ada, several, 'Edit');
  await world.discord.until(() => again.modal);
  const rechecked = await reply(await fill(ada, again, { square: valueIn(again) }));
  for (const { content } of [several, rechecked])
    expect(content).toMatch(/^\*\*Of 2 squares, 1 is right\. Look again at 2/);
});

test('a refused question comes back to be edited', async () => {
  const { ada, reply } = await startWorld();
  const refusal = await reply(ada.command('solve', { square: '8 _ 6 / _ 5 / 4 _ _' }));
  expect([isPrivate(refusal), labelsOf(refusal), blocksOf(refusal)[0].trim()]).toEqual([
    true,
    ['Edit'],
    '8 _ 6 / _ 5 / 4 _ _',
  ]);
});
