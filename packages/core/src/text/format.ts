import { Mistake } from '../errors.js';
import { cellText, isGrid, type Table, widestCell } from '../grid.js';
import { packedCells } from '../packed.js';
import { magicConstant, range, type Square } from '../square.js';
import { verify } from '../verify.js';
import { ByteWriter } from './bytes.js';

export const TEXT_FORMATS = ['text', 'csv', 'tsv', 'markdown', 'latex', 'json'] as const;
export type TextFormat = (typeof TEXT_FORMATS)[number];

const EXTENSIONS: Record<string, string> = { text: '.txt', markdown: '.md', latex: '.tex' };

/** Most formats, pictures included, are their own extension. */
export const extensionOf = (name: string) => EXTENSIONS[name] ?? `.${name}`;

export const JUDGE_STYLES = ['sicily', 'batch'] as const;
export type JudgeStyle = (typeof JUDGE_STYLES)[number];

const MAX_WIDTH = 20;

/** Every format is the same loop with different punctuation. */
interface Layout {
  readonly head?: string;
  readonly rowStart?: string;
  readonly separator: string;
  readonly rowBreak?: string;
  readonly tail?: string;
  /** Cells are right-aligned in this width. */
  readonly width?: number;
  /** Rewrites the text of a grid's cell. */
  readonly spell?: (text: string) => string;
}

const LAYOUTS: Record<TextFormat, (table: Table) => Layout> = {
  text: (table) => ({ separator: ' ', width: widestCell(table) }),
  csv: () => ({ separator: ',' }),
  tsv: () => ({ separator: '\t' }),
  markdown: ({ n }) => ({
    head: `|${'   |'.repeat(n)}\n|${'--:|'.repeat(n)}\n`,
    rowStart: '| ',
    separator: ' | ',
    rowBreak: ' |\n',
    tail: ' |\n',
  }),
  // `array`, because the matrix environments stop at ten columns.
  latex: ({ n }) => ({
    head: `\\begin{array}{${'r'.repeat(n)}}\n`,
    separator: ' & ',
    rowBreak: ' \\\\\n',
    tail: '\n\\end{array}\n',
    spell: (text) => text.replace(/(\d+)\/(\d+)/, '\\frac{$1}{$2}').replace('_', '\\_'),
  }),
  json: ({ n }) => jsonLayout({ n }),
};

/** A square as ASCII bytes, ending in a newline. */
export function format(table: Table, name: TextFormat = 'text'): Uint8Array {
  const quickest = asSquareIfPossible(table);
  return write(quickest, LAYOUTS[name](quickest));
}

export function formatText(table: Table, name: TextFormat = 'text'): string {
  return new TextDecoder().decode(format(table, name));
}

/** JSON with further fields before and after the rows. */
export function formatJson(table: Table, before: object, after: object): Uint8Array {
  return write(table, jsonLayout({ n: table.n, ...before }, after));
}

/** What stands between two squares of one output. JSON has one square a line. */
export function betweenSquares(name: TextFormat): string {
  return name === 'json' ? '' : '\n';
}

/**
 * One square of a judge's output. A blank line goes between two of them.
 * It overwrites `spare`, an earlier output, if that is large enough: touching fresh memory takes as long as the digits.
 */
export function formatJudge(square: Square, style: JudgeStyle, spare?: Uint8Array): Uint8Array {
  if (style === 'batch') return write(square, { separator: ' ' }, spare);
  const head = `n=${square.n}, sum=${magicConstant(square.n)}\n`;
  return write(square, { head, rowStart: ' ', separator: ' ', width: widestCell(square) }, spare);
}

/** Each cell right-aligned in `width` characters, with no separator. */
export function formatFixed(table: Table, width: number): Uint8Array {
  const needed = widestCell(table);
  const widest = Math.max(MAX_WIDTH, needed + 1);
  if (!Number.isInteger(width) || width < needed || width > widest) {
    throw new Mistake({ code: 'bad-width', least: needed, most: widest });
  }
  return write(table, { separator: '', width });
}

function jsonLayout(before: object, after: object = {}): Layout {
  const fields = (values: object) =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(
        ([key, value]) =>
          `"${key}":${typeof value === 'bigint' ? jsonValue(`${value}`) : JSON.stringify(value)}`,
      );
  return {
    head: `{${[...fields(before), '"rows":['].join()}`,
    rowStart: '[',
    separator: ',',
    rowBreak: '],',
    tail: `${[']]', ...fields(after)].join()}}\n`,
    spell: jsonValue,
  };
}

/** What a JSON reader would round, or cannot hold, travels as a string. */
function jsonValue(text: string): string {
  if (text === '_') return 'null';
  return Number.isSafeInteger(Number(text)) && !text.includes('.') ? text : `"${text}"`;
}

/** A square's numbers are written without a string for each. */
function asSquareIfPossible(table: Table): Table {
  const cells = isGrid(table) && packedCells(table);
  return cells && verify({ n: table.n, cells }) ? { n: table.n, cells } : table;
}

function write(table: Table, layout: Layout, spare?: Uint8Array): Uint8Array {
  const {
    head = '',
    rowStart = '',
    separator,
    rowBreak = '\n',
    tail = '\n',
    width = 0,
    spell = String,
  } = layout;
  const { n } = table;
  const rowEnd = (row: number) => (row < n - 1 ? rowBreak : tail);
  if (isGrid(table)) {
    const rowText = (row: number) =>
      range(n).map((column) => spell(cellText(table, row * n + column)).padStart(width));
    const rows = range(n).map((row) => rowStart + rowText(row).join(separator) + rowEnd(row));
    return new TextEncoder().encode(head + rows.join(''));
  }

  const rowSize = rowStart.length + n * ((width || widestCell(table)) + separator.length) + rowBreak.length;
  const writer = new ByteWriter(head.length + n * rowSize + tail.length, n * n, spare);
  writer.text(head);
  for (let row = 0; row < n; row++) {
    writer.text(rowStart);
    writer.numbers(table.cells.subarray(row * n, row * n + n), width, separator);
    writer.text(rowEnd(row));
  }
  return writer.finish();
}

/** Rows of any labels, in right-aligned columns. */
export function formatRows(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  return rows.map((row) => `${row.map((cell) => cell.padStart(width)).join(' ')}\n`).join('');
}
