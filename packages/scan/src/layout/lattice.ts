import { range } from '@magic-square/core/square';
import { centreOf, distance, type Quad, sizeOf, turnedQuad } from '../pixels/quad.js';
import { likeness, median } from '../statistics.js';
import type { Table } from './table.js';

interface Placed {
  readonly quad: Quad;
  readonly row: number;
  readonly column: number;
}

/** Enclosures that lie side by side, in rows and columns, with a gap wherever none was found. */
export function latticesOf(enclosures: readonly Quad[]): Table<Quad | undefined>[] {
  const free = new Set(
    enclosures.map((quad) => {
      const { width, height } = sizeOf(quad);
      return { quad, centre: centreOf(quad), reach: 2.2 * Math.max(width, height) };
    }),
  );
  const lattices = [];
  for (const seed of free) {
    free.delete(seed);
    const placed = new Map([['0,0', { ...seed, row: 0, column: 0 }]]);
    for (const from of placed.values()) {
      const { centre, reach } = from;
      for (const other of free) {
        if (Math.abs(other.centre.x - centre.x) > reach || Math.abs(other.centre.y - centre.y) > reach)
          continue;
        const step = stepBetween(from.quad, other.quad);
        if (!step) continue;
        const [row, column] = [from.row + step[0], from.column + step[1]];
        if (!placed.has(`${row},${column}`)) placed.set(`${row},${column}`, { ...other, row, column });
        free.delete(other);
      }
    }
    lattices.push(tableOf([...placed.values()]));
  }
  return lattices;
}

/** Right, down, left and up. */
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function stepBetween(from: Quad, to: Quad): number[] | undefined {
  let [a, b] = [from, to];
  for (const step of STEPS) {
    if (isNextOnRight(a, b)) return step;
    [a, b] = [turnedQuad(a), turnedQuad(b)];
  }
  return undefined;
}

function isNextOnRight(cell: Quad, next: Quad): boolean {
  const [size, nextSize] = [sizeOf(cell), sizeOf(next)];
  // Columns may differ in width, but two cells that have run together are no cell.
  if (likeness(size.width, nextSize.width) < 0.56 || likeness(size.height, nextSize.height) < 0.75)
    return false;
  return [
    [cell[0], cell[1], next[0]],
    [cell[3], cell[2], next[3]],
  ].every(([start, end, onward]) => {
    const length = distance(start, end);
    const [x, y] = [(end.x - start.x) / length, (end.y - start.y) / length];
    const gap = (onward.x - end.x) * x + (onward.y - end.y) * y;
    const swerve = (onward.y - end.y) * x - (onward.x - end.x) * y;
    const narrower = Math.min(size.width, nextSize.width);
    return gap > -0.15 * narrower && gap < 0.75 * narrower && Math.abs(swerve) < 0.2 * size.height;
  });
}

function tableOf(placed: readonly Placed[]): (Quad | undefined)[][] {
  const [rows, columns] = [placed.map(({ row }) => row), placed.map(({ column }) => column)];
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  const table = range(Math.max(...rows) - top + 1).map(() =>
    new Array<Quad | undefined>(Math.max(...columns) - left + 1).fill(undefined),
  );
  for (const { quad, row, column } of placed) table[row - top][column - left] = quad;
  return table;
}

/**
 * Fills the gaps and steadies the rest. Three corners of a rectangle of cells give the fourth, whatever the widths
 * of the columns, and the median of the nearest such guesses follows a page that bends.
 */
export function completed(lattice: Table<Quad | undefined>): Table<Quad> | undefined {
  const found = lattice.flatMap((cells, row) =>
    cells.flatMap((quad, column) => (quad ? [{ quad, row, column }] : [])),
  );
  const table = lattice.map((cells, row) =>
    cells.map((own, column) => {
      const guesses = found
        .filter((far) => far.row !== row && far.column !== column)
        .filter((far) => lattice[row][far.column] && lattice[far.row][column])
        .map((far) => ({ ...far, span: Math.abs(far.row - row) * Math.abs(far.column - column) }))
        .sort((a, b) => a.span - b.span)
        .slice(0, 7)
        .map((far) => fourthOf(lattice[row][far.column] as Quad, far.quad, lattice[far.row][column] as Quad));
      return medianOf(own ? [own, own, ...guesses] : guesses);
    }),
  );
  if (table.every((cells) => cells.every((quad) => quad))) return table as Table<Quad>;
  return table.flat().filter((quad) => quad).length > found.length ? completed(table) : undefined;
}

const fourthOf = (beside: Quad, opposite: Quad, above: Quad): Quad =>
  beside.map(({ x, y }, i) => ({ x: x + above[i].x - opposite[i].x, y: y + above[i].y - opposite[i].y }));

const medianOf = (quads: readonly Quad[]): Quad | undefined =>
  quads[0]?.map((_, i) => ({
    x: median(quads.map((quad) => quad[i].x)),
    y: median(quads.map((quad) => quad[i].y)),
  }));
