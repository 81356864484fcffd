// A large file is nearly always bare digits, as a program printed them. It is read in one pass, with no strings made.

import { type FullGrid, MAX_GRID_ORDER } from '../../grid.js';
import { packedGrid } from '../../packed.js';
import { total } from '../../square.js';

/** Below it the general reader is quick enough. */
const SMALLEST_ORDER = 30;
/** So that a number fits 32 bits. */
const MOST_DIGITS = 9;

const [ZERO, SPACE, RETURN, NEWLINE] = [...'0 \r\n'].map((character) => character.charCodeAt(0));

/** The square, if the input is no more than its whole numbers with one kind of separator between them. */
export function plainTable(input: string | Uint8Array): FullGrid | undefined {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const head = new TextDecoder().decode(bytes.subarray(0, 20 * MAX_GRID_ORDER));
  const firstRow = /^[\d ,;\t]*/.exec(head)?.[0] ?? '';
  const n = firstRow.match(/\d+/g)?.length ?? 0;
  if (n < SMALLEST_ORDER || n > MAX_GRID_ORDER) return undefined;
  const separator = /[,;\t]/.exec(firstRow)?.[0].charCodeAt(0) ?? SPACE;

  const numbers = new Uint32Array(n * n);
  // After any byte order mark, which the decoder has dropped.
  let at = bytes.indexOf(firstRow.charCodeAt(0));
  for (let row = 0; row < n && at >= 0; row++)
    at = readRow(bytes, at, separator, numbers.subarray(row * n, row * n + n));
  const isAllRead = at >= 0 && bytes.subarray(at).every((byte) => [SPACE, RETURN, NEWLINE].includes(byte));
  return isAllRead && !mayEndInTotals(n, numbers) ? packedGrid(n, numbers) : undefined;
}

/** Where the next line starts, or -1 if this one is anything but just enough numbers. */
function readRow(bytes: Uint8Array, start: number, separator: number, row: Uint32Array): number {
  let at = start;
  for (let column = 0; column < row.length; column++) {
    while (bytes[at] === SPACE) at++;
    const first = at;
    let value = 0;
    for (; at < bytes.length && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++)
      value = (10 * value + bytes[at] - ZERO) | 0;
    if (at === first || at - first > MOST_DIGITS) return -1;
    row[column] = value;
    if (bytes[at] === separator) at++;
    else if (column < row.length - 1) return -1;
  }
  while (bytes[at] === SPACE || bytes[at] === RETURN) at++;
  return at === bytes.length || bytes[at] === NEWLINE ? at + 1 : -1;
}

/** The general reader decides whether the last column belongs to the square. */
function mayEndInTotals(n: number, numbers: Uint32Array): boolean {
  const last = numbers[n - 1];
  return last > 0 && (last === numbers[2 * n - 1] || last === total([...numbers.subarray(0, n - 1)]));
}
