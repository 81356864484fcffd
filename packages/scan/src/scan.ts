import { Mistake } from '@magic-square/core/errors';
import { alignedTables } from './layout/aligned.js';
import { ruledTables } from './layout/ruled.js';
import { mapTable, outlineOf, type Table } from './layout/table.js';
import { decode } from './pixels/decode.js';
import { hasLightInk, type Plane } from './pixels/plane.js';
import { centreOf, contains, type Quad, sizeOf } from './pixels/quad.js';
import { questionText, type ScannedSquare } from './question.js';
import { type Cell, type ReadTable, readTable } from './reading/cells.js';
import { unsureCells } from './reading/doubt.js';
import { type FoundSquare, squaresInRuled, squaresInText } from './reading/squares.js';
import { totalOutside } from './reading/totals.js';
import { isValue } from './reading/values.js';
import { wordsRound } from './reading/words.js';
import { shareOf } from './statistics.js';

interface Find extends FoundSquare, Omit<ReadTable, 'cells'> {
  readonly outline: Quad;
}

const MOST_SQUARES = 12;
/** Tables that hold no square, in each search. This bounds the work that a page of prose can cause. */
const MOST_MISSES = 5;
/** For all the squares together, in heights of a line. About 150 letters. */
const WORDS_BUDGET = 70;

/** The squares in a PNG, JPEG, WebP or GIF, in reading order. Throws a `Mistake` if there is none. */
export async function scanPicture(bytes: Uint8Array): Promise<ScannedSquare[]> {
  const page = await decode(bytes);
  const finds = inReadingOrder(await findSquares(page));
  if (finds.length === 0) throw new Mistake({ code: 'no-square-in-picture' });
  const squares = [];
  for (const find of finds) {
    const others = finds.filter((other) => other !== find).map(({ outline }) => outline);
    const words = await wordsRound(page, find.outline, others, WORDS_BUDGET / Math.sqrt(finds.length));
    // What cannot be a value is left for the user to fill in.
    const rows = mapTable(find.cells, ({ text }) => (isValue(text) ? text : null));
    squares.push({
      rows,
      unsure: unsureCells(find.cells, find.mayBePart || !find.isUpright),
      text: questionText(rows, await totalOf(find, page), words),
    });
  }
  return squares;
}

/** Tries the likelier and cheaper searches first, and stops at one whose squares are clear. */
async function findSquares(page: Plane): Promise<Find[]> {
  const isDark = hasLightInk(page, 10);
  const searches = [
    { isRuled: true, tables: () => ruledTables(page, 600_000, isDark) },
    { isRuled: true, tables: () => ruledTables(page, 600_000, !isDark) },
    { isRuled: false, tables: () => alignedTables(page, isDark, 'across') },
    {
      isRuled: true,
      tables: () => (page.values.length > 1_000_000 ? ruledTables(page, 2_500_000, isDark) : []),
    },
    { isRuled: false, tables: () => alignedTables(page, !isDark, 'across') },
    { isRuled: false, tables: () => alignedTables(page, isDark, 'down') },
  ];
  let finds: Find[] = [];
  /** Ruled tables of numbers that are not square, such as calendars. No part of one is a square. */
  const oblongs: Quad[] = [];
  for (const { isRuled, tables } of searches) {
    let misses = 0;
    for (const table of tables()) {
      if (finds.length >= MOST_SQUARES || misses >= MOST_MISSES) break;
      const outline = outlineOf(table);
      const rivals = finds.filter((find) => overlap(find.outline, outline));
      const isBeaten = rivals.some(
        (rival) => isClear(rival) || rival.cells.flat().length > table.flat().length,
      );
      if (isBeaten || (!isRuled && oblongs.some((oblong) => contains(oblong, centreOf(outline))))) continue;
      const read = await readTable(page, table);
      const found = read ? findsIn(read, isRuled) : [];
      if (found.length === 0) misses++;
      if (found.length === 0 && isRuled && read && isLegible(read.cells)) oblongs.push(outline);
      if (worthOf(found) > worthOf(rivals))
        finds = [...finds.filter((find) => !rivals.includes(find)), ...found];
    }
    if (finds.some(isClear)) break;
  }
  return finds;
}

const overlap = (a: Quad, b: Quad) => contains(a, centreOf(b)) || contains(b, centreOf(a));

const findsIn = (read: ReadTable, isRuled: boolean): Find[] =>
  (isRuled ? squaresInRuled : squaresInText)(read.cells).map((square) => ({
    ...read,
    ...square,
    outline: outlineOf(mapTable(square.cells, ({ quad }) => quad)),
  }));

const writtenIn = (cells: Table<Cell>) => cells.flat().filter(({ text }) => text);

const isLegible = (cells: Table<Cell>) =>
  shareOf(writtenIn(cells), ({ confidence }) => confidence > 0.7) > 0.7;

const isClear = ({ mayBePart, cells }: Find) => !mayBePart && isLegible(cells);

const worthOf = (finds: readonly Find[]) =>
  finds.flatMap(({ cells }) => writtenIn(cells)).reduce((total, { confidence }) => total + confidence, 0);

async function totalOf({ totals, cells, writing }: Find, page: Plane): Promise<string | undefined> {
  if (totals.length === 0) return totalOutside(page, cells, writing);
  return totals.every(({ text }) => text === totals[0].text) ? totals[0].text : undefined;
}

function inReadingOrder(finds: readonly Find[]): Find[] {
  return finds.toSorted(({ outline: a }, { outline: b }) => {
    const [from, to] = [centreOf(a), centreOf(b)];
    const { width, height } = sizeOf(a);
    const lengthAlong = (corner: number, side: number) =>
      ((from.x - to.x) * (a[corner].x - a[0].x) + (from.y - to.y) * (a[corner].y - a[0].y)) / side;
    const down = lengthAlong(3, height);
    return Math.abs(down) > height / 2 ? down : lengthAlong(1, width);
  });
}
