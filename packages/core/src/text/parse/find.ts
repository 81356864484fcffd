// The first stage of reading: which parts of a text are squares. Whatever is not stays, as prose.

import { Mistake } from '../../errors.js';
import { isFull, MAX_GRID_ORDER } from '../../grid.js';
import type { Cells } from './cells.js';
import type { TextLine } from './lines.js';
import { linesIn, stretchesOf, tokensOf, withoutPunctuation } from './lines.js';
import { numberIn } from './number.js';
import { partings, splitWhere } from './partings.js';
import { type Meaning, means, wordsOf } from './prose/tokens.js';
import { readTable } from './table.js';

/** How sure it is that some text was meant as a square. Only the surest in a text count, and the rest are prose. */
const SURENESS = { prose: 0, aside: 1, scrap: 2, list: 3, rows: 4 };

export interface Find {
  /** As it was written. */
  readonly text: string;
  readonly sureness: number;
  readonly result?: Cells | Mistake;
  /** The words on its own lines. */
  readonly beside?: string;
}

const prose = (text: string): Find => ({ text, sureness: SURENESS.prose });
const written = (lines: readonly TextLine[]) => lines.map(({ text }) => `${text}\n`).join('');
const isSquareFind = ({ result }: Find) => result !== undefined && !(result instanceof Mistake);

/** The whole text, in order. Those finds that have a `result` are its squares, or were meant to be. */
export function findSquares(text: string): Find[] {
  const found = splitWhere(linesIn(text), (line, before) =>
    [line, before].some(({ kind }) => kind === 'prose'),
  ).flatMap((run) => findsIn(run));
  const finds = found.map((find, i) => (isCalledSet(find, found, i) ? prose(find.text) : find));
  const candidates = finds.filter(({ result }) => result);
  const surest = candidates.reduce((most, { sureness }) => Math.max(most, sureness), 0);
  let kept = candidates.filter(({ sureness }) => sureness === surest);
  // Among lists, one with blanks is the puzzle, and the others are numbers to put in it.
  const hasBlanks = ({ result }: Find) => result && 'grid' in result && !isFull(result.grid);
  if (surest === SURENESS.list && kept.some(hasBlanks)) kept = kept.filter(hasBlanks);
  if (surest <= SURENESS.scrap) kept = kept.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
  const squares = new Set(kept);
  return finds.map((find) => (squares.has(find) ? find : prose(find.text)));
}

/** A list of numbers to be placed is no square, though it may have as many. */
function isCalledSet({ text, sureness, result }: Find, finds: readonly Find[], at: number): boolean {
  if (!result || sureness === SURENESS.rows || text.length > LONGEST_SET || /[_?]/.test(text)) return false;
  const before = finds.slice(Math.max(0, at - 40), at).map((find) => (find.result ? '。' : find.text));
  const lead = wordsOf(
    before
      .join('')
      .slice(-200)
      .trimEnd()
      .replace(/[\n:：]*$/, '')
      .split(/[\n。!?]|\. /)
      .at(-1) ?? '',
  );
  const has = (...meanings: Meaning[]) =>
    lead.some((word) => means(word, ...meanings) && !means(word, 'prompt', 'filler'));
  const ascends = tokensOf(text).every((token, i, all) => i === 0 || Number(token) > Number(all[i - 1]));
  return (
    (has('use') && !has('check', 'report')) ||
    (ascends &&
      !has('check') &&
      has('numbers', 'with', 'odd', 'even', 'prime', 'whole', 'multiples', 'fractions'))
  );
}

const LONGEST_SET = 10_000;

/** Lines that may hold rows: one square if they make one, and otherwise whatever a way of parting them finds. */
function findsIn(lines: readonly TextLine[]): Find[] {
  const rows = lines.filter(({ kind }) => kind === 'row');
  if (rows.length === 0) return [prose(written(lines))];
  const [from, to] = [lines.indexOf(rows[0]), lines.lastIndexOf(rows[rows.length - 1]) + 1];
  const body = lines.slice(from, to);
  return [
    prose(written(lines.slice(0, from))),
    ...(rows.length === 1 ? findsInLine(rows[0]) : findsInRows(body, rows)),
    prose(written(lines.slice(to))),
  ];
}

function findsInRows(body: readonly TextLine[], rows: readonly TextLine[]): Find[] {
  const used = withoutMarkdownHeader(body, rows);
  const result = readRows(used.map(({ cells }) => cells));
  const header = rows.filter((row) => used.length < rows.length && row === body[0] && !isColumnIndex(row));
  const beside = [
    ...header.map(({ text }) => text),
    ...used.map((row) => row.beside),
    ...body.filter(({ kind }) => kind === 'comment').map(({ text }) => text),
  ].join('\n');
  const whole = { text: written(body), sureness: SURENESS.rows, result, beside };
  if (
    !(result instanceof Mistake) ||
    result.code === 'too-large-for-letters' ||
    (result.code === 'grid-too-large' && rows[0].cells.length > MAX_GRID_ORDER)
  )
    return [whole];

  for (const parts of partings(body)) {
    const finds = parts.flatMap((part) => findsIn(part));
    const squares = finds.filter(isSquareFind);
    const lists = squares.filter(({ sureness }) => sureness === SURENESS.list);
    if (squares.some(({ sureness }) => sureness === SURENESS.rows) || lists.length > 0) return finds;
  }
  const bare = rows.filter((row) => row.beside === '');
  return [{ ...whole, sureness: bare.length > 1 ? SURENESS.rows : SURENESS.scrap }];
}

/** Whatever every row starts with, such as a comment mark or a prompt, is no cell. */
function readRows(rows: readonly string[]): Cells | Mistake {
  const result = readTable(rows);
  if (!(result instanceof Mistake)) return result;
  const [start = ''] = /^\s*(?:[^\s\d\p{L}_?.+-]+|\S{1,20}(?=\s))/u.exec(rows[0].slice(0, 100)) ?? [];
  const prefix = start.trim();
  const isShared =
    prefix &&
    !/^[_?]+$/.test(prefix) &&
    !numberIn(prefix) &&
    !/^\p{L}$/u.test(prefix) &&
    rows.every((row) => row.trimStart().startsWith(prefix));
  const bare =
    isShared && rows.length > 2 ? readRows(rows.map((row) => row.trimStart().slice(prefix.length))) : result;
  return bare instanceof Mistake ? result : bare;
}

const isColumnIndex = ({ cells }: TextLine) =>
  tokensOf(cells).every((token, i, [first]) => Number(first) < 2 && Number(token) === Number(first) + i);

/** Markdown forces a header. It is the first row only when the square needs it. */
function withoutMarkdownHeader(body: readonly TextLine[], rows: readonly TextLine[]): readonly TextLine[] {
  const at = body
    .slice(0, 2)
    .findLastIndex(({ text }) => /^\|?(?: *:?-+:? *\|){1,1000}(?: *:?-+:?)? *$/.test(text.trim()));
  const [columns, below] = [body[at]?.text.match(/-+/g)?.length, body.slice(at + 1)];
  if (!columns || below.some(({ kind, text }) => kind !== 'row' || !text.includes('|'))) return rows;
  if (columns === below.length) return below;
  return at === 1 && columns === below.length + 1 ? [body[0], ...below] : rows;
}

/** Squares written along one line, perhaps in the middle of a sentence. */
function findsInLine(line: TextLine): Find[] {
  const sentences = line.text.length > 2000 ? [] : line.text.split(/(?<=[\p{L}\d)][.!?]) +(?=\S)|(?<=。)/u);
  const bySentence = sentences.length > 1 ? sentences.flatMap((each) => findsIn(linesIn(each))) : [];
  if (bySentence.some((find) => isSquareFind(find) && find.sureness === SURENESS.rows)) return bySentence;

  if (line.beside === '')
    return [{ ...squareAlong(withoutPunctuation(line.cells, false), true), text: `${line.text}\n` }];
  const stretches = stretchesOf(line.text);
  const finds = stretches.flatMap((stretch, i) =>
    i % 2 === 1 || tokensOf(stretch).length < 4
      ? [prose(stretch)]
      : squareInStretch(stretch, i < stretches.length - 1),
  );
  const slip = readTable([line.cells]);
  const hasSlip = line.beside === ' ' && slip instanceof Mistake && !finds.some(isSquareFind);
  return hasSlip
    ? [{ text: `${line.text}\n`, sureness: SURENESS.aside, result: slip }]
    : [...finds, prose('\n')];
}

/** The sentence may end in a number or a letter of its own, or go on with one: "the sum is 18 _ _ 8 / ...". */
function squareInStretch(stretch: string, wordsFollow: boolean): Find[] {
  const tokens = [...stretch.slice(0, 2000).matchAll(/\S+/g)];
  const trims =
    stretch.length > 2000
      ? []
      : [
          [1, 0],
          [0, 1],
          [1, 1],
          [2, 0],
          [0, 2],
        ];
  const whole = squareAlong(withoutPunctuation(stretch, wordsFollow), false);
  for (const [lead, trail] of isSquareFind(whole) && whole.sureness === SURENESS.rows ? [] : trims) {
    if (trail > 0 && !wordsFollow) continue;
    const [start, end] = [tokens[lead]?.index, tokens[tokens.length - trail]?.index ?? stretch.length];
    const find = squareAlong(withoutPunctuation(stretch.slice(start, end), true), false);
    if (isSquareFind(find) && find.sureness === SURENESS.rows)
      return [prose(stretch.slice(0, start)), find, prose(stretch.slice(end))];
  }
  return [{ ...whole, text: stretch }];
}

function squareAlong(text: string, isAlone: boolean): Find {
  const result = readTable([text]);
  // Beside a slash that has a space, one between digits makes a fraction.
  const separator = /\s\/|\/\s|[;|]/.test(text.slice(0, 4000)) ? /\s\/|\/\s|[;|]/g : /\//g;
  const separators = text.slice(0, 4000).match(separator)?.length ?? 0;
  const { length } = tokensOf(text);
  const doubtful = isAlone ? SURENESS.scrap : SURENESS.aside;
  const hasRows = separators > 1 && length > 6 && separators < length / 2;
  if (result instanceof Mistake) return { text, result, sureness: hasRows ? SURENESS.rows : doubtful };
  const { n } = result.grid;
  if (n < 3) return isAlone || separators > 0 ? { text, result, sureness: doubtful } : prose(text);
  return { text, result, sureness: separators === n - 1 || separators === n ? SURENESS.rows : SURENESS.list };
}
