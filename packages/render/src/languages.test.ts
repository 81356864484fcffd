import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { buildSquares, lessonFor, METHODS } from '@magic-square/core/construct';
import { LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { canvasFont } from './font.js';
import { drawBuilt, drawStep, toSvg } from './index.js';
import { widthOf, wrap } from './measure.js';
import { glyphOf } from './output/glyphs.js';

const [built] = buildSquares({ n: 5, method: 'horse', seed: 1 });

test('the Chinese font is loaded only for Chinese', () => {
  // A font stays for the life of its process, so this needs a new one.
  const script = `
    import { magic } from '@magic-square/core';
    import { GlobalFonts } from '@napi-rs/canvas';
    import { drawPng } from '../dist/published.js';
    for (const locale of ['en', 'es', 'zh']) {
      drawPng(magic(5), { locale });
      console.log(locale, GlobalFonts.has('MagicSquareChinese'));
    }`;
  const options = { cwd: new URL('.', import.meta.url), input: script, encoding: 'utf8' };
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe(
    'en false\nes false\nzh true\n',
  );
});

test.each(['es', 'zh'])(
  'each character that %s can draw has a glyph, and is as wide as the font says',
  (locale) => {
    const folder = new URL(`../../words/src/${locale}/`, import.meta.url);
    const drawn = readdirSync(folder).filter((name) =>
      /^(?:pictures|lessons|methods|names|phrases|playing|famous|diagnosing)\.ts/.test(name),
    );
    const characters = new Set(
      drawn.flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/[^\0-~]/g) ?? []),
    );
    expect(characters.size).toBeGreaterThan(10);
    const boxes = [0x0e01, 0xd7a3].map((code) => `${glyphOf(code, 12, false)}`);
    const context = createCanvas(1, 1).getContext('2d');
    for (const text of characters) {
      expect(boxes, text).not.toContain(`${glyphOf(text.charCodeAt(0), 12, false)}`);
      context.font = canvasFont({ text, advance: 12, bold: false });
      expect(context.measureText(text).width, text).toBeCloseTo(12 * widthOf(text), 1);
    }
  },
);

test('a line breaks between Chinese characters, but not inside a number or before punctuation', () => {
  const text = '每行、每列的和都是175，先把1填在（第1行）正中。';
  for (let width = 6; width < 30; width++) {
    const lines = wrap(text, width);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => widthOf(line) > width || /^[，、。）]|（$|17$|^75/.test(line))).toEqual([]);
  }
  expect(wrap('a 1234567 b', 4)).toEqual(['a 12', '3456', '7 b']);
});

test.each(LOCALES)('in %s, the text of every lesson stays inside its picture', (locale) => {
  for (const { id, orders, guarantee } of METHODS) {
    const n = [6, 5, 8, 9].find((order) => orders.include(order));
    if (!n || !guarantee.isNormal) continue;
    const lesson = lessonFor({ n, method: id, seed: 1 });
    for (const index of new Set([0, lesson.steps.length - 1])) {
      const { width, height, shapes } = drawStep(lesson, index, wordsFor(locale));
      const outside = shapes.filter(
        ({ kind, text, x, y, advance }) =>
          kind === 'text' && (x < 0 || x + widthOf(text) * advance > width || y > height),
      );
      expect(outside).toEqual([]);
    }
  }
});

test('an SVG carries its Chinese as outlines, one for each character', () => {
  const scene = drawBuilt(built, 'plain', wordsFor('zh'));
  const characters = scene.shapes.flatMap(({ text }) => text?.match(/\p{sc=Han}/gu) ?? []);
  expect(characters.join('')).toBe('马步法幻和');
  expect(`${toSvg(scene)}`.match(/<path/g)).toHaveLength(characters.length);
});
