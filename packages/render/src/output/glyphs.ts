import { createCanvas } from '@napi-rs/canvas';
import { canvasFont, fontSize } from '../font.js';
import { hasWide, widthOf } from '../measure.js';
import { OPAQUE } from './palette.js';

/** The inked pixels of a character, as triples: x from its left edge, y from its baseline, and coverage. */
export type Glyph = Int16Array;

const glyphs = new Map<number, Glyph>();

/** The canvas draws each character once at each size. After that, text is only copied. */
export function glyphOf(code: number, advance: number, bold: boolean): Glyph {
  const key = (advance * 2 + Number(bold)) * 0x10000 + code;
  let glyph = glyphs.get(key);
  if (!glyph) {
    glyph = drawGlyph(String.fromCharCode(code), advance, bold);
    glyphs.set(key, glyph);
  }
  return glyph;
}

/** Unassigned, so that no font has them. The second is looked for in the Chinese font too. */
const IN_NO_FONT = { narrow: 0x0378, wide: 0x2fe0 };

export function hasGlyph(character: string): boolean {
  if (/[ -~]/.test(character)) return true;
  const box = glyphOf(IN_NO_FONT[hasWide(character) ? 'wide' : 'narrow'], 6, false);
  // Not through `glyphOf`, which would keep every character that a user ever tried.
  return character.length === 1 && `${drawGlyph(character, 6, false)}` !== `${box}`;
}

function drawGlyph(character: string, advance: number, bold: boolean): Glyph {
  const bleed = 2;
  const baseline = Math.ceil(fontSize(advance));
  const [width, height] = [Math.ceil(widthOf(character) * advance) + 2 * bleed, Math.ceil(baseline * 1.4)];
  const context = createCanvas(width, height).getContext('2d');
  context.font = canvasFont({ text: character, advance, bold });
  // Skia weights a glyph's edges by the lightness of its colour. Grey suits light and dark themes alike.
  context.fillStyle = '#808080';
  context.fillText(character, bleed, baseline);
  const { data } = context.getImageData(0, 0, width, height);

  const triples: number[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const coverage = Math.round((data[4 * pixel + 3] / 255) * OPAQUE);
    if (coverage > 0) triples.push((pixel % width) - bleed, Math.floor(pixel / width) - baseline, coverage);
  }
  return Int16Array.from(triples);
}
