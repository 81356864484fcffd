import { MAX_GRID_ORDER } from '../../grid.js';
import { range } from '../../square.js';
import { isBlank } from './number.js';

/** One way to cut the text into rows of cells. It need not be square. */
export type Reading = string[][];

type Splitter = (line: string) => string[];

/**
 * One cell more than the largest square, so that an oversized one is noticed without being split in full.
 * `**` would make it a float, with which V8 splits twenty times more slowly.
 */
const MOST_CELLS = MAX_GRID_ORDER * MAX_GRID_ORDER + 1;

const bySpaces: Splitter = (line) => line.trim().split(/\s+/, MOST_CELLS);
const by =
  (separator: string | RegExp): Splitter =>
  (line) =>
    line.split(separator, MOST_CELLS);
const byBars: Splitter = (line) => by('|')(line.trim().replace(/^\||\|$/g, ''));
const byCommas: Splitter = (line) =>
  line.includes('"')
    ? line
        .replace(/"[^"]*"/g, (field) => field.replaceAll(',', '\0'))
        .split(',', MOST_CELLS)
        .map((cell) => cell.replaceAll('\0', ','))
    : by(',')(line);

export interface Cut {
  readonly rows: Reading;
  /** Whether its separators can mean nothing else. A slash between digits may be a fraction. */
  readonly certain: boolean;
}

/** The cuts worth trying, the strongest separators first. They are made on demand, since the text may be large. */
export function* cutsOf(lines: readonly string[]): Generator<Cut> {
  for (const separator of lines.length === 1 ? [';', /\s\/|\/\s/, '/', /\|\s\|/, '|', /,\s/] : []) {
    const rows = lines[0].split(separator, MAX_GRID_ORDER + 2).filter((row) => row.trim() !== '');
    if (rows.length < 2 || rows.length > MAX_GRID_ORDER) continue;
    for (const reading of readingsOf(rows)) yield { rows: reading, certain: separator !== '/' };
  }
  for (const reading of readingsOf(lines)) yield { rows: reading, certain: true };
}

export function* readingsOf(rows: readonly string[]): Generator<Reading> {
  const has = (pattern: RegExp) => rows.some((row) => pattern.test(row));
  const unterminated = (row: string) => row.trimEnd().replace(/[;/]$/, '');
  const splitters: (Splitter | false)[] = [
    has(/\|/) && byBars,
    has(/&/) && by('&'),
    has(/;\s*\S|;;/) && by(';'),
    has(/\t/) && by('\t'),
    areListsOfDecimals(rows) && by(/,\s/),
    has(/,/) && ((row) => byCommas(unterminated(row))),
    (row) => bySpaces(unterminated(row).replace(/,$/, '')),
    has(/\p{L}/u) && ((row) => bySpaces(row.replace(/(?<=\S)(?: ?\+ ?| - )(?=\S)/g, (sign) => sign.trim()))),
    has(/[,;|]/) && !has(/\d,0\d\d\b/) && ((row) => bySpaces(row.replace(/[,;|]/g, ' '))),
  ];
  for (const split of splitters) {
    if (split) yield rows.map((row) => split(row).map(unquote));
  }
}

/** "0,8, 0,1, 0,6": only the commas before a space part cells. */
const areListsOfDecimals = (rows: readonly string[]) =>
  rows.some((row) => /\d,\d+, +-?\d+,\d/.test(row)) &&
  rows.every((row) => by(/,\s/)(row).length === rows.length);

function unquote(cell: string): string {
  const text = cell.trim();
  return /^["']/.test(text) ? text.replace(/^["']|["']$/g, '').trim() : text;
}

/** Fixed-width rows whose numbers touch. Only a full set of 1 to n² is trusted to be that. */
export function fixedWidthReading(lines: readonly string[]): Reading | undefined {
  const n = lines.length;
  const width = lines[n - 1].length / n;
  if (n < 3 || !Number.isInteger(width) || lines.some((line) => line.length > n * width)) return undefined;
  const rows = lines.map((line) => {
    const padded = line.padStart(n * width);
    return range(n).map((i) => padded.slice(i * width, (i + 1) * width).trimStart());
  });
  const cells = rows.flat();
  const normal = cells.every((cell) => /^[1-9]\d*$/.test(cell) && Number(cell) <= n * n);
  return normal && new Set(cells).size === n * n ? rows : undefined;
}

export const isSquare = (rows: Reading) => rows.length > 0 && rows.every((row) => row.length === rows.length);

const isEmpty = (cell: string | undefined) => !cell;
const isLabel = (cell: string) => cell === '' || /^\p{L}(?![+-]\d)/u.test(cell);

/** The square within a reading: itself, a flat list folded, or what is left without margins and labels. */
export function squareWithin(reading: Reading): Reading | undefined {
  const unindexed = withoutIndex(reading);
  if (unindexed) return unindexed;
  if (isSquare(reading)) return reading;
  if (reading.length === 1 || reading.every((row) => row.length === 1))
    return folded(reading.length === 1 ? reading[0] : reading.flat());

  const unterminated = reading.map((row) => (row.at(-1) === '' ? row.slice(0, -1) : []));
  if (reading.length > 2 && reading.at(-1)?.every(isEmpty) && isSquare(unterminated)) return unterminated;

  const trimmed = withoutMargins(reading);
  if (trimmed.length === 0) return undefined;
  // With empty cells inside, the margins may have been blanks of a larger puzzle.
  const shrankBothWays = trimmed.length < reading.length && trimmed[0].length < reading[0].length;
  if ((shrankBothWays || trimmed.length < 3) && trimmed.some((row) => row.some(isEmpty))) return undefined;

  const [header, ...body] = trimmed;
  const isHeader = header.every(isLabel) || header.filter(Boolean).join() === `${body.length}`;
  const tables = isHeader ? [trimmed, body] : [trimmed];
  const unlabelled = tables
    .filter((rows) => rows.every(([first = ''], i) => isRowLabel(first, i)))
    .map((rows) => rows.map((row) => row.slice(1)));
  return [...tables, ...unlabelled].find((rows) => rows.length > 1 && isSquare(rows));
}

/** Pandas numbers its rows and columns from 0, and a spreadsheet has 1, 2, 3 and A, B, C. The corner is empty. */
function withoutIndex(reading: Reading): Reading | undefined {
  const [header, ...body] = reading;
  const isIndex = (labels: string[], styles = [FROM_0, FROM_1, FROM_A]) =>
    labels.length >= 3 &&
    styles.some((labelAt) => labels.every((label, i) => label.toLowerCase() === labelAt(i)));
  const firsts = (rows: Reading) => rows.map(([label]) => label);
  const rests = (rows: Reading) => rows.map((row) => row.slice(1));

  const columnLabels = header[0] === '' ? header.slice(1) : header;
  if (
    columnLabels.length === body.length &&
    isIndex(columnLabels) &&
    isIndex(firsts(body)) &&
    isSquare(rests(body))
  )
    return rests(body);
  // It can also leave either out. Only from 0, since 1, 2, 3 may well be cells.
  if (header.length === body.length && isIndex(header, [FROM_0]) && isSquare(body)) return body;
  return isIndex(firsts(reading), [FROM_0]) && isSquare(rests(reading)) ? rests(reading) : undefined;
}

const FROM_0 = (i: number) => `${i}`;
const FROM_1 = (i: number) => `${i + 1}`;
const FROM_A = (i: number) => (i + 10).toString(36);

/** A word, a bullet, or the row's number in a list. */
function isRowLabel(cell: string, row: number): boolean {
  return (
    ['-', '*', '•', `${row + 1}`, `${row + 1}.`, `${row + 1})`].includes(cell) ||
    (/^\p{L}/u.test(cell) && !isBlank(cell))
  );
}

function folded(cells: string[]): Reading | undefined {
  const n = Math.sqrt(cells.length);
  return Number.isInteger(n) ? range(n).map((row) => cells.slice(row * n, row * n + n)) : undefined;
}

/** Without the empty rows and columns that a spreadsheet saves round a table. */
export function withoutMargins(reading: Reading): Reading {
  const rows = reading.filter((row) => !row.every(isEmpty));
  const from = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const to = Math.max(...rows.map((row) => row.findLastIndex(Boolean))) + 1;
  return rows.map((row) => row.slice(from, to));
}
