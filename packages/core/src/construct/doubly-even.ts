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

/** Block by block. In a row, either the outer or the inner two cells of each block are on its diagonals. */
function fillRow(cells: Uint32Array, n: number, row: number): void {
  const size = n * n;
  const outerMarked = isOnBlockDiagonal(row, 0);
  for (let cell = row * n; cell < (row + 1) * n; cell += 4) {
    cells[cell] = outerMarked ? size - cell : cell + 1;
    cells[cell + 1] = outerMarked ? cell + 2 : size - cell - 1;
    cells[cell + 2] = outerMarked ? cell + 3 : size - cell - 2;
    cells[cell + 3] = outerMarked ? size - cell - 3 : cell + 4;
  }
}
