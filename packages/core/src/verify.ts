import { magicConstant, type Square } from './square.js';

/** The sums of a square's lines, in the order of `linesOf`. */
export function squareSums({ n, cells }: Square): Float64Array {
  const sums = new Float64Array(2 * n + 2);
  const columns = sums.subarray(n, 2 * n);
  for (let row = 0; row < n; row++) {
    sums[row] = addRow(cells.subarray(row * n, row * n + n), columns);
    sums[2 * n] += cells[row * n + row];
    sums[2 * n + 1] += cells[row * n + n - 1 - row];
  }
  return sums;
}

function addRow(row: Uint32Array, columns: Float64Array): number {
  let sum = 0;
  for (let column = 0; column < row.length; column++) {
    sum += row[column];
    columns[column] += row[column];
  }
  return sum;
}

/** Whether a square holds 1 to n² once each, and every row, column and diagonal reaches the magic constant. */
export function verify(square: Square): boolean {
  const { n, cells } = square;
  const constant = magicConstant(n);
  return (
    cells.length === n * n && isPermutation(cells) && squareSums(square).every((sum) => sum === constant)
  );
}

function isPermutation(cells: Uint32Array): boolean {
  // Bits rather than bytes: the walks scatter their numbers, and bits stay in the cache.
  const seen = new Int32Array((cells.length >> 5) + 1);
  for (let cell = 0; cell < cells.length; cell++) {
    const value = cells[cell];
    if (value < 1 || value > cells.length || seen[value >> 5] & (1 << value)) return false;
    seen[value >> 5] |= 1 << value;
  }
  return true;
}

/** The gate before a built square is handed out. Failing it is our bug, never the user's. */
export function verified(square: Square): Square {
  if (!verify(square)) throw new Error(`Built a square of order ${square.n} that is not magic`);
  return square;
}
