import { Mistake } from '../../../errors.js';
import { chunkRows } from '../../../square.js';
import { MOST_LINES, tooLarge } from '../limits.js';
import { matchesOf } from '../prose/pattern.js';
import { phrasesOf } from '../prose/phrases.js';
import { means, wordsOf } from '../prose/tokens.js';
import { block } from './block.js';

type Entry = readonly [row: number, column: number, value: string];

/** Of cells in words, in characters. */
const LONGEST_LIST = 50_000;
const VALUE = '(-?\\d+(?:[./]\\d+)?)';
const TRIPLE = new RegExp(`^[ \\t(|]*(\\d{1,4})[ \\t,;|]+(\\d{1,4})[ \\t,;|]+${VALUE}[ \\t),;|]*$`);

/** A square given as the row, column and value of each clue. */
export function fromCellLists(text: string, largestOrder: number): string {
  return fromTable(text, largestOrder) ?? fromEntries(text, largestOrder) ?? text;
}

/** Triples under a heading, or under the order and their count, as CSPLib has them. */
function fromTable(text: string, largestOrder: number): string | undefined {
  const lines = text.split('\n', MOST_LINES + 1).filter((line) => line.trim() !== '');
  const at = lines.findIndex((line, i) => TRIPLE.test(lines[i + 1] ?? '') && !TRIPLE.test(line));
  if (at < 0 || lines.length > MOST_LINES) return undefined;
  const end = lines.findIndex((line, i) => i > at && !TRIPLE.test(line));
  const entries = lines
    .slice(at + 1, end < 0 ? undefined : end)
    .map((line) => entryOf(TRIPLE.exec(line) ?? []));
  const [, n, count] = (/^\s*(\d+)[\s,]+(\d+)\s*$/.exec(lines[at]) ?? []).map(Number);
  // Three triples under "3 3" are a 3×3 square under its size.
  const isCounted = count === entries.length && n >= 3 && !(n === 3 && count === 3) && highest(entries) <= n;
  if (!isCounted && !isHeading(lines[at].slice(0, 100))) return undefined;
  const rest = [...lines.slice(0, at), ...lines.slice(at + 1 + entries.length)].join('\n');
  return rest + gridOf(entries, isCounted ? n : sizeIn(rest), largestOrder);
}

function isHeading(line: string): boolean {
  const [row, column, value, more] = wordsOf(line).filter((word) => !means(word, 'comma'));
  return (
    /^\W*r\W+c\W+(?:v|val)\W*$/i.test(line) ||
    (means(row, 'row') && means(column, 'column') && value !== undefined && !means(value, 'number') && !more)
  );
}

const IN_SYMBOLS = new RegExp(
  `(?:\\br ?|[([])(\\d{1,4})(?:[ ,]*c ?|, ?|\\]\\[)(\\d{1,4})[)\\]]? ?(?:[:=]|->|is) ?${VALUE}`,
  'gi',
);
const IN_WORDS = [
  'row @number comma? column @number (comma? numbers)? (is|has|equals|colon|makes)+ @number',
  'nth @number row comma? nth @number column numbers? (is|equals|colon|use)+ @number',
];

/** "row 1, column 3 is 8", "r1c3 = 8", "[0][2] = 8" or "(1, 3): 8" */
function fromEntries(text: string, largestOrder: number): string | undefined {
  const head = text.slice(0, LONGEST_LIST);
  const listed = Array.from(head.matchAll(IN_SYMBOLS), (match) => ({
    entry: entryOf(match),
    start: match.index,
    end: match.index + match[0].length,
  }));
  const mayBeInWords = listed.length === 0 && /(?:row|fila) ?\d+\W*col|行\W*第/i.test(head);
  const words = mayBeInWords ? wordsOf(head) : [];
  for (const at of words.keys()) {
    const [match] = IN_WORDS.flatMap((pattern) =>
      matchesOf(pattern, words, at, Math.min(at + 20, words.length), 'phrase'),
    );
    if (!match) continue;
    const entry = entryOf(['', ...match.marked.map(({ figures = '' }) => figures)]);
    listed.push({ entry, start: words[at].start, end: words[match.end - 1].end });
  }
  const rest = [0, ...listed.map(({ end }) => end)]
    .map((end, i) => text.slice(end, listed[i]?.start))
    .join('');
  // Beside a square that is written out, they are remarks on it.
  if (listed.length < 2 || /(?:[\d_?]+[ \t,|]+){2}[\d_?]/.test(rest.replace(/\d+, /g, ''))) return undefined;
  return (
    rest +
    gridOf(
      listed.map(({ entry }) => entry),
      sizeIn(rest),
      largestOrder,
    )
  );
}

const entryOf = ([, row, column, value]: readonly string[]): Entry => [Number(row), Number(column), value];

const highest = (entries: readonly Entry[]) =>
  entries.reduce((most, [row, column]) => Math.max(most, row, column), 0);

const sizeIn = (text: string) =>
  Number(phrasesOf(text.slice(0, 1000)).find((phrase) => means(phrase, 'otherSize'))?.values[0] ?? 3);

function gridOf(entries: readonly Entry[], size: number, largestOrder: number): string {
  const first = entries.some(([row, column]) => row === 0 || column === 0) ? 0 : 1;
  const n = Math.max(size, highest(entries) + 1 - first);
  if (n > largestOrder) throw tooLarge(largestOrder);
  const rows = chunkRows(n, () => '_');
  for (const [row, column, value] of entries) {
    if (!['_', value].includes(rows[row - first][column - first])) {
      throw new Mistake({ code: 'cell-listed-twice', at: { row, column } });
    }
    rows[row - first][column - first] = value;
  }
  return block(rows.map((row) => row.join(' ')));
}
