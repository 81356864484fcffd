import { readQuestion } from '@magic-square/core/text';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { swept } from '../../core/test/sweeps.js';
// As built, so that the model is loaded once for these tests and the command line's.
import { scanPicture } from '../dist/index.js';
import { DECOYS, decoy, page, photograph, rowsOf } from './drawing.js';

const png = (canvas) => canvas.toBuffer('image/png');
const rowsIn = async (bytes) => (await scanPicture(bytes)).map(({ rows }) => rows);
const codeOf = (bytes) =>
  scanPicture(bytes).then(
    () => 'read',
    ({ code }) => code,
  );
const asRows = (text) =>
  text.split(' / ').map((row) => row.split(' ').map((cell) => (cell === '_' ? null : cell)));

describe('a screenshot', () => {
  test.each([
    ['whole', swept({ sample: 6, whole: 12 }), {}],
    ['negative', 4, { dark: true }],
    ['decimal', 3, { comma: true }],
    ['fraction', 3, {}],
    ['letters', 3, { style: 'tiles' }],
    ['large', 3, { style: 'open' }],
    ['whole', 5, { style: 'text', dark: true }],
    ['decimal', 4, { style: 'text' }],
  ])('of %s cells, order %i, %o', async (kind, n, look) => {
    const rows = rowsOf(n, n, kind, n > 9 ? 0.7 : 0.25);
    const [square, ...others] = await scanPicture(png(page(n, [rows], look)));
    expect([square.rows, ...others]).toEqual([rows]);
    expect(readQuestion(square.text).map(({ grid }) => grid.n)).toEqual([n]);
  });

  test.each(['image/webp', 'image/gif'])('may be %s', async (type) => {
    const rows = rowsOf(1, 3);
    expect(await rowsIn(page(1, [rows]).toBuffer(type))).toEqual([rows]);
  });

  test('gives several squares in reading order', async () => {
    const squares = [rowsOf(2, 3), rowsOf(3, 3), rowsOf(4, 3)];
    expect(await rowsIn(png(page(2, squares)))).toEqual(squares);
  });

  test.each([{ caption: 'Each row adds up to 45.' }, { total: '45' }, { total: '45', style: 'text' }])(
    'states its sum by %o',
    async (look) => {
      const rows = asRows('18 _ 12 / _ 15 21 / _ 27 _');
      const [square] = await scanPicture(png(page(5, [rows], look)));
      expect(square.rows).toEqual(rows);
      expect(`${readQuestion(square.text)[0].target.value}`).toBe('45');
    },
  );

  test('takes no arrow for a total, or for its minus sign', async () => {
    const [{ text }] = await scanPicture(png(page(5, [asRows('2 7 6 / 9 5 1 / 4 3 8')], { total: '-15' })));
    expect(text).toBe('2 7 6\n9 5 1\n4 3 8');
  });

  test("keeps a pupil's mistake, and is sure of it", async () => {
    const rows = asRows('8 1 6 / 3 5 7 / 4 8 2');
    expect(await scanPicture(png(page(6, [rows])))).toMatchObject([{ rows, unsure: [] }]);
  });

  test('doubts a minus sign that stands alone, and a blot', async () => {
    const sheet = page(7, [asRows('8 1 6 / 3 -5 7 / 4 9 2')]);
    expect((await scanPicture(png(sheet)))[0].unsure).toEqual([[2, 2]]);
    const blotted = page(7, [asRows('8 1 6 / 3 5 7 / 4 9 ¶')]);
    expect((await scanPicture(png(blotted)))[0].unsure).toEqual([[3, 3]]);
  });
});

test.each([
  [1, 'negative', 'ruled'],
  [0, 'whole', 'text'],
  ...swept({
    sample: [],
    whole: [
      [0, 'negative', 'ruled'],
      [2, 'whole', 'tiles'],
      [3, 'decimal', 'ruled'],
    ],
  }),
])('a photograph turned %i quarters, of %s cells, %s', async (quarters, kind, style) => {
  const rows = rowsOf(10 + quarters, 4, kind);
  const sheet = page(10 + quarters, [rows], { style });
  expect(await rowsIn(photograph(10 + quarters, sheet, { quarters, side: 700 }))).toEqual([rows]);
});

describe('what is refused', () => {
  const sheet = page(1, [rowsOf(1, 4)]);

  test.each(swept({ sample: ['calendar', 'window'], whole: Object.keys(DECOYS) }))(
    'a picture with no square: %s',
    async (name) => {
      expect(await codeOf(png(decoy(1, name)))).toBe('no-square-in-picture');
    },
  );

  test.each([
    [1, 1],
    [9000, 2],
  ])('a picture of %i by %i', async (width, height) => {
    expect(await codeOf(png(createCanvas(width, height)))).toBe('no-square-in-picture');
  });

  test.each(['image/png', 'image/jpeg', 'image/webp', 'image/gif'])(
    'an %s that is cut short',
    async (type) => {
      const whole = sheet.toBuffer(type);
      expect(await codeOf(whole.subarray(0, Math.floor(0.8 * whole.length)))).toBe('picture-damaged');
    },
  );

  test('more than 50 megapixels, by the header alone', async () => {
    const header = Buffer.from(png(sheet).subarray(0, 40));
    header.writeUInt32BE(16_000, 16);
    header.writeUInt32BE(16_000, 20);
    expect(await codeOf(header)).toBe('picture-too-large');
  });

  test('HEIC, by name', async () => {
    // The two formats have one container, and differ in its brand.
    const avif = createCanvas(32, 32).toBuffer('image/avif');
    const heic = Buffer.from(avif.toString('latin1').replaceAll('avif', 'heic'), 'latin1');
    await expect(scanPicture(heic)).rejects.toThrow('I cannot open HEIC pictures');
  });
});
