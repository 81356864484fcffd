// A square as programs usually hold one: an array of rows.

import { Mistake } from './errors.js';
import { cellText, type Grid, gridFrom, isGrid, MAX_GRID_ORDER, type Table } from './grid.js';
import { chunkRows, positionOf, type Square } from './square.js';
import { tooLarge } from './text/parse/limits.js';
import { parseNumber } from './text/parse/number.js';

/** `null` is a blank. A string is an exact number, such as `"7/6"`. */
export type Rows = readonly ArrayLike<number | bigint | string | null>[];

/** A number wherever that is exact, and otherwise a string such as `"7/6"`. */
export type PlainRows = (number | string | null)[][];

export const isRows = (square: Table | Rows): square is Rows => Array.isArray(square);

export function tableOf<T extends Table>(square: T | Rows): T | Grid {
  if (isRows(square)) return gridOfRows(square);
  if (isTable(square)) return square;
  throw new TypeError(
    'Give an array of rows, or a square from this library. For text use parse, and for JSON store rowsOf(square).',
  );
}

/** One that has been through JSON is none: its cells would be joined as strings, not added. */
const isTable = (given: Table) =>
  given?.cells?.length !== undefined && !(isGrid(given) && typeof given.denominator === 'string');

function gridOfRows(given: Rows): Grid {
  const n = given.length;
  if (n === 0 || !given.every((row) => Array.isArray(row) || ArrayBuffer.isView(row)))
    throw new Mistake({ code: 'no-square' });
  if (n > MAX_GRID_ORDER) throw tooLarge();
  // Which also fills the holes of a sparse array.
  const rows = given.map((row) => Array.from(row));
  const usual = rows[0].length;
  const odd = rows.findIndex((row) => row.length !== usual);
  if (odd >= 0) {
    const { length: cells } = rows[odd];
    throw new Mistake({
      code: 'ragged-row',
      number: odd + 1,
      text: rows[odd].join(' '),
      cells,
      usual,
      usualRow: 1,
    });
  }
  if (usual !== n) throw new Mistake({ code: 'not-square', rows: n, columns: usual });

  let decimal = false;
  const values = rows.flat().map((value, cell) => {
    if (value === null || value === undefined || value === '_') return null;
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
    // By its shortest spelling, so that 0.1 is a tenth.
    const text = `${value}`;
    decimal ||= /\.|e-/.test(text);
    return parseNumber(text, positionOf(n, cell));
  });
  return gridFrom(n, values, decimal);
}

export function rowsOf(square: Square): number[][];
export function rowsOf(square: Table | Rows): PlainRows;
export function rowsOf(square: Table | Rows): PlainRows {
  const table = tableOf(square);
  return chunkRows(table.n, (cell) => {
    const text = cellText(table, cell);
    if (text === '_') return null;
    return `${Number(text)}` === text && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER
      ? Number(text)
      : text;
  });
}
