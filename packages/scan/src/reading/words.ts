// Reads the printed words round a square.
import { glyphsIn, type TextLine, textLinesOf } from '../layout/text-lines.js';
import { LINE_HEIGHT, recognise } from '../model/recogniser.js';
import { type Box, boxRound, groupedAcross, heightOf, padded, widthOf } from '../pixels/box.js';
import { hasLightInk, inkOn, inverted, type Plane } from '../pixels/plane.js';
import {
  centreOf,
  contains,
  distance,
  partOf,
  type Quad,
  sizeOf,
  straightened,
  wholeOf,
} from '../pixels/quad.js';
import { mean, median } from '../statistics.js';

/** How far words are looked for, in the square's own widths and heights. */
const NEIGHBOURHOOD = { left: -5, top: -1.1, right: 6, bottom: 1.9 };
const MOST_PIXELS = 900_000;

/**
 * The lines of print that are nearer to this square than to the others, from the top down. The nearest are read
 * first, until they come to `budget` times their height in length.
 */
export async function wordsRound(page: Plane, outline: Quad, others: readonly Quad[], budget: number) {
  const { view, square } = viewRound(page, outline);
  const size = sizeOf(view);
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (size.width * size.height)));
  const copy = straightened(page, view, size.width * scale, size.height * scale);
  const plane = hasLightInk(copy, 10) ? inverted(copy) : copy;
  const centreIn = (box: Box) => centreOf(partOf(view, box, plane));
  const glyphs = glyphsIn(plane).filter(
    (glyph) => ![outline, ...others].some((each) => contains(each, centreIn(glyph))),
  );
  const gapTo = (line: Box) =>
    Math.hypot(
      Math.max(0, square.left * plane.width - line.right, line.left - square.right * plane.width),
      Math.max(0, square.top * plane.height - line.bottom, line.top - square.bottom * plane.height),
    );
  const isOwn = (line: Box) =>
    others.every(
      (other) => distance(centreIn(line), centreOf(other)) > distance(centreIn(line), centreOf(outline)),
    );
  const lines = textLinesOf(glyphs, 2).filter((line) => line.glyphs.length >= 4 && isOwn(line));

  const read = new Map<TextLine, string>();
  let left = budget;
  for (const line of lines.toSorted((a, b) => gapTo(a) - gapTo(b))) {
    left -= widthOf(line) / heightOf(line);
    if (left < 0) break;
    const near = padded(line, 0.3 * line.glyphHeight, 0);
    // A line that the picture's edge cuts may have lost a digit.
    const isWhole = partOf(view, near, plane).every((corner) => contains(wholeOf(page), corner));
    if (isWhole && near.left > 0 && near.right < plane.width)
      read.set(line, await readLine(page, partOf(view, frameOf(line), plane), line));
  }
  return lines.flatMap((line) => read.get(line) || []);
}

/** The part of the neighbourhood that is on the page, and where the square is in that, from 0 to 1. */
function viewRound(page: Plane, outline: Quad): { view: Quad; square: Box } {
  // Far from the square, its perspective would be a poor guide, so only its mean slopes are followed.
  const [a, b, c, d] = outline;
  const across = { x: (b.x - a.x + c.x - d.x) / 2, y: (b.y - a.y + c.y - d.y) / 2 };
  const down = { x: (d.x - a.x + c.x - b.x) / 2, y: (d.y - a.y + c.y - b.y) / 2 };
  const centre = centreOf(outline);
  const area = across.x * down.y - across.y * down.x;
  const corners = wholeOf(page).map(({ x, y }) => {
    const u = 0.5 + ((x - centre.x) * down.y - (y - centre.y) * down.x) / area;
    const v = 0.5 + ((y - centre.y) * across.x - (x - centre.x) * across.y) / area;
    return { left: u, right: u, top: v, bottom: v };
  });
  const onPage = boxRound(corners);
  const [left, top] = [Math.max(onPage.left, NEIGHBOURHOOD.left), Math.max(onPage.top, NEIGHBOURHOOD.top)];
  const [right, bottom] = [
    Math.min(onPage.right, NEIGHBOURHOOD.right),
    Math.min(onPage.bottom, NEIGHBOURHOOD.bottom),
  ];
  const at = (u: number, v: number) => ({
    x: centre.x + (u - 0.5) * across.x + (v - 0.5) * down.x,
    y: centre.y + (u - 0.5) * across.y + (v - 0.5) * down.y,
  });
  const [width, height] = [right - left, bottom - top];
  return {
    view: [at(left, top), at(right, top), at(right, bottom), at(left, bottom)],
    square: {
      left: -left / width,
      top: -top / height,
      right: (1 - left) / width,
      bottom: (1 - top) / height,
    },
  };
}

const frameOf = (line: TextLine) => padded(line, 0.4 * line.glyphHeight, 0.2 * line.glyphHeight);

/** Empty unless it is read with confidence, and has a letter or a list in it. */
async function readLine(page: Plane, quad: Quad, line: TextLine): Promise<string> {
  const frame = frameOf(line);
  const scale = (0.85 * LINE_HEIGHT) / heightOf(frame);
  const strip = straightened(page, quad, widthOf(frame) * scale, LINE_HEIGHT);
  const ink = inkOn(hasLightInk(strip, 20) ? inverted(strip) : strip, 8);
  const strength = ink.values.reduce((most, value) => Math.max(most, value), 0.05);
  const characters = (await recognise({ ...ink, values: ink.values.map((value) => value / strength) }))();

  // The model drops many spaces, which the gaps between glyphs put back.
  const gaps = line.glyphs.slice(1).map((glyph, i) => glyph.left - line.glyphs[i].right);
  const words = groupedAcross(line.glyphs, Math.max(0, median(gaps)) + 0.27 * line.glyphHeight).map(boxRound);
  const spaces = words.slice(1).map((word, i) => ((word.left + words[i].right) / 2 - frame.left) * scale);
  const text = characters
    .map(({ text: own, x }, i) => {
      const before = characters[i - 1];
      const isSpaced = before && spaces.some((space) => space > before.x && space <= x);
      // A narrow 1 leaves a gap inside a number, and Chinese has gaps and no spaces.
      return isSpaced && !/^[\d.,]\d$|\p{sc=Han}/u.test(before.text + own) ? ` ${own}` : own;
    })
    .join('')
    .replace(/ +/g, ' ')
    .trim();
  const isClear = mean(characters.map(({ confidence }) => confidence)) > 0.88;
  return isClear && /\p{L}|\d[,，]/u.test(text) ? text : '';
}
