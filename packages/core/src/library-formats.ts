// The library's formatting, apart from the rest, so that a web page can bundle it alone.

import { integerGrid, isGrid, type Table } from './grid.js';
import { type Rows, tableOf } from './rows.js';
import * as formats from './text/format.js';

/** A square as ASCII bytes, ending in a newline. */
export const format = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.format(printable(square), name);

export const formatText = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.formatText(printable(square), name);

/** The quick writer knows only 1 to n². A failed walk has zeros, and a caller can put anything in a `Square`. */
function printable(square: Table | Rows): Table {
  const table = tableOf(square);
  if (isGrid(table)) return table;
  const { n, cells } = table;
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] < 1 || cells[cell] > n * n) return integerGrid(n, cells);
  return table;
}
