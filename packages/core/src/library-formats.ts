// The library's formatting, apart from the rest, so that a web page can bundle it alone.

import type { Table } from './grid.js';
import { type Rows, tableOf } from './rows.js';
import * as formats from './text/format.js';

/** A square as ASCII bytes, ending in a newline. */
export const format = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.format(tableOf(square), name);

export const formatText = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.formatText(tableOf(square), name);
