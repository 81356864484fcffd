// Puts runs of digits and letters before the model.
import { type Alphabet, type Character, LINE_HEIGHT, recognise } from '../model/recogniser.js';
import type { Blob } from '../pixels/blobs.js';
import { boxRound, heightOf, padded, widthOf } from '../pixels/box.js';
import { blurred, dilated, emptyPlane, type Plane } from '../pixels/plane.js';
import { quadOf, straightened } from '../pixels/quad.js';
import { greatestBy, sum } from '../statistics.js';
import type { Marks } from './marks.js';

/** Glyphs that stand side by side in a cell. A glyph may be in several pieces. */
export interface Run {
  readonly marks: Marks;
  readonly glyphs: readonly (readonly Blob[])[];
}

export interface Spelling {
  readonly text: string;
  /** From 0 to 1. */
  readonly confidence: number;
}

const each = (characters: string) =>
  Object.fromEntries(Array.from(characters, (character) => [character, '']));
const DIGITS: Alphabet = { '': ' .,、·', ...each('23456789'), 0: 'oO〇', 1: 'lI|' };
const SYMBOLS: Alphabet = {
  ...DIGITS,
  ...each('abcdefghijkmnpqrstuvwyzABCDEFGHJKLMNPQRSTUVWYZ/%$*△□='),
  x: '×X',
  '+': '十',
  '-': '一—',
  '?': '？',
  '(': '（[【{',
  ')': '）]】}',
};

/** How a run is shown: the share of the line's height that it takes, the pixels round it, and how much it is sharpened. */
const VIEWS = [
  { share: 0.7, gap: 8, sharpening: 2 },
  { share: 0.8, gap: 8, sharpening: 0 },
  { share: 0.6, gap: 7, sharpening: 1 },
];
type View = (typeof VIEWS)[number];

const WIDEST_LINE = 480;
const CERTAIN = 0.99;

/** A run is looked at again, in another view and among other neighbours, while it is not certain. */
export async function spellRuns(runs: readonly Run[], looks = VIEWS.length): Promise<Map<Run, Spelling>> {
  const readings = new Map(runs.map((run): [Run, Spelling[]] => [run, []]));
  let open = runs;
  for (const view of VIEWS.slice(0, looks)) {
    for (const [i, reading] of (await spellOnce(open, view)).entries()) readings.get(open[i])?.push(reading);
    open = open
      .filter((run) => {
        const { text, confidence } = verdictOf(readings.get(run) ?? []);
        return confidence < CERTAIN || (view === VIEWS[0] && /\D/.test(text));
      })
      .reverse();
  }
  return new Map(Array.from(readings, ([run, all]) => [run, verdictOf(all)]));
}

function verdictOf(readings: readonly Spelling[]): Spelling {
  const supportFor = (text: string) =>
    sum(readings.map((other) => (other.text === text ? other.confidence : 0))) / readings.length;
  // A digit is far likelier than the letter that it looks like.
  const { text } = greatestBy(
    readings,
    (reading) => supportFor(reading.text) * (/^\d+$/.test(reading.text) ? 3 : 1),
  );
  return { text: text || '?', confidence: supportFor(text) };
}

/** Many runs share a line. That is twice as quick, and a digit alone is often taken for a letter lying down. */
async function spellOnce(runs: readonly Run[], view: View): Promise<Spelling[]> {
  const lines: { run: Run; picture: Plane; left: number }[][] = [];
  let right = Infinity;
  for (const run of runs.length < 5 ? [...runs, ...runs] : runs) {
    const picture = pictureOf(run, view);
    if (right + picture.width > WIDEST_LINE) {
      lines.push([]);
      right = 8;
    }
    lines[lines.length - 1].push({ run, picture, left: right });
    right += picture.width;
  }
  const spellings = [];
  for (const slots of lines) {
    const line = emptyPlane(
      Math.max(48, 8 * Math.ceil(2 + sum(slots.map(({ picture }) => picture.width)) / 8)),
      LINE_HEIGHT,
    );
    for (const { picture, left } of slots)
      for (let y = 0; y < LINE_HEIGHT; y++)
        line.values.set(
          picture.values.subarray(y * picture.width, (y + 1) * picture.width),
          y * line.width + left,
        );
    const spelledIn = await recognise(line);
    const [symbols, digits] = [spelledIn(SYMBOLS), spelledIn(DIGITS)];
    for (const { run, picture, left } of slots) {
      const isOwn = ({ x }: Character) => x >= left && x < left + picture.width;
      const [any, number] = [symbols, digits].map((characters) => spellingOf(characters.filter(isOwn), run));
      spellings.push(
        number.confidence > 0.1 * any.confidence && number.text.length >= any.text.length ? number : any,
      );
    }
  }
  return spellings.slice(0, runs.length);
}

function spellingOf(characters: readonly Character[], { glyphs }: Run): Spelling {
  const text = characters.map((character) => character.text).join('');
  // A wide glyph may be several that touch.
  const aspects = glyphs.map(boxRound).map((box) => widthOf(box) / heightOf(box));
  const most = sum(aspects.map((aspect) => Math.max(1, Math.floor(aspect / 0.4))));
  const fewest = glyphs.length + (/\D/.test(text) ? 0 : aspects.filter((aspect) => aspect > 1.15).length);
  const fit = text.length >= fewest && text.length <= most ? 1 : 0.6;
  return {
    text,
    confidence: fit * Math.min(text ? 1 : 0, ...characters.map(({ confidence }) => confidence)),
  };
}

/** The run alone, at full contrast, as high as a line. */
function pictureOf({ marks: { ink, blobs }, glyphs }: Run, { share, gap, sharpening }: View): Plane {
  const box = boxRound(glyphs.flat());
  const round = (some: readonly Blob[], radius: number) => {
    const mask = emptyPlane(ink.width, ink.height);
    for (const { pixels } of some) for (const pixel of pixels) mask.values[pixel] = 1;
    return dilated(mask, radius);
  };
  // Strokes too faint to be in a blob still help.
  const alone = round(glyphs.flat(), Math.ceil(heightOf(box) / 5));
  const others = round(
    blobs.filter((blob) => !glyphs.flat().includes(blob)),
    1,
  ).values;
  const soft = sharpening ? blurred(ink, Math.ceil(heightOf(box) / 9)).values : ink.values;
  for (let i = 0; i < alone.values.length; i++) {
    const [x, y] = [i % ink.width, Math.floor(i / ink.width)];
    // Sampling repeats the edge, so that stays clear.
    const isInside = x > 0 && x < ink.width - 1 && y > 0 && y < ink.height - 1 && !others[i];
    alone.values[i] *= isInside ? Math.max(0, ink.values[i] + sharpening * (ink.values[i] - soft[i])) : 0;
  }
  const scale = Math.min((share * LINE_HEIGHT) / heightOf(box), (WIDEST_LINE - 40) / widthOf(box));
  const width = Math.max(20, Math.round(widthOf(box) * scale + gap));
  const frame = padded(box, (width / scale - widthOf(box)) / 2, (LINE_HEIGHT / scale - heightOf(box)) / 2);
  const picture = straightened(alone, quadOf(frame), width, LINE_HEIGHT);
  const darkest = picture.values.reduce((most, value) => Math.max(most, value), 0.01);
  return { ...picture, values: picture.values.map((value) => value / darkest) };
}
