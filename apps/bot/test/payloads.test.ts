import { Mistake } from '@magic-square/core/errors';
import { describe, expect, test, vi } from 'vitest';
import { CustomId } from '../src/discord/custom-id.js';
import { flagField, required, textField, wholeField, withDefault } from '../src/discord/fields.js';
import { button, codeBlock, literalName } from '../src/discord/message.js';
import { compose } from '../src/discord/view.js';
import { wireFormOf } from '../src/discord/wire.js';

describe('a custom id', () => {
  const fields = { n: required(wholeField(1, 9)), note: textField() };
  const id = new CustomId('demo:1:go', fields);

  test('still reads after a field is appended', () => {
    const longer = new CustomId('demo:1:go', {
      ...fields,
      size: withDefault(wholeField(1, 9), 4),
      dark: flagField(),
    });
    expect(longer.decode(id.encode({ n: 3 }))).toEqual({ n: 3, note: undefined, size: 4, dark: false });
  });

  test('is stale when a field does not read', () => {
    for (const text of ['demo:1:go', 'demo:1:go:10', 'demo:1:go:x']) {
      expect(() => id.decode(text)).toThrow(new Mistake({ code: 'stale-button' }));
    }
  });

  test('refuses what it could not give back', () => {
    expect(id.encode({ n: 1, note: 'x'.repeat(88) })).toHaveLength(100);
    for (const note of ['x'.repeat(89), 'a:b']) expect(() => id.encode({ n: 1, note })).toThrow(RangeError);
  });
});

test('long prose is cut short, but never a square, a label or a row', () => {
  const prose = 'word '.repeat(500);
  expect(wireFormOf({ content: `${codeBlock('1')}${prose}` }).body.content).toHaveLength(2000);
  for (const message of [
    { content: codeBlock(prose) },
    { content: '', rows: [[button('x'.repeat(81), 'id')]] },
    { content: '', rows: [Array(6).fill(button('x', 'id'))] },
  ]) {
    expect(() => wireFormOf(message)).toThrow(RangeError);
  }
});

test.each([
  ['- Ada', '\\- Ada'],
  ['> Ada', '\\> Ada'],
  ['1. Ada', '1\\. Ada'],
  ['[Ada](https://a.example)', '\\[Ada](https:\u200b//a.example)'],
  ['\u202eAda\n', 'Ada'],
  ['نور', '\u2068نور\u2069'],
])('the name %j starts no list, quote or link, and turns no line round', (name, shown) => {
  expect(literalName(name)).toBe(shown);
});

test('a picture is drawn only where it may be sent', async () => {
  const draw = vi.fn(() => ({ name: 'a.png', data: Uint8Array.of(1) }));
  const view = { offered: [draw], show: ({ files }) => ({ content: files.length > 0 ? 'picture' : 'text' }) };
  const shown = async (fileLimit) => [
    (await compose(view, { locale: 'en', fileLimit })).content,
    draw.mock.calls.length,
  ];
  expect([await shown(0), await shown(100)]).toEqual([
    ['text', 0],
    ['picture', 1],
  ]);
});

test('files that there is no time for are left out, and the reply says so', async () => {
  const file = () => ({ name: 'a.txt', data: Buffer.from('a') });
  const view = {
    offered: [file, file, file],
    show: ({ files, notes }) => ({ content: `${files.length} ${notes}` }),
  };
  const { content } = await compose(view, { locale: 'en', fileLimit: 100 }, undefined, () => true);
  expect(content).toMatch(/^1 .*last 2 files/);
});
