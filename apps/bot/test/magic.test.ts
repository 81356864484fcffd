import { gunzipSync } from 'node:zlib';
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { expect, test } from 'vitest';
import { isMagic, isNormalMagic, readRows } from '../../../packages/core/test/oracle.js';
import { blocksOf, fileNames, labelsOf, spokenRows, startWorld } from './world.js';

const squareIn = (message) => readRows(blocksOf(message)[0]);

test('/magic 7 horse answers with a square, its rule and what reproduces it', async () => {
  const { ada, reply } = await startWorld();
  const message = await reply(ada.command('magic', { n: 7, method: 'horse' }));
  expect([squareIn(message).length, isNormalMagic(squareIn(message)), isPrivate(message)]).toEqual([
    7,
    true,
    false,
  ]);
  const [, seed, row, column] =
    /7×7 horse.*sum 175 · seed (\d+).*down 2, right 1.*row (\d), column (\d)/s.exec(message.content);
  expect(squareIn(message)[row - 1][column - 1]).toBe(1);
  expect(squareIn(await reply(ada.command('magic', { n: 7, method: 'Knight', seed: +seed })))).toEqual(
    squareIn(message),
  );
});

test('small orders fit a phone, and larger ones come as a picture and a file', async () => {
  const { ada, reply } = await startWorld();
  for (const n of [1, 3, 7, 9]) {
    const message = await reply(ada.command('magic', { n }));
    expect([squareIn(message).length, isNormalMagic(squareIn(message)), fileNames(message)]).toEqual([
      n,
      true,
      [],
    ]);
    expect(
      Math.max(
        ...blocksOf(message)[0]
          .split('\n')
          .map((line) => line.length),
      ),
    ).toBeLessThanOrEqual(28);
  }
  for (const n of [10, 25, 99, 100, 999, 1000]) {
    const message = await reply(ada.command('magic', { n }));
    const [picture, numbers] = message.attachments;
    expect(fileNames(message)).toEqual([`magic-${n}-auto.png`, `magic-${n}-auto.txt`]);
    expect([picture.data.toString('latin1', 1, 4), picture.description]).toEqual([
      'PNG',
      expect.stringContaining(`${n} by ${n}`),
    ]);
    const rows = readRows(`${numbers.data}`);
    expect([rows.length, isNormalMagic(rows)]).toEqual([n, true]);
  }
});

test('format:text gives a code block whenever one fits, and a file otherwise', async () => {
  const { ada, reply } = await startWorld();
  const fitting = await reply(ada.command('magic', { n: 22, format: 'text' }));
  expect([squareIn(fitting).length, isNormalMagic(squareIn(fitting))]).toEqual([22, true]);
  const larger = await reply(ada.command('magic', { n: 23, format: 'text' }));
  expect([blocksOf(larger), fileNames(larger)]).toEqual([[], ['magic-23-auto.txt']]);
});

test('file formats, styles, sums and privacy', async () => {
  const { ada, reply } = await startWorld();
  for (const [format, ending] of Object.entries({
    csv: 'csv',
    tsv: 'tsv',
    markdown: 'md',
    latex: 'tex',
    json: 'json',
    svg: 'svg',
    image: 'png',
  })) {
    expect(fileNames(await reply(ada.command('magic', { n: 4, format })))).toEqual([
      `magic-4-auto.${ending}`,
    ]);
  }
  expect(fileNames(await reply(ada.command('magic', { n: 5, style: 'path', theme: 'dark' })))).toEqual([
    'magic-5-auto.png',
  ]);
  const summed = await reply(ada.command('magic', { n: 4, sum: 99, private: true }));
  expect([isMagic(squareIn(summed)), squareIn(summed)[0].reduce((a, b) => a + b), isPrivate(summed)]).toEqual(
    [true, 99, true],
  );
});

test('count gives different squares, or says how many exist', async () => {
  const { ada, reply } = await startWorld();
  const five = await reply(ada.command('magic', { n: 5, method: 'horse', count: 10 }));
  expect(new Set(blocksOf(five).filter((block) => isNormalMagic(readRows(block)))).size).toBe(10);
  expect((await reply(ada.command('magic', { n: 3, method: 'horse', count: 10 }))).content).toContain(
    'Only 2',
  );
  const eleven = await reply(ada.command('magic', { n: 11, method: 'horse', count: 10 }));
  expect([eleven.attachments.length, `${eleven.attachments[9].data}`.split('\n\n').length]).toEqual([10, 10]);
});

test('the longest state still fits in a custom id', async () => {
  const { ada, reply } = await startWorld();
  const options = {
    seed: 2 ** 32 - 1,
    sum: Number.MIN_SAFE_INTEGER,
    format: 'markdown',
    style: 'diagonals',
    theme: 'print',
  };
  const message = await reply(
    ada.command('magic', {
      n: 101,
      method: 'horse',
      start: '101,50',
      direction: 'right',
      count: 10,
      ...options,
    }),
  );
  expect(labelsOf(message)).toContain('Show sums');
});

test('every button works, after a restart too', async () => {
  const { ada, reply, press, restart } = await startWorld();
  const message = await reply(ada.command('magic', { n: 5, method: 'horse' }));
  const original = squareIn(message);
  await restart();

  await reply(press(ada, message, 'Image'));
  expect(spokenRows(message).map((row) => row.map(Number))).toEqual(original);
  const plain = message.attachments[0].data;
  await reply(press(ada, message, 'Show sums'));
  expect([message.attachments.length, message.attachments[0].data.equals(plain)]).toEqual([1, false]);
  await reply(press(ada, message, 'Text'));
  expect([squareIn(message), fileNames(message)]).toEqual([original, []]);
  expect(message.content).toContain('Diagonals: 65, 65');
  await reply(press(ada, message, 'Hide sums'));
  expect(message.content).not.toContain('Diagonals');
  await reply(press(ada, message, 'Another'));
  expect([isNormalMagic(squareIn(message)), `${squareIn(message)}` === `${original}`]).toEqual([true, false]);

  const lesson = await reply(press(ada, message, 'Explain'));
  await reply(press(ada, lesson, 'Last'));
  expect(spokenRows(lesson).map((row) => row.map(Number))).toEqual(squareIn(message));
});

test("someone else's press gives them a private copy", async () => {
  const { ada, ben, reply, press } = await startWorld();
  const message = await reply(ada.command('magic', { n: 5 }));
  const copy = await reply(press(ben, message, 'Image'));
  expect([isPrivate(copy), fileNames(copy).length, fileNames(message).length]).toEqual([true, 1, 0]);
});

test('mistakes get a private reply that says what to type', async () => {
  const { ada, reply } = await startWorld();
  for (const [options, advice] of [
    [{ n: 2 }, /order 2.*Try order 3/],
    [{ n: 4, method: 'horse' }, /odd orders.*use auto, doubly-even/],
    [{ n: 7, method: 'hrose' }, /Did you mean horse/],
    [{ n: 5, method: 'horse', start: '1,1' }, /sums to 55.*1,3/],
    [{ n: 5, method: 'horse', start: 'top' }, /such as 1,3/],
    [{ n: 25, method: 'Image' }, /Write format:image/],
    [{ n: 3, sum: 25 }, /25\/3/],
    [{ n: 5, method: '@everyone **<@1>**' }, /"@\u200beveryone \\\*\\\*\\<@\u200b1>/],
  ]) {
    const message = await reply(ada.command('magic', options));
    expect([isPrivate(message), message.content]).toEqual([true, expect.stringMatching(advice)]);
  }
});

test('without permission or room for files, it sends the best that is allowed and says why', async () => {
  const { ada, channel, reply } = await startWorld();
  channel.attachmentSizeLimit = 400_000;
  const squeezed = await reply(ada.command('magic', { n: 300 }));
  expect(isNormalMagic(readRows(`${gunzipSync(squeezed.attachments[1].data)}`))).toBe(true);
  const pictureOnly = await reply(ada.command('magic', { n: 999 }));
  expect([fileNames(pictureOnly), pictureOnly.content]).toEqual([
    ['magic-999-auto.png'],
    expect.stringContaining('upload limit'),
  ]);

  channel.appPermissions = MEMBER_PERMISSIONS;
  const text = await reply(ada.command('magic', { n: 15 }));
  expect([isNormalMagic(squareIn(text)), text.content]).toEqual([
    true,
    expect.stringContaining('Attach Files'),
  ]);
  const nothing = await reply(ada.command('magic', { n: 50 }));
  expect([blocksOf(nothing), nothing.content]).toEqual([[], expect.stringContaining('Attach Files')]);
});

test('autocomplete offers the methods that fit, with their rules', async () => {
  const { ada, discord } = await startWorld();
  const offered = (values) => {
    const typing = ada.autocomplete('magic', values, 'method');
    return discord.until(() => typing.choices);
  };
  expect((await offered({ n: 6, method: '' })).map(({ value }) => value)).toEqual([
    'auto',
    'strachey',
    'lux',
    'bordered',
    'random',
    'prime',
    'multiplicative',
  ]);
  expect(await offered({ n: '7', method: 'KNI' })).toEqual([
    { value: 'knight', name: expect.stringContaining('down 2') },
  ]);
  const all = (await offered({ method: '' })).map(({ value }) => value);
  expect([all.slice(0, 3), all.length]).toEqual([['merzirac', 'loubere', 'horse'], 22]);
});

test('it works in a DM and as a user install, with no privileged intent', async () => {
  const { discord, person, reply } = await startWorld();
  for (const place of [
    { guildId: undefined },
    { botIsMember: false },
    { guildId: undefined, botIsMember: false },
  ]) {
    expect(
      isNormalMagic(
        squareIn(await reply(person('Di', discord.addChannel(place)).command('magic', { n: 3 }))),
      ),
    ).toBe(true);
  }
  expect(discord.gateway.intents).toBe(1);
  expect(discord.commands.find(({ name }) => name === 'magic')).toMatchObject({
    integration_types: [0, 1],
    contexts: [0, 1, 2],
  });
});

test('/help is short, and its buttons lead to every command and method', async () => {
  const { ada, discord, reply, says, press } = await startWorld();
  const message = await reply(ada.command('help'));
  const first = message.content;
  expect(first.length).toBeLessThan(300);
  let pages = '';
  for (const label of ['Get help', 'Learn', 'Play', 'Teach', 'Make']) {
    pages += await says(press(ada, message, label));
    expect(await says(press(ada, message, 'Back'))).toBe(first);
  }
  expect(first + pages).not.toMatch(/\b(normal|associative|antidiagonal|auto|merzirac)\b/i);
  pages += await says(press(ada, await reply(press(ada, message, 'Make')), 'Methods'));
  const others = discord.commands.filter(({ name }) => name !== 'help');
  expect(others.filter(({ name }) => !pages.includes(name))).toEqual([]);
  expect(pages).toMatch(/siamese.*most-perfect.*multiplicative/s);
  expect(ada.messages).toHaveLength(1);
});

test.each([
  [undefined, /I keep.*13 and over.*\/quiz forget/s],
  ['https://example.org/our policy', /^[^\n]*<https:\/\/example\.org\/our%20policy>\n[^\n]*\/quiz forget/],
])('with PRIVACY_URL=%s, /help leads to a privacy policy', async (PRIVACY_URL, policy) => {
  const { ada, reply, says, press } = await startWorld({ env: { PRIVACY_URL } });
  expect(await says(press(ada, await reply(ada.command('help')), 'Privacy'))).toMatch(policy);
});

test('squares that could not be attached are refused before they are built', async () => {
  const { ada, reply } = await startWorld();
  const refusal = await reply(
    ada.command('magic', { n: 999, method: 'horse', count: 10, sum: 2 ** 53 - 1, format: 'latex' }),
  );
  expect([isPrivate(refusal), refusal.content]).toEqual([
    true,
    expect.stringMatching(/about 1\d\d\.\d MiB.*upload limit/),
  ]);
});
