import { SHAPES, UNKNOWN } from './algebra.js';
import { CHOICES } from './choices.js';
import { MOST_LINES, tooLarge } from './limits.js';
import { BREAK } from './markup/block.js';
import { isBlank } from './number.js';
import { means, wordsOf } from './prose/tokens.js';

/** A line of plain text, and the part of it that could be a row. */
export interface TextLine {
  /** A square carries on over a gap, a rule or a comment, but not over prose. */
  readonly kind: 'row' | 'gap' | 'rule' | 'comment' | 'prose';
  readonly text: string;
  /** Of a row: its cells. */
  readonly cells: string;
  /** Of a row: the words before and after its cells. */
  readonly beside: string;
}

const LETTERS = String.raw`(?<![\d\p{L}#/])(?!(?:none|null|nan|na)\b)\p{L}(?:['’]?\p{L}[\p{L}'’_]*(?:(?<=[a-z])\d+)?|\d+)`;
/** Chinese has no spaces round its words. One character that stands alone may be an unknown. */
const UNSPACED = String.raw`\p{sc=Han}{2,}|(?<=\d)\p{sc=Han}|\p{sc=Han}(?=[\d:-])|。`;
const LABEL = String.raw`(?<!\S)(?:\p{L} ?=|\S{1,40}:(?=\s|$))`;
const EMOJI = String.raw`(?![▢☐${SHAPES}])\p{Extended_Pictographic}\p{Emoji_Modifier}?`;

/** What can be no cell: a word, a size, a label or an emoji, with its punctuation. */
const WORD = new RegExp(
  String.raw`([("']?(?:${LABEL}|${UNSPACED}|${LETTERS}|(?<![\d.])\d+[x×]\d+|${EMOJI})[?!.)":=]*,?)`,
  'iu',
);

const COMMENT_MARK = /^\s*(?:\/\/+|\/\*+|#+(?![A-Z/0]+[!?]|N\/A|\d)|%+|;;(?= )|--(?= +\d))/;

const isRule = (line: string) => /^[\s|+:=-]*$/.test(line) && /--|==|:-|-:|\+/.test(line);

const OPERAND = String.raw`-?[\d\p{L}\p{So}().]{1,20}(?: ?[-+*×/÷] ?[\d\p{L}\p{So}().]{1,20}){0,20}`;
const RELATION = new RegExp(`^ *${OPERAND} ?[=<>≤≥≠]+ ?(?:${OPERAND}|[?_]+|) *$`, 'u');

/** "x + y = 10" and "2x > y" are about the cells, and are none themselves. */
const isEquation = (line: string) =>
  line.length < 200 && line.split(/[,;]/).every((part) => RELATION.test(part) && UNKNOWN.test(part));

/** Long underscores that fill their cells from wall to wall. Blanks have spaces round them. */
const isUnderscored = (line: string) => /^ *[|+]?_{3,}(?:[|+]_{3,})*[|+]? *$/.test(line);

export const tokensOf = (text: string) =>
  text
    .slice(0, 4000)
    .split(/[\s,;|&/]+/)
    .filter(Boolean);

const isCell = (token: string) =>
  /\d|[¼-¾⅐-⅞]|^-?[\p{L}\p{So}][+-][\p{L}\p{So}]/u.test(token) || isBlank(token.replace(/^["'-]|["']$/g, ''));

/** The stretches between words, with the words at the odd places. */
export const stretchesOf = (text: string) =>
  /[\p{L}:。\p{So}]/u.test(text) ? text.split(WORD, MOST_LINES) : [text];

export function linesIn(text: string): TextLine[] {
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLarge();
  // In a table whose blanks look the same, such a line may be a row of them.
  const hasLongBlanks = lines.some(
    (line) => line.includes('___') && /\d/.test(line) && !/\p{L}{2}|_\d|\d_/u.test(line),
  );
  return lines.map((line) => classified(line, !hasLongBlanks && isUnderscored(line)));
}

function classified(text: string, isBorder: boolean): TextLine {
  const other = (kind: TextLine['kind']) => ({ kind, text, cells: '', beside: '' });
  if (!/[^ ]/.test(text)) return other('gap');
  if (text === BREAK || /^[A-H] *$/.test(text) || text.search(CHOICES) === 0 || isEquation(text))
    return other('prose');
  if (isBorder || isRule(text)) return other('rule');

  const [mark = ''] = COMMENT_MARK.exec(text) ?? [];
  const row = rowIn(text.slice(mark.length).replace(/(?<=\d) (?=(?:[ckm]m|[km]g|ml)\b)|\*\/\s*$/g, ''));
  if (!row) return other(mark ? 'comment' : 'prose');
  return { kind: 'row', text, cells: withPlainSeparators(row.cells), beside: mark + row.beside };
}

function rowIn(text: string): Pick<TextLine, 'cells' | 'beside'> | undefined {
  const stretches = stretchesOf(text);
  const tokens = tokensOf(text);
  if (stretches.length === 1) {
    if (2 * tokens.filter(isCell).length < tokens.length) return undefined;
    // "3 x 3" may be a row with a blank, but is more likely a title.
    return { cells: text, beside: /^\s*(\d+) [x×] \1\s*$/.test(text) ? ' ' : '' };
  }

  const counts = stretches.map((stretch, i) => (i % 2 === 0 ? tokensOf(stretch).filter(isCell).length : 0));
  const at = counts.indexOf(Math.max(...counts));
  const [before, after] = [stretches.slice(0, at).join(''), stretches.slice(at + 1).join('')];
  const namesTotal = () =>
    wordsOf(before.slice(-30)).some((word) => means(word, 'sum', 'total', 'grand', 'constant', 'product'));
  if (counts[at] >= 1 && !/[/;_?]/.test(stretches[at]) && namesTotal()) return undefined;
  if (counts[at] >= 3 && /[\d_?]/.test(stretches[at]) && !isRange(before, stretches[at])) {
    return { cells: withoutPunctuation(stretches[at], after !== ''), beside: `${before}\n${after}` };
  }
  // A row with a slip in it, which deserves to be refused by its place.
  const numbers = tokens.filter((token) => /^"?(?:[+-]?[\d.]+|[_?])"?$/.test(token)).length;
  const isTabular =
    tokens.length <= 3 * numbers &&
    /[,;|\t].*[,;|\t]/.test(text.slice(0, 1000)) &&
    !/\p{L},? \p{L}/u.test(text);
  return numbers > tokens.length / 2 || isTabular ? { cells: text, beside: ' ' } : undefined;
}

/** In "de 1 a 9", the letter is a word. */
const isRange = (before: string, stretch: string) =>
  /^\W*[\d./]+ [aye] -?[\d./]+\W*$/u.test(stretch.slice(0, 100)) && !/[:=] *$/.test(before);

/** Without the punctuation that belongs to the sentence round the cells. */
export function withoutPunctuation(cells: string, wordsFollow: boolean): string {
  return cells.replace(wordsFollow ? /(?<=[\d_])(?:[?!.]+|,(?= ))\s*$/ : /(?<=[\d_])[?!.]+ *$/, '');
}

/** "8 + 1 + 6 = 15" is a row and its total. */
function withPlainSeparators(cells: string): string {
  const withTotal = cells.replace(/(?:=>?|->|→)(?= *-?\d[\d./]* *$)/, ' ');
  return withTotal === cells || /\p{L}/u.test(cells) ? withTotal : withTotal.replace(/(?<=[\d_?] ?)\+/g, ' ');
}
