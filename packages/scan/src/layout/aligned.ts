// Finds the tables that have no lines, such as a program prints.
import { range } from '@magic-square/core/square';
import {
  type Box,
  boxRound,
  groupedAcross,
  heightOf,
  middleX,
  middleY,
  overlapX,
  padded,
  widthOf,
} from '../pixels/box.js';
import { inverted, type Plane } from '../pixels/plane.js';
import { type Quad, quadOf } from '../pixels/quad.js';
import { greatestBy, likeness, median } from '../statistics.js';
import { mapTable, type Table } from './table.js';
import { glyphsIn, type TextLine, textLinesOf } from './text-lines.js';

/** A line of text, cut at its spaces. */
interface Row extends Box {
  readonly words: readonly Box[];
  readonly glyphHeight: number;
}

/** In glyph heights. A wider word is no number. */
const WIDEST_WORD = 7;
/** The narrowest space, in a font of fixed width and in any other. */
const SPACES = [0.74, 0.45];

/** The tables of dark text, or light, whose rows run across the page or down it. Largest first. */
export function alignedTables(page: Plane, isInkLight: boolean, rows: 'across' | 'down'): Table<Quad>[] {
  const glyphs = glyphsIn(isInkLight ? inverted(page) : page);
  const angle = slopeOfRows(glyphs, rows === 'across' ? 0 : Math.PI / 2);
  const lines = textLinesOf(
    glyphs.map((glyph) => levelled(glyph, angle)),
    9,
  );
  const tables = SPACES.flatMap((space) =>
    blocksOf(lines.flatMap((line) => rowsOf(line, space))).map(cellsOf),
  )
    .filter((cells) => Math.abs(cells[0].length - cells.length) <= 3)
    .sort((a, b) => b.length - a.length);
  const distinct = new Map(tables.map((cells) => [JSON.stringify(cells), cells])).values();
  return Array.from(distinct, (cells) =>
    mapTable(cells, (box) => quadOf(box).map(({ x, y }) => rotated(x, y, angle))),
  );
}

const rotated = (x: number, y: number, angle: number) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** Where a glyph would be if text that runs at this angle were level. */
function levelled(glyph: Box, angle: number): Box {
  const { x, y } = rotated(middleX(glyph), middleY(glyph), -angle);
  const [width, height] =
    angle > Math.PI / 4 ? [heightOf(glyph), widthOf(glyph)] : [widthOf(glyph), heightOf(glyph)];
  return padded({ left: x, right: x, top: y, bottom: y }, width / 2, height / 2);
}

/** The angle, within 15° of a direction, at which glyphs crowd into the fewest rows. */
function slopeOfRows(glyphs: readonly Box[], direction: number): number {
  const sizeOf = (glyph: Box) => Math.max(widthOf(glyph), heightOf(glyph));
  const large = glyphs.filter((glyph) => Math.min(widthOf(glyph), heightOf(glyph)) >= 4);
  const band = median(large.map(sizeOf)) / 3;
  const crowdingAt = (angle: number) => {
    const levels = large
      .map((glyph) => rotated(middleX(glyph), middleY(glyph), -angle).y)
      .sort((a, b) => a - b);
    let crowding = 0;
    for (let i = 0; i < levels.length; i++)
      for (let j = i + 1; levels[j] - levels[i] < band; j++) crowding += band - (levels[j] - levels[i]);
    return { angle, crowding };
  };
  const tried = range(61).map((step) => crowdingAt(direction + ((step - 30) * Math.PI) / 360));
  const best = greatestBy(tried, ({ crowding }) => crowding);
  return best.crowding > 1.05 * crowdingAt(direction).crowding ? best.angle : direction;
}

/** The runs of short words in a line. */
function rowsOf({ glyphs, glyphHeight }: TextLine, space: number): Row[] {
  const isBar = (glyph: Box) =>
    heightOf(glyph) > 1.14 * glyphHeight && widthOf(glyph) < 0.36 * heightOf(glyph);
  const written = glyphs.filter((glyph) => !isBar(glyph));
  const isSpeck = (word: Box) => Math.max(widthOf(word), heightOf(word)) < 0.13 * glyphHeight;
  const runs: Box[][] = [[]];
  for (const word of groupedAcross(written, space * glyphHeight).map(boxRound)) {
    if (widthOf(word) > WIDEST_WORD * glyphHeight) runs.push([]);
    else if (!isSpeck(word)) runs[runs.length - 1].push(word);
  }
  return runs
    .filter((words) => words.length > 0)
    .map((words) => ({ ...boxRound(words), words, glyphHeight }));
}

/** Rows that follow each other at a steady pitch, and agree in their columns. A title may start a block of its own. */
function blocksOf(rows: readonly Row[]): Row[][] {
  const downwards = rows.toSorted((a, b) => a.top - b.top);
  const blocks: Row[][] = [];
  for (const [i, first] of downwards.entries()) {
    if (first.words.length < 2) continue;
    const block = [first];
    for (const row of downwards.slice(i + 1)) if (follows(row, block)) block.push(row);
    const isKnown = blocks.some((other) => block.every((row) => other.includes(row)));
    if (!isKnown && block.length >= 3 && block.some(({ words }) => words.length >= 3)) blocks.push(block);
  }
  return blocks;
}

function follows(row: Row, block: readonly Row[]): boolean {
  const last = block[block.length - 1];
  const pitch = middleY(row) - middleY(last);
  const isNext =
    block.length > 1
      ? likeness(pitch, middleY(last) - middleY(block[block.length - 2])) > 0.75
      : pitch > last.glyphHeight && pitch < 6 * last.glyphHeight;
  if (!isNext || overlapX(row, last) <= 0 || likeness(row.glyphHeight, last.glyphHeight) < 0.7) return false;
  const rows = [...block, row];
  const most = Math.max(...rows.map(({ words }) => words.length));
  if (isEven(rows)) return true;
  const columns = columnsOf(rows);
  const sharesColumn = ({ words }: Row) =>
    columns.some((column) => words.filter((word) => overlapX(word, column) > 0).length > 1);
  return row.words.length >= 2 && columns.length <= most + 1 && !rows.some(sharesColumn);
}

const isEven = (rows: readonly Row[]) => rows.every(({ words }) => words.length === rows[0].words.length);

const columnsOf = (rows: readonly Row[]) =>
  groupedAcross(
    rows.flatMap(({ words }) => words),
    0,
  ).map(boxRound);

/** Rows of equal length need not line up. Otherwise a column that a row misses is a blank. */
function cellsOf(block: readonly Row[]): Box[][] {
  const columns = isEven(block) ? undefined : columnsOf(block);
  return block.map(({ words, top, bottom, glyphHeight }) =>
    (columns?.map((column) => words.find((word) => overlapX(word, column) > 0) ?? column) ?? words).map(
      ({ left, right }) => padded({ left, top, right, bottom }, 0.3 * glyphHeight),
    ),
  );
}
