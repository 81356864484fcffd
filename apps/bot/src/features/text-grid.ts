import type { Table } from '@magic-square/core/grid';
import { formatRows, formatText } from '@magic-square/core/text';
import { codeBlock } from '../discord/message.js';

/** A larger square would leave a message no room for the words that go with it. */
const LARGEST_QUOTED_ORDER = 21;

export function quotedSquare(square: Table): string | undefined {
  return square.n <= LARGEST_QUOTED_ORDER ? codeBlock(formatText(square)) : undefined;
}

export const alignedRows = (rows: readonly (readonly string[])[]) => formatRows(rows).trimEnd();
