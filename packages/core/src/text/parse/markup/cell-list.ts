import { vocabulary } from '@magic-square/words/input';
import { Mistake } from '../../../errors.js';
import { chunkRows } from '../../../square.js';
import { Gloss, inEnglish } from '../gloss.js';
import { MOST_LINES, tooLarge } from '../limits.js';
import { block } from './block.js';

type Entry = readonly [row: number, column: number, value: string];

/** Of cells in words, in characters. */
const LONGEST_LIST = 200_000;
const VALUE = '(-?\\d+(?:[./]\\d+)?)';
const TRIPLE = new RegExp(`^[ \\t(|]*(\\d{1,4})[ \\t,;|]+(\\d{1,4})[ \\t,;|]+${VALUE}[ \\t),;|]*$`);

/** A square given as the row, column and value of each clue. */
export function fromCellLists(text: string, largestOrder: number): string {
  return fromTable(text, largestOrder) ?? fromEntries(text, largestOrder) ?? text;
}

/** Triples under a heading, or under the order and their count, as CSPLib has them. */
function fromTable(text: string, largestOrder: number): string | undefined {
  const { cellListHeading } = vocabulary;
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
  if (!isCounted && !cellListHeading.test(inEnglish(lines[at].slice(0, 100), 'question'))) return undefined;
  const rest = [...lines.slice(0, at), ...lines.slice(at + 1 + entries.length)].join('\n');
  return rest + gridOf(entries, isCounted ? n : sizeIn(rest), largestOrder);
}

/** "row 1, column 3 is 8", "r1c3 = 8", "[0][2] = 8" or "(1, 3): 8" */
function fromEntries(text: string, largestOrder: number): string | undefined {
  const { cellEntry } = vocabulary;
  const head = new Gloss(text.slice(0, LONGEST_LIST), 'question');
  const patterns = [cellEntry.source, '[([](\\d{1,4})(?:, ?|\\]\\[)(\\d{1,4})[)\\]] ?(?:[:=]|->) ?'];
  for (const pattern of patterns.map((source) => new RegExp(source + VALUE, 'gi'))) {
    const matches = [...head.text.matchAll(pattern)];
    if (matches.length < 2) continue;
    const ends = [0, ...matches.map((match) => match.index + match[0].length)];
    const rest =
      ends.map((end, i) => head.written(end, matches[i]?.index)).join('') + text.slice(LONGEST_LIST);
    // Beside a square that is written out, they are remarks on it.
    if (!/(?:[\d_?]+[ \t,|]+){2}[\d_?]/.test(rest.replace(/\d+, /g, ''))) {
      return rest + gridOf(matches.map(entryOf), sizeIn(rest), largestOrder);
    }
  }
  return undefined;
}

const entryOf = ([, row, column, value]: readonly string[]): Entry => [Number(row), Number(column), value];

const highest = (entries: readonly Entry[]) =>
  entries.reduce((most, [row, column]) => Math.max(most, row, column), 0);

const sizeIn = (text: string) =>
  Number(/(\d{1,4}) ?[x×] ?\1\b/.exec(inEnglish(text.slice(0, LONGEST_LIST), 'question'))?.[1] ?? 3);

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
