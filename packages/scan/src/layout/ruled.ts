// Finds the tables that are drawn with lines, or as tiles.
import { range } from '@magic-square/core/square';
import { inverted, type Plane } from '../pixels/plane.js';
import { distance, pointIn, type Quad, sizeOf, straightened, valueAt, wholeOf } from '../pixels/quad.js';
import { greatestBy, median, shareOf } from '../statistics.js';
import { enclosuresIn, linesIn } from './enclosures.js';
import { completed, latticesOf } from './lattice.js';
import { mapTable, rowAbove, type Table, transposed, turnedTable } from './table.js';

/** Such as squared paper. A larger lattice is a texture. */
const MOST_CELLS = 1200;

/** The tables that dark lines make, or light ones, in a copy of the page of about so many pixels. Largest first. */
export function ruledTables(page: Plane, pixels: number, areLinesLight: boolean): Table<Quad>[] {
  const scale = Math.min(1, Math.sqrt(pixels / page.values.length));
  const copy = scale < 1 ? straightened(page, wholeOf(page), page.width * scale, page.height * scale) : page;
  const plane = areLinesLight ? inverted(copy) : copy;
  const lines = linesIn(plane);
  return latticesOf(enclosuresIn(plane, lines))
    .filter((lattice) => {
      const cells = lattice.flat();
      const isLone = cells.length === 1 && sizeOf(cells[0] ?? []).height > plane.height / 15;
      return (isLone || cells.length >= 4) && cells.length <= MOST_CELLS && shareOf(cells, Boolean) > 0.35;
    })
    .flatMap((lattice) => [completed(withoutStrays(lattice))].filter((table) => table !== undefined))
    .flatMap(partedAtGaps)
    .flatMap((table) => partedAtGaps(turnedTable(table)).map((part) => turnedTable(part, 3)))
    .map((enclosed) => {
      const open = withOpenRows(enclosed, lines);
      return isSquare(open) || (!isSquare(enclosed) && isLarge(enclosed)) ? open : enclosed;
    })
    .filter(isLarge)
    .sort((a, b) => b.flat().length - a.flat().length)
    .map((table) => mapTable(table, (quad) => quad.map(({ x, y }) => ({ x: x / scale, y: y / scale }))));
}

const isSquare = (table: Table<Quad>) => table.length === table[0].length;
const isLarge = (table: Table<Quad>) => table.length >= 3 && table[0].length >= 3;

/** Cuts between rows that are further apart than the others, where two grids stand close together. */
function partedAtGaps(table: Table<Quad>): Table<Quad>[] {
  const gaps = table
    .slice(1)
    .map((row, i) =>
      median(row.map((cell, column) => distance(cell[0], table[i][column][3]) / sizeOf(cell).height)),
    );
  const cut = gaps.findIndex((gap) => gap > median(gaps) + 0.27) + 1;
  return cut ? [table.slice(0, cut), ...partedAtGaps(table.slice(cut))] : [table];
}

/** Drops each outer row or column that only a few chance enclosures make. */
function withoutStrays(lattice: Table<Quad | undefined>): Table<Quad | undefined> {
  const columns = transposed(lattice);
  const edges = [
    { cells: lattice[0], without: () => lattice.slice(1) },
    { cells: lattice[lattice.length - 1], without: () => lattice.slice(0, -1) },
    { cells: columns[0], without: () => transposed(columns.slice(1)) },
    { cells: columns[columns.length - 1], without: () => transposed(columns.slice(0, -1)) },
  ];
  const weakest = greatestBy(edges, ({ cells }) => -shareOf(cells, Boolean));
  const isStray = shareOf(weakest.cells, Boolean) < 0.4 && Math.min(lattice.length, columns.length) > 1;
  return isStray ? withoutStrays(weakest.without()) : lattice;
}

/** Adds a row on each side where the lines run on, as they do when the border is faint, cut off or not drawn. */
function withOpenRows(enclosed: Table<Quad>, lines: Plane): Table<Quad> {
  let table = enclosed;
  for (let side = 0; side < 8; side++) {
    const row = rowAbove(table);
    const rulingOf = (cells: readonly Quad[]) =>
      cells.length === 1
        ? Math.min(lineAlong(cells[0], 0, lines), lineAlong(cells[0], 1, lines))
        : median(cells.slice(1).map((cell) => lineAlong(cell, 0, lines)));
    if (rulingOf(row) > Math.max(0.008, 0.4 * rulingOf(table[0]))) table = [row, ...table];
    table = turnedTable(table);
  }
  return table;
}

/** How dark a line runs down the left edge of a cell, or its right, where it is nearly at its faintest. */
function lineAlong(cell: Quad, edge: 0 | 1, lines: Plane): number {
  const darkest = range(7).map((step) => {
    const across = range(13).map((i) => pointIn(cell, edge + (i - 6) * 0.025, 0.25 + step * 0.1));
    const seen = across.filter(({ x, y }) => x > 0 && y > 0 && x < lines.width && y < lines.height);
    return Math.max(0, ...seen.map(({ x, y }) => valueAt(lines, x, y)));
  });
  return darkest.sort((a, b) => a - b)[1];
}
