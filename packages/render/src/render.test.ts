import { magic } from '@magic-square/core';
import { buildSquares, cube, lessonFor } from '@magic-square/core/construct';
import { linesOf } from '@magic-square/core/lines';
import { parse } from '@magic-square/core/text';
import { english } from '@magic-square/words';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { channels } from './colour.js';
import { stacked } from './draw/fraction.js';
import { baselineOf, canvasFont } from './font.js';
import {
  animate,
  drawBuilt,
  drawCube,
  drawFigure,
  drawSquare,
  drawStep,
  STYLES,
  showsDigits,
  THEME_NAMES,
  toPng,
  toSvg,
} from './index.js';
import { drawPng, drawSvg } from './published.js';
import { THEMES } from './theme.js';

const caption = { title: 'A square', detail: 'for the tests' };
const built = (n, rest = {}) => [...buildSquares({ n, seed: 1, ...rest })][0];
const texts = ({ shapes }) => shapes.filter(({ kind }) => kind === 'text');

/** Decoded by Skia, which shares nothing with our encoder. */
async function decoded(png) {
  const image = await loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

test.each(THEME_NAMES)(
  'a %s PNG is opaque, and matches the canvas drawing the same shapes',
  async (theme) => {
    const scene = drawBuilt(built(12), 'diagonals', english, { theme, sums: true });
    const context = createCanvas(scene.width, scene.height).getContext('2d');
    for (const shape of [{ ...scene, kind: 'rect', x: 0, y: 0, colour: scene.background }, ...scene.shapes]) {
      context.fillStyle = `rgb(${channels(shape.colour)})`;
      if (shape.kind === 'rect') {
        context.fillRect(shape.x, shape.y, shape.width, shape.height);
        continue;
      }
      context.font = canvasFont(shape);
      for (const [i, char] of [...shape.text].entries())
        context.fillText(char, shape.x + i * shape.advance, baselineOf(shape));
    }
    const expected = context.getImageData(0, 0, scene.width, scene.height).data;
    const { data } = await decoded(toPng(scene));
    expect(data.length).toBe(expected.length);
    expect(data.filter((value, i) => Math.abs(value - expected[i]) > (i % 4 === 3 ? 0 : 80)).length).toBe(0);
  },
);

test('the numbers stand in reading order, with the caption after them', () => {
  const shown = texts(drawBuilt(built(3), 'plain', english)).sort((a, b) => a.y - b.y || a.x - b.x);
  expect(shown.map(({ text }) => text)).toEqual([...'816357492', '3 × 3 auto', 'sum 15']);
});

test('every picture stays within 4,200 pixels, with every shape inside it', () => {
  const scenes = [
    ...[1, 3, 9, 10, 31, 32, 73, 74, 97, 98, 99, 100, 1000].flatMap((n) =>
      STYLES.map((style) => drawBuilt(built(n), style, english, { sums: true })),
    ),
    ...[3869, 5000].map((n) => drawBuilt(built(n), 'plain', english)),
    ...[1, 4, 20, 60].flatMap((n) =>
      [10n ** 8n, 10n ** 99n].map((sum) => drawBuilt(built(n, { sum }), 'heat', english, { sums: true })),
    ),
  ];
  for (const { width, height, shapes } of scenes) {
    expect(Math.max(width, height)).toBeLessThanOrEqual(4200);
    const outside = shapes.filter((shape) => {
      const across = shape.kind === 'text' ? shape.text.length * shape.advance : (shape.width ?? 0);
      return (
        shape.x < 0 ||
        shape.y < 0 ||
        shape.x + across > width ||
        shape.y + (shape.height ?? 0) > height ||
        shape.advance < 1
      );
    });
    expect(outside).toEqual([]);
  }
});

test('digits give way to a heat map with a legend above order 99', async () => {
  expect([99, 100].map((n) => showsDigits(magic(n)))).toEqual([true, false]);
  const scene = drawBuilt(built(100), 'plain', english);
  expect(texts(scene).map(({ text }) => text)).toEqual(expect.arrayContaining(['1', '10000']));
  // Order 100 starts with its largest number, then nearly its smallest.
  const { x, y, scale } = scene.shapes[0];
  const { data, width } = await decoded(toPng(scene));
  const colourAt = (column) => [...data.slice(4 * (y * width + x + column * scale)).slice(0, 3)];
  expect([colourAt(0), colourAt(1)]).toEqual([THEMES.light.heat.at(-1), THEMES.light.heat[0]].map(channels));
});

test('a failing line gets a badge on its own sum', () => {
  const scene = drawSquare(parse('8 1 6/3 5 7/4 9 3'), {
    caption,
    sums: true,
    failingLines: [linesOf(3)[2]],
  });
  expect(
    texts(scene)
      .filter(({ colour }) => colour === THEMES.light.background)
      .map(({ text }) => text),
  ).toEqual(['16']);
});

test('SVG carries its font and escapes its text', () => {
  const svg = `${Buffer.from(toSvg(drawSquare(magic(3), { caption: { title: '<b>&', detail: '' }, path: true })))}`;
  expect(svg).toContain('data:font/woff2;base64,');
  expect(svg).not.toContain('<b>');
  expect(svg).toContain('<line ');
});

test('steps, wraps and breaks look different', () => {
  const lesson = lessonFor({ n: 5 });
  const strokes = (step) => drawStep(lesson, step, english).shapes.filter(({ kind }) => kind === 'stroke');
  const [wrap, step, broken] = [1, 2, 5].map(strokes);
  expect(wrap.length).toBeGreaterThan(2 * step.length);
  expect(broken[0].colour).not.toBe(step[0].colour);
});

test('the GIF loops, holds on its last frame, and leaves no trace of earlier ones', async () => {
  const lesson = lessonFor({ n: 5 });
  const gif = new GifReader(animate(lesson, english));
  expect([gif.loopCount(), gif.numFrames(), gif.frameInfo(25).delay]).toEqual([0, 26, 500]);

  const pixels = new Uint8Array(gif.width * gif.height * 4);
  for (let frame = 0; frame <= 24; frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  const { data } = await decoded(toPng(drawStep(lesson, 24, english)));
  const board = 4 * gif.width * gif.width;
  expect(Buffer.compare(pixels.subarray(0, board), Uint8Array.from(data.subarray(0, board)))).toBe(0);
});

test('the longest animation is under 2 MB', () => {
  expect(animate(lessonFor({ n: 15, method: 'moschopoulos' }), english).length).toBeLessThan(2_000_000);
});

test('the library draws any table in any style, and names a sum only if it is magic', () => {
  const tables = [magic(3), parse('1 2 3/4 5 6/7 8 9'), parse('_ _ _/_ _ _/_ _ _'), parse('1/2 _\n-3 4')];
  for (const style of STYLES) {
    expect(tables.map((table) => drawSvg(table, { style }).includes('sum '))).toEqual([
      true,
      false,
      false,
      false,
    ]);
    for (const table of tables)
      expect(Buffer.from(drawPng(table, { style })).toString('latin1', 1, 4)).toBe('PNG');
  }
  expect(() => drawPng(magic(3), { theme: 'pink' })).toThrow('light, dark or print');
});

test('no arrow crosses a line sum', () => {
  const scenes = [3, 5, 7, 15].flatMap((n) => {
    const lesson = lessonFor({ n, method: 'horse', seed: n });
    return [drawStep(lesson, n * n - 1, english), drawBuilt(lesson, 'path', english, { sums: true })].map(
      (scene) => ({ scene, sum: `${lesson.lines.value}` }),
    );
  });
  for (const { scene, sum } of scenes) {
    const tips = scene.shapes.filter(({ kind }) => kind === 'stroke').flatMap(({ from, to }) => [from, to]);
    const sums = texts(scene).filter(({ text, colour }) => text === sum && colour === THEMES.light.accent);
    const isCrossed = ({ x, y, advance }) =>
      tips.some(
        ([tipX, tipY]) => tipX > x && tipX < x + sum.length * advance && Math.abs(tipY - y) < 0.7 * advance,
      );
    expect([tips.length > 0, sums.length > 0, sums.filter(isCrossed)]).toEqual([true, true, []]);
  }
});

test('only a pandiagonal square is shown with a broken diagonal', () => {
  const captionOf = (method) =>
    texts(drawBuilt(built(5, { method }), 'diagonals', english))
      .map(({ text }) => text)
      .join();
  expect(['pandiagonal', 'merzirac'].map((method) => captionOf(method).includes('broken'))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [8, 'bimagic', '11180'],
  [32, 'trimagic', '8606720000'],
  [4, 'multiplicative', '5040'],
])('order %i %s shows %s beside every line', (n, method, value) => {
  expect(
    texts(drawBuilt(built(n, { method }), 'plain', english)).filter(({ text }) => text === value),
  ).toHaveLength(2 * n + 2);
});

test('the outlined cells of a Franklin square reach its sum', () => {
  const { shapes } = drawBuilt(built(8, { method: 'franklin' }), 'plain', english);
  const tops = shapes
    .filter(({ colour, width, height }) => colour === THEMES.light.warning && width > height)
    .filter((_, i) => i % 2 === 0);
  const inside = tops.map(
    ({ x, y, width }) =>
      +texts({ shapes }).find((run) => run.x > x && run.x < x + width && run.y > y && run.y < y + width).text,
  );
  expect([inside.length, inside.reduce((a, b) => a + b)]).toEqual([8, 260]);
});

test('a cube shows every number, and the largest stays within 4,200 pixels', () => {
  expect(texts(drawCube(cube(4), english)).filter(({ text }) => /^\d+$/.test(text))).toHaveLength(64);
  for (const { width, height } of [16, 100].map((n) => drawCube(cube(n), english)))
    expect(Math.max(width, height)).toBeLessThan(4200);
});

test('a question numbers its rows, left of the grid', () => {
  const runs = texts(drawFigure({ cells: ['11', '12', '13', '14'], marked: [], numbered: ['row'] }, caption));
  const at = (wanted) => runs.find(({ text }) => text === wanted);
  expect([at('1').y, at('2').y, at('2').x < at('13').x]).toEqual([at('11').y, at('13').y, true]);
});

test('a fraction is stacked, with its bar between', () => {
  const [above, bar, below] = stacked('7/12', [50, 50], { advance: 8, colour: 0 });
  expect([above.text, below.text, above.y < bar.y && bar.y < below.y]).toEqual(['7', '12', true]);
});
