import { type FullGrid, isGrid, type Table } from './grid.js';
import { packedCells } from './packed.js';
import { range, type Square, squareFrom } from './square.js';

/** The eight rotations and reflections, 0 being none. The bits are: flip columns, flip rows, transpose. */
export const SYMMETRIES = range(8);

/** The cell that a symmetry brings to this row and column. */
function sourceAt(n: number, symmetry: number, row: number, column: number): number {
  const r = symmetry & 2 ? n - 1 - row : row;
  const c = symmetry & 1 ? n - 1 - column : column;
  return symmetry & 4 ? c * n + r : r * n + c;
}

/** The cell that a symmetry brings to this one. */
export const sourceCell = (n: number, symmetry: number, cell: number) =>
  sourceAt(n, symmetry, Math.floor(cell / n), cell % n);

/** By cell: the one that a symmetry brings there. */
export const sourceCells = (n: number, symmetry: number) =>
  range(n * n).map((cell) => sourceCell(n, symmetry, cell));

/** The symmetry that gives Frénicle's form: the one that comes first in reading order. */
export function standardSymmetry(table: Square | FullGrid): number {
  const { n } = table;
  const cells = (isGrid(table) && packedCells(table)) || table.cells;
  const at = (symmetry: number, cell: number) => cells[sourceCell(n, symmetry, cell)];
  return SYMMETRIES.reduce((best, symmetry) => {
    const cell = cells.findIndex((_, each) => at(symmetry, each) !== at(best, each));
    return cell >= 0 && at(symmetry, cell) < at(best, cell) ? symmetry : best;
  });
}

export function turned({ n, cells }: Square, symmetry: number): Square {
  return squareFrom(n, (row, column) => cells[sourceAt(n, symmetry, row, column)]);
}

/** The first symmetry that turns `original` into `other`, if there is one. */
export function symmetryBetween<T extends Table>(original: T, other: T): number | undefined {
  const { n, cells } = original;
  if (other.n !== n) return undefined;
  return SYMMETRIES.find((symmetry) => {
    const others = other.cells;
    for (let row = 0; row < n; row++) {
      for (let column = 0; column < n; column++)
        if (others[row * n + column] !== cells[sourceAt(n, symmetry, row, column)]) return false;
    }
    return true;
  });
}
