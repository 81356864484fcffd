import { wordsFor } from '@magic-square/words/languages';
import { expect, test } from 'vitest';
import { withAsciiPunctuation } from '../../../packages/core/test/punctuation.js';
import { altText, gridInAltText } from '../src/features/picture.js';
import { catalogueOf } from './catalogue.js';
import { startWorld } from './world.js';

const textsOf = (locale) => catalogueOf(locale).map(({ text }) => text);
const spanish = wordsFor('es');

test.each(['es', 'zh'])('in %s, only the command line cites a command without its slash', async (locale) => {
  const { discord } = await startWorld();
  const names = discord.commands.filter(({ type }) => type === 1).map(({ name }) => name);
  const cited = (before) => new RegExp(`${before}(?:${names.join('|')})(?![\\p{sc=Latin}(-])`, 'u');
  const sentences = catalogueOf(locale).flatMap(({ file, text }) =>
    !file.startsWith('cli') && /[ \p{sc=Han}]/u.test(text) ? text : [],
  );
  expect(sentences.filter((text) => cited('/').test(text)).length).toBeGreaterThan(20);
  expect(sentences.filter((text) => cited('(?<![/\\w-])').test(text))).toEqual([]);
});

test('the Chinese catalogue has Chinese punctuation', () => {
  const texts = textsOf('zh');
  expect(texts.length).toBeGreaterThan(1000);
  expect(withAsciiPunctuation(texts)).toEqual([]);
  expect(texts.filter((text) => /[,;:] /.test(text))).toEqual([]);
});

test('each ASCII mark is found in Chinese, and notation is not', () => {
  const wrong = ['和是15, 对', '正确率: 5', '对吗?', '马步 (horse)', '完成.', '空; 8', '**对**!', '"幻方"'];
  expect(withAsciiPunctuation(wrong)).toEqual(wrong);
  expect(withAsciiPunctuation(['是 (1 + 9) ÷ 2', '或(7,3)。', '存成 .txt', '用 format:图片'])).toEqual([]);
});

test('the rows in Chinese alt text are read back', () => {
  const spoken = altText(
    '方阵。',
    [
      ['8', '_'],
      ['_', '5'],
    ],
    wordsFor('zh'),
  );
  expect([withAsciiPunctuation([spoken]), gridInAltText(spoken)]).toEqual([[], '8 _\n_ 5']);
});

test.each([
  [['x', 'y'], 'x e y'],
  [['X', 'Y'], 'X e Y'],
  [['a', 'x', 'y + 1'], 'a, x e y + 1'],
  [['h', 'i'], 'h e i'],
  [['y', 'z'], 'y y z'],
  [['x', '2y'], 'x y 2y'],
  [['x', 'yo'], 'x y yo'],
  [['y'], 'y'],
])('Spanish joins %j as %s', (letters, joined) =>
  expect(spanish.sheet.find(letters)).toBe(`Halla ${joined}.`),
);

test.each([
  ['8', 'u'],
  ['11', 'u'],
  ['11/2', 'u'],
  ['(8,1)', 'u'],
  ['"oscuro"', 'u'],
  ['110', 'o'],
  ['-8', 'o'],
  ['18', 'o'],
])('before %s, the Spanish for "or" is %s', (last, word) =>
  expect(spanish.mistakes['option-not-offered']({ name: 'n', values: ['7', last] })).toContain(
    `7 ${word} ${last}`,
  ),
);

test('no Spanish sentence puts y or o before its own sound', () => {
  const clash = / y h?[ií](?![ae])| o (?:h?[oó]|8|11\b)/i;
  expect(textsOf('es').filter((text) => clash.test(text))).toEqual([]);
});

test.each([
  ['es', 'desvío'],
  ['zh', '避让步'],
])('in %s, every slip with the break calls it %s', (locale, word) => {
  const { slips, bot } = wordsFor(locale);
  const named = Object.entries(slips).flatMap(([id, { name, tip }]) =>
    id.includes('break') ? name + tip : [],
  );
  expect(named).toHaveLength(3);
  for (const text of [...named, bot.explain.buttons.break]) expect(text.toLowerCase()).toContain(word);
});
