// A square as programs usually hold one: an array of rows.

import { Mistake } from './errors.js';
import { cellText, type Grid, gridFrom, isGrid, MAX_GRID_ORDER, type Table } from './grid.js';
import { chunkRows, positionOf } from './square.js';
import { tooLarge } from './text/parse/limits.js';
import { parseNumber } from './text/parse/number.js';

/** `null` is a blank. A string is an exact number, such as `"7/6"`. */
export type Rows = readonly (readonly (number | bigint | string | null)[])[];

/** A number wherever that is exact, and otherwise a string such as `"7/6"`. */
export type PlainRows = (number | string | null)[][];

export const isRows = (square: Table | Rows): square is Rows => Array.isArray(square);

export function tableOf<T extends Table>(square: T | Rows): T | Grid {
  if (isRows(square)) return gridOfRows(square);
  // Its cells would be joined as strings, not added.
  if (isGrid(square) && typeof square.denominator === 'string')
    throw new TypeError('A grid does not come back from JSON. Store rowsOf(grid) instead.');
  return square;
}

function gridOfRows(rows: Rows): Grid {
  const n = rows.length;
  if (n === 0 || !rows.every(Array.isArray)) throw new Mistake({ code: 'no-square' });
  if (n > MAX_GRID_ORDER) throw tooLarge();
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
  // `flat` would drop the holes of a sparse array.
  const values = rows
    .flatMap((row) => Array.from(row))
    .map((value, cell) => {
      if (value === null || value === undefined || value === '_') return null;
      if (typeof value === 'bigint' || Number.isSafeInteger(value)) return BigInt(value);
      // By its shortest spelling, so that 0.1 is a tenth.
      const text = `${value}`;
      decimal ||= /\.|e-/.test(text);
      return parseNumber(text, positionOf(n, cell));
    });
  return gridFrom(n, values, decimal);
}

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
