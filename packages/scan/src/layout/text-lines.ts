import { blobsIn } from '../pixels/blobs.js';
import { type Box, boxRound, heightOf, middleY, overlapX, overlapY, padded, widthOf } from '../pixels/box.js';
import { blurred, dilated, emptyPlane, inkOn, type Plane } from '../pixels/plane.js';
import { likeness, median } from '../statistics.js';

export interface TextLine extends Box {
  /** From left to right, with dots and dashes. */
  readonly glyphs: readonly Box[];
  /** That of its taller glyphs. */
  readonly glyphHeight: number;
}

/** More than a full page of print has. */
const MOST_GLYPHS = 8000;

/** The separate dark marks on a page, but for those as large as a frame. */
export function glyphsIn(plane: Plane): Box[] {
  const ink = inkOn(plane, 13);
  const darkest = dilated(ink, 13).values;
  const grain = blurred({ ...ink, values: ink.values.map((value) => Math.min(value, 0.12)) }, 13).values;
  const strokes = emptyPlane(plane.width, plane.height);
  for (let i = 0; i < darkest.length; i++)
    strokes.values[i] = ink.values[i] - Math.max(0.13, 0.42 * darkest[i], 2.6 * grain[i]);
  const glyphs = blobsIn(strokes, 0, 2, 'corners').filter(
    (blob) => heightOf(blob) < plane.height / 3 && widthOf(blob) < plane.width / 3,
  );
  return glyphs.length > MOST_GLYPHS ? [] : glyphs;
}

/** Joins glyphs that stand level, across gaps of up to so many times their height. From the top down. */
export function textLinesOf(glyphs: readonly Box[], widestGap: number): TextLine[] {
  const lines: { glyphs: Box[]; last: Box }[] = [];
  const isLevel = (a: Box, b: Box) => overlapY(a, b) > 0.6 * Math.min(heightOf(a), heightOf(b));
  const isFullSize = (glyph: Box) => heightOf(glyph) >= 6 && widthOf(glyph) < 4 * heightOf(glyph);
  for (const glyph of glyphs.filter(isFullSize).sort((a, b) => a.left - b.left)) {
    const line = lines.findLast(
      ({ last }) =>
        isLevel(last, glyph) &&
        likeness(heightOf(last), heightOf(glyph)) > 0.5 &&
        glyph.left - last.right < widestGap * Math.max(heightOf(last), heightOf(glyph)),
    );
    if (line) Object.assign(line, { last: glyph }).glyphs.push(glyph);
    else lines.push({ glyphs: [glyph], last: glyph });
  }

  // The longest lines go first, and take in the dots, dashes and pieces of letters that stand among them.
  const free = new Set(glyphs);
  return lines
    .sort((a, b) => b.glyphs.length - a.glyphs.length)
    .flatMap((line) => {
      const members = line.glyphs.filter((glyph) => free.delete(glyph));
      if (members.length === 0) return [];
      const glyphHeight = tallHeightOf(members);
      const band = padded(boxRound(members), 0.4 * glyphHeight);
      const inBand = [...free].filter(({ top, bottom }) => top >= band.top && bottom <= band.bottom);
      for (const member of members)
        for (const mark of inBand) {
          // An underscore or a dash may stand for a whole cell.
          const isSpeck = Math.max(widthOf(mark), heightOf(mark)) < 0.5 * glyphHeight;
          const isNear = overlapX(mark, member) > -glyphHeight * (isSpeck ? 0.8 : widestGap);
          const fits =
            widthOf(mark) < 4 * glyphHeight && Math.abs(middleY(mark) - middleY(member)) < 0.85 * glyphHeight;
          if (isNear && fits && free.delete(mark)) members.push(mark);
        }
      return [{ ...boxRound(members), glyphs: members.sort((a, b) => a.left - b.left), glyphHeight }];
    })
    .sort((a, b) => a.top - b.top);
}

function tallHeightOf(glyphs: readonly Box[]): number {
  // Bars and brackets are taller than the text.
  const broad = glyphs.filter((glyph) => widthOf(glyph) > 0.35 * heightOf(glyph));
  const heights = (broad.length > 0 ? broad : glyphs).map(heightOf);
  const usual = median(heights);
  return median(heights.filter((height) => height >= usual && height < 1.25 * usual));
}
