// Picks the squares out of a table that may also have headers, totals and empty rows.
import { type Table, transposed } from '../layout/table.js';
import { shareOf } from '../statistics.js';
import type { Cell } from './cells.js';
import { areTotals } from './totals.js';
import { isValue } from './values.js';

export interface FoundSquare {
  readonly cells: Table<Cell>;
  /** What stood in its margins. */
  readonly totals: readonly Cell[];
  /** Whether it may be only a part of the real square. */
  readonly mayBePart: boolean;
}

const ORDERS = { least: 3, most: 12 };

/** In text, only the numbers show that there is a table, so most cells must hold one. */
export function squaresInText(table: Table<Cell>): FoundSquare[] {
  const body = withoutHeaders(withoutCaptions(table));
  // Brackets, equals signs and the words of a title make columns with nothing in them.
  const filled = transposed(transposed(body).filter((column) => column.some(({ text }) => text)));
  const square = squareIn(body) ?? squareIn(withoutHeaders(filled));
  const isFull =
    square && shareOf(square.cells.flat(), ({ text, confidence }) => text && confidence > 0.7) > 0.4;
  return isFull && isPlausible(square) ? [square] : [];
}

export function squaresInRuled(table: Table<Cell>): FoundSquare[] {
  const body = withoutHeaders(withoutCaptions(table));
  const whole = squareIn(body) ?? (body.length >= table.length - 1 ? squareIn(table) : undefined);
  const blocks = blocksIn(body);
  // A sheet that happens to be square is not one large puzzle.
  if (whole && body.length === table.length) return [whole].filter(isPlausible);
  const parts = blocks.flatMap((block) => {
    const square = squareIn(withoutCaptions(block));
    const isSheet = body.length >= block.length + 2 || body[0].length >= block[0].length + 2;
    const hasBlanks = square?.cells.flat().some(({ text }) => !text) ?? false;
    return square ? [{ ...square, mayBePart: !whole && (hasBlanks || !isSheet) }] : [];
  });
  const isRoomy = parts.length > 0 && blocks[0].length < body.length - 1;
  return (whole && !isRoomy ? [whole] : parts).filter(isPlausible);
}

function squareIn(table: Table<Cell>): FoundSquare | undefined {
  const columns = transposed(table);
  const n = Math.min(table.length, columns.length);
  if (n < ORDERS.least) return undefined;
  for (const order of [n - 1, n].filter((each) => each >= ORDERS.least)) {
    if (Math.max(table.length, columns.length) > order + 1) continue;
    const cells = table.slice(0, order).map((row) => row.slice(0, order));
    const [beside, below] = [columns[order]?.slice(0, order), table[order]?.slice(0, order)];
    if ((!beside || areTotals(beside, cells)) && (!below || areTotals(below, transposed(cells))))
      return { cells, totals: [...(beside ?? []), ...(below ?? [])], mayBePart: false };
  }
  return undefined;
}

/** Drops outer rows and columns of words, or of what cannot be read. */
function withoutCaptions(table: Table<Cell>): Table<Cell> {
  const isWord = ({ text }: Cell) => /[a-z]{3}/i.test(text);
  const isCaption = (line: readonly Cell[]) =>
    line.some(isWord) ||
    shareOf(
      line.filter(({ text }) => text),
      ({ text, confidence }) => !isValue(text) || confidence < 0.3,
    ) >= 0.5;
  const trimmed = (lines: Table<Cell>) =>
    lines.slice(
      Math.max(
        0,
        lines.findIndex((line) => !isCaption(line)),
      ),
      lines.findLastIndex((line) => !isCaption(line)) + 1,
    );
  return transposed(trimmed(transposed(trimmed(table))));
}

/** Drops a first row or column that counts 1, 2, 3 or A, B, C. */
function withoutHeaders(table: Table<Cell>): Table<Cell> {
  const counts = (line: readonly Cell[]) => {
    const places = line.map(({ text }) =>
      /^[a-z]$/i.test(text) ? text.toLowerCase().charCodeAt(0) : Number.parseInt(text, 10),
    );
    return line.length >= 3 && shareOf(places.slice(1), (place, i) => place === places[i] + 1) > 0.7;
  };
  const columns = transposed(table);
  if (columns.length === 0) return table;
  if (!table[0][0].text && counts(table[0].slice(1)) && counts(columns[0].slice(1)))
    return table.slice(1).map((row) => row.slice(1));
  if (table.length === columns.length) return table;
  // In the numbers in order, every row counts.
  if (counts(table[0]) && !counts(table[1] ?? [])) return table.slice(1);
  return counts(columns[0]) && !counts(columns[1] ?? []) ? table.map((row) => row.slice(1)) : table;
}

/** The parts that empty rows and columns set apart. */
function blocksIn(table: Table<Cell>): Table<Cell>[] {
  const runsOf = (lines: Table<Cell>) => {
    const runs: (readonly Cell[])[][] = [[]];
    for (const line of lines) {
      if (line.some(({ text }) => text)) runs[runs.length - 1].push(line);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 0);
  };
  return runsOf(table).flatMap((band) =>
    runsOf(transposed(band)).flatMap((columns) => runsOf(transposed(columns))),
  );
}

function isPlausible({ cells }: FoundSquare): boolean {
  const written = cells.flat().filter(({ text }) => text);
  return (
    cells.length <= ORDERS.most &&
    written.length >= 2 &&
    shareOf(written, ({ text, confidence }) => isValue(text) && confidence > 0.4) > 0.6 &&
    shareOf(written, ({ text }) => /\d/.test(text)) >= 0.2
  );
}
