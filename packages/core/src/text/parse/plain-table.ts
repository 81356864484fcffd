// A large file is nearly always bare digits, as a program printed them. It is read in one pass, with no strings made.

import { type Grid, MAX_GRID_ORDER } from '../../grid.js';
import { packedGrid, SMALLEST_PACKED_ORDER } from '../../packed.js';
import { total } from '../../square.js';

/** So that a number fits 32 bits. */
const MOST_DIGITS = 9;
const BLANK = 10 ** MOST_DIGITS;

const [ZERO, UNDERSCORE, SPACE, RETURN, NEWLINE] = [...'0_ \r\n'].map((character) => character.charCodeAt(0));

/** The square, if the input is no more than its whole numbers and `_`, with one kind of separator between them. */
export function plainTable(input: string | Uint8Array): Grid | undefined {
  const head = new TextDecoder().decode(bytesOf(input.slice(0, 20 * MAX_GRID_ORDER)));
  const firstRow = /^[\d_ ,;\t]*/.exec(head)?.[0] ?? '';
  const n = firstRow.match(/\d+|_/g)?.length ?? 0;
  if (n < SMALLEST_PACKED_ORDER || n > MAX_GRID_ORDER) return undefined;
  const separator = /[,;\t]/.exec(firstRow)?.[0].charCodeAt(0) ?? SPACE;

  const bytes = bytesOf(input);
  const numbers = new Uint32Array(n * n);
  // After any byte order mark, which the decoder has dropped.
  let at = bytes.indexOf(firstRow.charCodeAt(0));
  for (let row = 0; row < n && at >= 0; row++)
    at = readRow(bytes, at, separator, numbers.subarray(row * n, row * n + n));
  const isAllRead = at >= 0 && bytes.subarray(at).every((byte) => [SPACE, RETURN, NEWLINE].includes(byte));
  if (!isAllRead || mayEndInTotals(n, numbers)) return undefined;
  if (!numbers.includes(BLANK)) return packedGrid(n, numbers);
  const cells = new Array<bigint | null>(n * n).fill(null);
  for (let cell = 0; cell < n * n; cell++) if (numbers[cell] !== BLANK) cells[cell] = BigInt(numbers[cell]);
  return { n, cells, denominator: 1n, decimal: false };
}

const bytesOf = (input: string | Uint8Array) =>
  typeof input === 'string' ? new TextEncoder().encode(input) : input;

/** Where the next line starts, or -1 if this one is anything but just enough cells. */
function readRow(bytes: Uint8Array, start: number, separator: number, row: Uint32Array): number {
  let at = start;
  for (let column = 0; column < row.length; column++) {
    while (bytes[at] === SPACE) at++;
    const first = at;
    let value = 0;
    for (; at < bytes.length && bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++)
      value = (10 * value + bytes[at] - ZERO) | 0;
    if (at === first && bytes[at] === UNDERSCORE) [value, at] = [BLANK, at + 1];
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
  const lastOf = (row: number) => numbers[row * n + n - 1];
  const isTotal = (row: number) => lastOf(row) === total([...numbers.subarray(row * n, row * n + n - 1)]);
  return lastOf(0) > 0 && lastOf(0) !== BLANK && (lastOf(0) === lastOf(1) || isTotal(0) || isTotal(1));
}
