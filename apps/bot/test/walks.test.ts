import { isPrivate } from '@magic-square/fake-discord';
import { expect, test } from 'vitest';
import { readRows } from '../../../packages/core/test/oracle.js';
import { run } from '../../../packages/core/test/student.js';
import { blocksOf, fileNames, labelsOf, spokenRows, startWorld } from './world.js';

test('a changed walk says so, and its buttons keep the change', async () => {
  const { ada, reply, press } = await startWorld();
  const expected = run(7, { start: [0, 3], step: [-2, 1], jump: [1, 0] });
  const square = await reply(ada.command('magic', { n: 7, method: 'Siamese', step: 'up 2, right 1' }));
  expect([square.content, readRows(blocksOf(square)[0])]).toEqual([
    expect.stringContaining('7×7 siamese (merzirac) with your step'),
    expected,
  ]);
  const lesson = await reply(press(ada, square, 'Explain'));
  for (const picture of [await reply(press(ada, square, 'Image')), await reply(press(ada, lesson, 'Last'))])
    expect(spokenRows(picture).map((row) => row.map(Number))).toEqual(expected);
});

test('the longest options still fit in the buttons', async () => {
  const { ada, reply, press } = await startWorld();
  const options = {
    method: 'moschopoulos',
    theme: 'print',
    style: 'diagonals',
    seed: 2 ** 32 - 1,
    count: 10,
    step: '-9998,-9997',
    break: '-9996,-9995',
  };
  const square = await reply(
    ada.command('magic', { ...options, n: 101, format: 'markdown', start: '101,51', sum: 1 - 2 ** 53 }),
  );
  const before = square.content.split('\n').slice(0, 3);
  expect((await reply(press(ada, square, 'Show sums'))).content.split('\n').slice(0, 3)).toEqual(before);
});

test('a failing walk is refused, and can be watched', async () => {
  const { ada, reply, press } = await startWorld();
  for (const [options, reason] of [
    [{ n: 5, break: 'up 2, right 2' }, 'filled cell at number 6'],
    [{ n: 5, step: '0,0', break: '0,0' }, 'filled cell at number 2'],
    [{ n: 5, method: 'horse', start: '1,1' }, 'sums to 55'],
  ]) {
    const refusal = await reply(ada.command('magic', options));
    expect([isPrivate(refusal), blocksOf(refusal), refusal.content]).toEqual([
      true,
      [],
      expect.stringContaining(reason),
    ]);
    const lesson = await reply(press(ada, refusal, 'Show me'));
    expect(lesson.content).toMatch(new RegExp(`this walk fails.*${reason}`, 's'));
    expect(fileNames(await reply(press(ada, lesson, 'Animate')))[0]).toMatch(/gif$/);
  }
  expect(labelsOf(await reply(ada.command('magic', { n: 17, break: 'right' })))).toEqual([]);
});

test('/check finds the bug, and draws that move', async () => {
  const { ada, reply } = await startWorld();
  const report = await reply(ada.command('check', { square: 'My program prints\n9 1 5/3 4 8/6 7 2' }));
  expect([report.content, fileNames(report)]).toEqual([
    expect.stringMatching(/Not magic.*Siamese walk up to 3/s),
    ['wrong-move.png'],
  ]);
});

test('a name is shown as it was typed, and a heat map is called one', async () => {
  const { ada, discord, reply } = await startWorld();
  const typing = ada.autocomplete('magic', { n: 5, method: 'siam' }, 'method');
  expect(await discord.until(() => typing.choices)).toEqual([
    { name: expect.stringMatching(/^siamese: /), value: 'siamese' },
  ]);
  const says = async (...command) => (await reply(ada.command(...command))).content;
  expect([await says('magic', { n: 5, method: 'siamise' }), await says('magic', { n: 101 })]).toEqual(
    ['Did you mean siamese,', 'is a heat map'].map((text) => expect.stringContaining(text)),
  );
});
