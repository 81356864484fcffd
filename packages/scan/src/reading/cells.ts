import { type Table, turnedTable } from '../layout/table.js';
import type { Plane } from '../pixels/plane.js';
import type { Quad } from '../pixels/quad.js';
import { median } from '../statistics.js';
import { type Marks, marksIn } from './marks.js';
import type { Spelling } from './runs.js';
import { ODD, spell } from './spelling.js';
import { bestTurn } from './upright.js';
import { isValue } from './values.js';

/** A blank has no text. */
export interface Cell extends Spelling {
  readonly quad: Quad;
}

/** What the writing in a table is usually like. */
export type Writing = Pick<Marks, 'strength' | 'height'>;

export interface ReadTable {
  readonly cells: Table<Cell>;
  readonly writing: Writing;
  /** Whether it reads far better this way up than any other. */
  readonly isUpright: boolean;
}

/** Order 12, with headers and totals. */
const MOST_WRITTEN_CELLS = 14 ** 2;
const FAINTEST_INK = 0.06;
const BLANK: Spelling = { text: '', confidence: 1 };
const DOUBTFUL_BLANK: Spelling = { text: '', confidence: ODD };

/** Reads a table whichever way up it is. Nothing if a sample shows that it holds no numbers. */
export async function readTable(page: Plane, table: Table<Quad>): Promise<ReadTable | undefined> {
  const marksOf = (quads: Table<Quad>) => quads.flat().map((quad) => marksIn(page, quad));
  const asFound = marksOf(table);
  const usual = writingOf(asFound);
  const written = table.flat().filter((_, i) => isPlainWriting(asFound[i], usual));
  if (written.length === 0 || written.length > MOST_WRITTEN_CELLS) return undefined;
  const { quarters, score, isClear } = await bestTurn(page, written);
  if (score < 0.4) return undefined;

  const turned = turnedTable(table, quarters);
  const marks = quarters === 0 ? asFound : marksOf(turned);
  const writing = writingOf(marks);
  const spellings = await readMarks(marks, writing);
  const cells = turned.map((quads, row) =>
    quads.map((quad, column) => ({ quad, ...spellings[row * quads.length + column] })),
  );
  return { cells, writing, isUpright: isClear };
}

function writingOf(marks: readonly Marks[]): Writing {
  const massOf = ({ strength, height }: Marks) => strength * height;
  const [heaviest, next = heaviest] = marks.map(massOf).sort((a, b) => b - a);
  const clear = marks.filter((each) => massOf(each) >= 0.4 * Math.max(next, heaviest / 2));
  return {
    strength: median(clear.map(({ strength }) => strength)),
    height: median(clear.map(({ height }) => height)),
  };
}

export const isPlainWriting = ({ strength, height }: Marks, usual: Writing) =>
  strength > Math.max(FAINTEST_INK, 0.42 * usual.strength) && height > 0.5 * usual.height;

export async function readMarks(cells: readonly Marks[], usual: Writing): Promise<Spelling[]> {
  const inked = cells.filter(
    ({ strength, height }) =>
      strength > Math.max(FAINTEST_INK, 0.2 * usual.strength) && height > 0.35 * usual.height,
  );
  const plain = inked.filter((marks) => isPlainWriting(marks, usual));
  // Smudges would spoil the reading of their neighbours in a line.
  const faint = inked.filter((marks) => !plain.includes(marks));
  const spellings = [...(await spell(plain)), ...(await spell(faint, 2))];
  const read = new Map([...plain, ...faint].map((marks, i) => [marks, weighed(spellings[i], marks, usual)]));
  const mayBeCutOff = ({ isCut, strength, height }: Marks) =>
    isCut && strength > 0.6 * usual.strength && height > 0.2 * usual.height;
  return cells.map((marks) => read.get(marks) ?? (mayBeCutOff(marks) ? DOUBTFUL_BLANK : BLANK));
}

/** A reading, trusted less where the marks are unlike those of the other cells. */
function weighed({ text, confidence }: Spelling, marks: Marks, usual: Writing): Spelling {
  const [strength, height] = [marks.strength / usual.strength, marks.height / usual.height];
  if (!isPlainWriting(marks, usual)) {
    // Pencil or a small letter, or else a smudge or print that shows through the page.
    if (isValue(text) && confidence > 0.9 && !marks.isCut && (text !== '1' || height > 0.8))
      return { text, confidence: ODD };
    return strength > 0.6 || (strength > 0.27 && height > 0.6) ? DOUBTFUL_BLANK : BLANK;
  }
  // A piece of a line.
  if (text === '1' && height > 1.35) return DOUBTFUL_BLANK;
  const isOdd = marks.isCut || (text !== '' && !isValue(text)) || (height > 1.35 && !text.includes('/'));
  return { text, confidence: Math.min(confidence, isOdd ? ODD : 1) };
}
