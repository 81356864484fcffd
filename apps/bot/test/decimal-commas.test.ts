import { hasDecimalComma, readQuestion, withDecimalCommas } from '@magic-square/core/text';
import { expect, test } from 'vitest';
import { inDecimalCommas } from '../src/features/decimal-commas.js';
import { enterAll } from './players.js';
import { blocksOf, buttonsOf, spokenRows, startWorld, textOf } from './world.js';

const PUZZLE = '0,8 _ 0,6 / _ 0,5 _ / 0,4 _ _';
const EMPTY = '_ _ _ / _ _ _ / _ _ _';
const [POINT, COMMA] = [/\d\.\d/, /\d,\d/];

const allOf = (message) =>
  [textOf(message), ...message.attachments.map(({ description }) => description)].join('\n');

test.each([
  [PUZZLE, true],
  ['-0,8 _ _ / _ 5 _ / _ _ _', true],
  [`${EMPTY} / Cada fila suma 7,5`, true],
  ['0.8 _ 0.6 / _ 0.5 _ / 0.4 _ _', false],
  ['8,1,6\n3,5,7\n4,9,2', false],
  ['1,5,1.5\n2,5,2.5\n3,5,3.5', false],
  ['1,500 _ _ / _ 2,000,000 _ / _ _ 1.5', false],
])('whether %j has a decimal comma: %s', (text, expected) =>
  expect(hasDecimalComma(text, readQuestion(text))).toBe(expected),
);

test('semicolons part only a list that has decimals', () =>
  expect(withDecimalCommas('1. Usa 0.5, -1, 1.5, o 1, 2 o 1..9: da 7.5.')).toBe(
    '1. Usa 0,5; -1; 1,5, o 1, 2 o 1..9: da 7,5.',
  ));

test('pictures and files have them too, and a quotation stays as it was written', () => {
  const scene = { shapes: [{ kind: 'text', text: '2.5' }] };
  const view = inDecimalCommas({
    offered: [() => ({ scene, description: '2.5' }), () => ({ data: Buffer.from('2.5') })],
    show: () => ({ content: '"page 3.2" 2.5' }),
  });
  const [picture, file] = view.offered.map((make) => make(100));
  expect([picture.scene.shapes[0].text, picture.description, `${file.data}`]).toEqual(['2,5', '2,5', '2,5']);
  expect(view.show().content).toBe('"page 3.2" 2,5');
});

test.each(['en-US', 'es-ES', 'zh-CN'])(
  'in %s, a reply and all behind its buttons keep the comma',
  async (locale) => {
    const { ada, reply } = await startWorld();
    ada.user.locale = locale;
    const pressed = new Set();
    for (const [command, values] of [
      ['solve', { square: PUZZLE }],
      ['solve', { square: PUZZLE, hint: true }],
      ['solve', { square: '8 _ _ / _ _ _ / _ _ 1', sum: '13,5' }],
      ['solve', { square: EMPTY, numbers: '0,5; 1; 1,5; 2; 2,5; 3; 3,5; 4; 4,5' }],
      ['check', { square: '0,8 0,1 0,6 / 0,3 0,5 0,7 / 0,4 0,2 0,9' }],
      ['check', { square: PUZZLE }],
    ]) {
      const first = await reply(ada.command(command, values));
      const messages = [first];
      for (const { custom_id } of buttonsOf(first)) {
        const [, action] = /:(details|rung|work|use)\b/.exec(custom_id) ?? [];
        if (!action) continue;
        pressed.add(action);
        messages.push(await reply(ada.click(first, custom_id)));
      }
      for (const text of messages.map(allOf))
        expect([POINT.test(text), COMMA.test(text)], text).toEqual([false, true]);
    }
    expect([...pressed].sort()).toEqual(['details', 'rung', 'use', 'work']);
  },
);

test('whoever writes a point is answered with one', async () => {
  const { ada, says } = await startWorld();
  ada.user.locale = 'es-ES';
  const text = await says(ada.command('solve', { square: PUZZLE.replaceAll(',', '.') }));
  expect([POINT.test(text), COMMA.test(text)]).toEqual([true, false]);
});

test('1,125 is never read back as 1125', async () => {
  const { ada, reply, press } = await startWorld();
  const first = await reply(ada.command('solve', { square: '1,1250 _ 0,8750 / _ 0,6250 _ / _ _ _' }));
  expect(blocksOf(first)[0]).toContain('1,125');
  expect(spokenRows(await reply(press(ada, first, 'Details')))[0][0]).toMatch(/^1[.,]125$/);
});

test("a board's form has commas that it reads back, and a hint keeps them", async () => {
  const world = await startWorld();
  const { ada, discord, reply, press } = world;
  const first = await reply(ada.command('solve', { square: '1 _ 0,75 / _ 0,625 _ / 0,5 _ _' }));
  const board = await reply(press(ada, first, 'Work on it'));
  const opener = press(ada, board, 'Type all');
  const { value } = (await discord.until(() => opener.modal)).components[0].component;
  expect(value).toMatch(/0,75\s+_ +0,6250/);
  await reply(await enterAll(world, ada, board, value.replace('_', '0,1250')));
  await reply(press(ada, board, 'Hint'));
  expect(spokenRows(board)[0]).toEqual(['1', '0,125', '0,75']);
});

test.each(['en-US', 'es-ES', 'zh-CN'])(
  'in %s, a title and ignored words keep their points',
  async (locale) => {
    const { ada, says } = await startWorld();
    ada.user.locale = locale;
    const titled = await says(ada.command('solve', { square: `Task 1.2 / ${PUZZLE}` }));
    expect(titled).toMatch(/Task 1\.2 · 3×3 · .*1,5/);
    const quoting = await says(ada.command('solve', { square: `Use the 6" ruler on page 3.2. / ${PUZZLE}` }));
    expect(quoting).toContain('page 3.2');
  },
);

test('commas that could all mark thousands still reach the details', async () => {
  const { ada, reply, press } = await startWorld();
  const first = await reply(ada.command('solve', { square: '3,1250 _ 2,8750 / _ 2,6250 _ / _ _ _' }));
  expect(spokenRows(await reply(press(ada, first, 'Details')))[0]).toEqual(['3,125', '1,875', '2,875']);
});
