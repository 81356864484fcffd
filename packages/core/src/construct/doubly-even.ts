import type { Square } from '../square.js';

/** Whether a cell lies on a diagonal of its 4×4 block. */
export function isOnBlockDiagonal(row: number, column: number): boolean {
  return ((row + 1) & 2) === ((column + 1) & 2);
}

export function doublyEven(n: number): Square {
  const cells = new Uint32Array(n * n);
  for (let row = 0; row < n; row++) fillRow(cells, n, row);
  return { n, cells };
}

function fillRow(cells: Uint32Array, n: number, row: number): void {
  const size = n * n;
  for (let column = 0, cell = row * n; column < n; column++, cell++) {
    cells[cell] = isOnBlockDiagonal(row, column) ? size - cell : cell + 1;
  }
}
