import { byKind, inLineOrder, lineSum, linesOf } from './lines.js';
import { magicConstant, range, type Square } from './square.js';

/** The sums of a square's lines, in the order of `linesOf`. */
export function squareSums({ n, cells }: Square): number[] {
  const columns = new Float64Array(n);
  // Row by row, because following a column jumps about in memory.
  const rows = range(n).map((row) => addRow(cells.subarray(row * n, row * n + n), columns));
  return inLineOrder({ rows, columns: [...columns], diagonals: diagonalSums({ n, cells }) });
}

function diagonalSums({ n, cells }: Square): number[] {
  return byKind(linesOf(n)).diagonals.map((line) => lineSum(n, cells, line));
}

function addRow(row: Uint32Array, columns: Float64Array): number {
  let sum = 0;
  for (let column = 0; column < row.length; column++) {
    sum += row[column];
    columns[column] += row[column];
  }
  return sum;
}

/** Up to this order, a line of 1 to n² cannot miss its sum by as much as 2³². */
const LARGEST_FOR_32_BITS = 2047;
const ROWS_AT_ONCE = 4;

/** A byte for each number. It is kept, because touching fresh memory would take a third of the time. */
let seen = new Int32Array(0);
const FOUR_MARKS = 0x01010101;

/** Whether a square holds 1 to n² once each, and every row, column and diagonal reaches the magic constant. */
export function verify({ n, cells }: Square): boolean {
  if (cells.length !== n * n) return false;
  const words = (cells.length >> 2) + 1;
  if (seen.length < words) seen = new Int32Array(words);
  const marks = new Uint8Array(seen.buffer, 0, 4 * words).fill(0).fill(1, cells.length + 1);
  marks[0] = 1;
  const [rows, columns] = [new Int32Array(n + ROWS_AT_ONCE), new Int32Array(n)];
  const whole = n - (n % ROWS_AT_ONCE);
  for (let row = 0; row < whole; row += ROWS_AT_ONCE) rows.set(scanRows(cells, row * n, columns, marks), row);
  const lastRows = new Uint32Array(ROWS_AT_ONCE * n);
  lastRows.set(cells.subarray(whole * n));
  rows.set(scanRows(lastRows, 0, columns, marks), whole);

  const constant = magicConstant(n);
  const exactSums = n > LARGEST_FOR_32_BITS ? squareSums({ n, cells }) : diagonalSums({ n, cells });
  return (
    // n² cells can hold all of 1 to n² only by holding each once.
    isAllMarked(seen.subarray(0, words)) &&
    [rows.subarray(0, n), columns].every((sums) => sums.every((sum) => sum === (constant | 0))) &&
    exactSums.every((sum) => sum === constant)
  );
}

/** Four at a time, as `includes` on the bytes takes twice as long. */
function isAllMarked(words: Int32Array): boolean {
  for (let i = 0; i < words.length; i++) if (words[i] !== FOUR_MARKS) return false;
  return true;
}

/** Sums four rows in 32 bits, adds them to their columns and marks their numbers. One at a time takes twice as long. */
function scanRows(cells: Uint32Array, start: number, columns: Int32Array, marks: Uint8Array): number[] {
  const n = columns.length | 0;
  let sumA = 0;
  let sumB = 0;
  let sumC = 0;
  let sumD = 0;
  for (let i = 0, cell = start | 0; i < n; i++, cell = (cell + 1) | 0) {
    const a = cells[cell] | 0;
    const b = cells[(cell + n) | 0] | 0;
    const c = cells[(cell + n + n) | 0] | 0;
    const d = cells[(cell + n + n + n) | 0] | 0;
    sumA = (sumA + a) | 0;
    sumB = (sumB + b) | 0;
    sumC = (sumC + c) | 0;
    sumD = (sumD + d) | 0;
    columns[i] = (columns[i] + a + b + c + d) | 0;
    marks[a] = 1;
    marks[b] = 1;
    marks[c] = 1;
    marks[d] = 1;
  }
  return [sumA, sumB, sumC, sumD];
}
