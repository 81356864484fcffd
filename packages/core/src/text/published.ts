// Formatting as the library has it. Each function takes an array of rows too.

import type { Table } from '../grid.js';
import { type Rows, tableOf } from '../rows.js';
import * as formats from './format.js';

/** A square as ASCII bytes, ending in a newline. */
export const format = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.format(tableOf(square), name);

export const formatText = (square: Table | Rows, name?: formats.TextFormat) =>
  formats.formatText(tableOf(square), name);
