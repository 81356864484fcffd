// Spells out cells. The model overlooks signs, points and fraction bars, so those are told by their shape.
import type { Blob } from '../pixels/blobs.js';
import { type Box, boxRound, groupedAcross, heightOf, middleX, middleY, widthOf } from '../pixels/box.js';
import { greatestBy } from '../statistics.js';
import type { Marks } from './marks.js';
import { type Run, type Spelling, spellRuns } from './runs.js';
import { tidied } from './values.js';

/** What is known by its shape, or else is for the model. */
type Piece = Spelling | Run;

/** The most that a reading is trusted when something about its shape is odd. */
export const ODD = 0.6;

const known = (text: string, confidence = 1): Spelling => ({ text, confidence });

export async function spell(cells: readonly Marks[], looks?: number): Promise<Spelling[]> {
  const pieces = cells.map(piecesOf);
  const runs = await spellRuns(
    pieces.flat().filter((piece) => 'glyphs' in piece),
    looks,
  );
  return pieces.map((own) => {
    const parts = own.flatMap((piece) => ('glyphs' in piece ? (runs.get(piece) ?? []) : piece));
    const text = parts.map((part) => part.text).join('');
    return {
      text: tidied(text.replace(/\((\w+)\)(?=\/)|(?<=\/)\((\w+)\)/g, '$1$2')),
      confidence: Math.min(1, ...parts.map(({ confidence }) => confidence)),
    };
  });
}

const isFlat = (box: Box) => widthOf(box) > 1.7 * heightOf(box);

function piecesOf(marks: Marks): Piece[] {
  const fraction = fractionIn(marks.blobs);
  if (!fraction) return piecesInLine(marks, marks.blobs);
  const [before, above, below, after] = fraction.map((part) => piecesInLine(marks, part));
  const space = before.some((piece) => 'glyphs' in piece) ? ' ' : '';
  return [...before, known(`${space}(`), ...above, known(')/('), ...below, known(')'), ...after];
}

/** What stands before, above, below and after a fraction's bar. */
function fractionIn(blobs: readonly Blob[]): Blob[][] | undefined {
  for (const bar of blobs.filter(isFlat).sort((a, b) => widthOf(b) - widthOf(a))) {
    const others = blobs.filter((blob) => blob !== bar);
    const stacked = others.filter((blob) => middleX(blob) >= bar.left && middleX(blob) <= bar.right);
    const above = stacked.filter((blob) => middleY(blob) < bar.top);
    const below = stacked.filter((blob) => middleY(blob) > bar.bottom);
    if (![above, below].every((part) => part.some((blob) => heightOf(blob) > 2 * heightOf(bar)))) continue;
    const before = others.filter((blob) => middleX(blob) < bar.left);
    return [before, above, below, others.filter((blob) => middleX(blob) > bar.right)];
  }
  return undefined;
}

function piecesInLine(marks: Marks, blobs: readonly Blob[]): Piece[] {
  if (blobs.length === 0) return [];
  if (blobs.every((blob) => widthOf(blob) > 2.5 * heightOf(blob)))
    return [known('-', blobs.length === 1 ? 1 : ODD)];
  const tallest = heightOf(greatestBy(blobs, heightOf));
  const line = boxRound(blobs.filter((blob) => heightOf(blob) > 0.55 * tallest));
  // Two lines of writing in one cell, or a cell that is really several.
  const pieces: Piece[] = heightOf(line) > 2.1 * tallest ? [known('', 0)] : [];
  let glyphs: Blob[][] = [];
  for (const glyph of groupedAcross(blobs, -0.12 * heightOf(line))) {
    const sign = signOf(boxRound(glyph), line);
    if (sign) {
      pieces.push(sign);
      glyphs = [];
      continue;
    }
    if (glyphs.length === 0) pieces.push({ marks, glyphs });
    glyphs.push(glyph);
  }
  return pieces;
}

/** A minus sign, a point, a comma or a stray mark, if the glyph is too small to be anything else. */
function signOf(glyph: Box, line: Box): Spelling | undefined {
  const size = heightOf(line);
  const level = (middleY(glyph) - line.top) / size;
  const [width, height] = [widthOf(glyph) / size, heightOf(glyph) / size];
  if (level > 0.78 && height < 0.55 && width < 0.4) {
    // A speck may lie before a digit, and a point seldom does.
    return known(height > 1.45 * width ? ',' : '.', glyph.right <= line.left ? ODD : 1);
  }
  if (height > 0.33) return undefined;
  if (level > 0.3 && level < 0.78 && width > 1.25 * height && width > 0.18)
    return known('-', isFlat(glyph) && width < 1.2 ? 1 : ODD);
  return known('', Math.max(width, height) < 0.2 ? 1 : ODD);
}
