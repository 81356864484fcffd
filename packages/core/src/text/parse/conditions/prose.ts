// The last stage of reading: what the words round a square ask. Each part that is understood is struck out, and
// what is left is quoted if it holds a number or a condition.

import { vocabulary } from '@magic-square/words/input';
import type Fraction from 'fraction.js';
import { unknownsIn } from '../../../expression.js';
import type { Grid } from '../../../grid.js';
import { blanksOf } from '../../../grid.js';
import { linesOf } from '../../../lines.js';
import type { Demand, Question, Unused } from '../../../question.js';
import type { Cells } from '../cells.js';
import { numberIn, parseTarget } from '../number.js';
import { takeRequirements } from './required.js';
import type { Sentence } from './sentence.js';
import { NUMBER, plainNumber, sentencesOf } from './sentence.js';
import { takeConsecutive, takeSet } from './sets.js';
import { claimsIn } from './totals.js';

export interface Prose extends Pick<Question, 'demands' | 'unused'> {
  /** These may hold for the squares beside it too. */
  readonly conditions: Pick<Question, 'operation' | 'target' | 'numbers' | 'requirements'>;
  readonly titles: readonly string[];
  /** The number that the text says stands for a blank. */
  readonly blankNumber: bigint | undefined;
}

export function readProse(prose: string, cells: Cells): Prose {
  const { grid } = cells;
  const sentences = sentencesOf(prose);
  for (const sentence of sentences) sentence.strikeAll(vocabulary.chatHeader);
  // In our own JSON, the name of a method is no condition.
  for (const sentence of sentences) sentence.strikeAll(/"method": ?"[\w-]+"/);
  const titles = sentences.flatMap((sentence) => takeTitles(sentence));
  for (const sentence of sentences) strikeSize(sentence, grid.n);
  const [blankNumber] = sentences.flatMap((sentence) => takeBlankNumber(sentence) ?? []);

  let numbers: Fraction[] | undefined;
  for (const sentence of sentences) numbers ??= takeSet(sentence, grid);
  for (const sentence of sentences) strikeCounts(sentence, grid);
  const totals = takeTotals(sentences, cells);
  const sum = totals.operation === 'sum' ? totals.target?.value : undefined;
  for (const sentence of sentences) numbers ??= sum && takeConsecutive(sentence, grid.n, sum);

  const required = new Set(sentences.flatMap((sentence) => takeRequirements(sentence)));
  const demands = sentences.flatMap((sentence) => takeDemands(sentence));
  for (const sentence of sentences) strikeLabels(sentence, grid.n);
  const unused = sentences.flatMap((sentence) => leftOver(sentence) ?? []);
  return {
    titles,
    conditions: { ...totals, numbers, requirements: [...required] },
    demands,
    unused,
    blankNumber,
  };
}

function takeTitles(sentence: Sentence): string[] {
  const { title } = vocabulary;
  const pattern = `(?<=^[^\\w]*)(?:${title.source}|#\\d+\\b|\\(?(?:\\d{1,3}[a-z]?|[a-h])\\)|\\d{1,3}\\.(?= \\D|$))`;
  const titles = [];
  for (let [match] = sentence.find(pattern); match; [match] = sentence.find(pattern)) {
    titles.push(sentence.written(match.index, match.index + match[0].length).replace(/^(\d+)[.,]$/, '#$1'));
    sentence.strike(match);
  }
  return titles;
}

function takeBlankNumber(sentence: Sentence): bigint | undefined {
  const { blankNumber, negation } = vocabulary;
  const [match] = sentence.find(blankNumber);
  // The phrase may end in a negation of its own, as "not filled" does.
  if (!match || negation.test(match[0].replace(/\S+ \S+$/, ''))) return undefined;
  sentence.strike(match);
  return /-0*1/.test(match[0]) ? -1n : 0n;
}

function strikeSize(sentence: Sentence, n: number): void {
  const pattern = `(?<![\\d.])(\\d+)[ -]?(?:[x×*]|${vocabulary.by.source})[ -]?(\\d+)`;
  sentence.strikeAll(pattern, ([, rows, columns]) => Number(rows) === n && Number(columns) === n);
}

/** "Both of the 2 diagonals" and "the nine cells" are true of any such square. */
function strikeCounts(sentence: Sentence, grid: Grid): void {
  const { n } = grid;
  sentence.strikeAll(`\\b0*2 (?=(?:\\w+ )?${vocabulary.diagonals.source})`);
  const counts = [n, n * n, linesOf(n).length, blanksOf(grid).length].map(String);
  const linked = new RegExp(`${vocabulary.link.source} $`, 'i');
  const pattern = `${NUMBER}(?= +${vocabulary.parts.source})`;
  sentence.strikeAll(
    pattern,
    ({ 0: count, index }) =>
      counts.includes(plainNumber(count)) && !linked.test(sentence.rest.slice(0, index)),
  );
}

/** The numbers of rows and columns, and the order wherever a prompt, a command or a judge gives it. */
function strikeLabels(sentence: Sentence, n: number): void {
  const { indexed, size, link, condition, prompt } = vocabulary;
  sentence.strikeAll(`${prompt.source}\\b(\\d+)$`, ([, order]) => Number(order) === n);
  sentence.strikeAll(`${indexed.source}(\\d+)\\b`, ([, index]) => Number(index) <= n);
  sentence.strikeAll(/(?<![\w./-])\d+(?!\w|[./]\d)/, ({ 0: found, index }) => {
    if (Number(found) !== n) return false;
    const before = sentence.rest.slice(0, index);
    const endsIt = !/[\p{L}]/u.test(sentence.rest.slice(index));
    const isValue = new RegExp(`(?:${link.source}|=) *$`, 'i').test(before) || condition.test(before);
    return (
      size.test(before.slice(-40)) || (endsIt && !isValue && !/\d/.test(sentence.rest.replaceAll(`${n}`, '')))
    );
  });
}

/** Claims that disagree are all left, to be quoted. */
function takeTotals(
  sentences: readonly Sentence[],
  { unit, expressions }: Cells,
): Pick<Question, 'operation' | 'target'> {
  const letters = new Set(unknownsIn(expressions.values()).map((letter) => letter.toLowerCase()));
  const multiplies = sentences.some(({ rest }) => vocabulary.sameProduct.test(rest));
  const claims = sentences.flatMap((sentence) => claimsIn(sentence, { unit, letters, multiplies }));
  const [claim] = claims;
  const agree = claims.every(
    ({ kind, value }) => kind === claim.kind && numberIn(value)?.equals(numberIn(claim.value) ?? 0),
  );
  if (agree) for (const { strike } of claims) strike();
  const agreed = agree ? claim : undefined;
  const operation = agreed?.kind ?? (multiplies ? 'product' : 'sum');
  if (operation === 'product') for (const sentence of sentences) sentence.strikeAll(vocabulary.product);
  return { operation, target: agreed && parseTarget(agreed.value, operation) };
}

function takeDemands(sentence: Sentence): Demand[] {
  const { demands, permission, permitted } = vocabulary;
  if (permission.test(sentence.rest)) sentence.strikeAll(permitted);
  return (Object.keys(demands) as Demand['kind'][]).flatMap((kind) => {
    const [match] = sentence.find(demands[kind]);
    sentence.strikeAll(demands[kind]);
    return match ? [{ kind, text: sentence.written() }] : [];
  });
}

/** "Must" announces a condition, in whatever words, unless its clause was understood. */
function unexplainedObligations(sentence: Sentence): RegExpExecArray[] {
  const { obligation, task, clause } = vocabulary;
  return sentence.find(obligation).filter(({ index }) => {
    const [said] = sentence.text.slice(index).split(clause);
    return sentence.rest.startsWith(said, index) && !task.test(said);
  });
}

/** From the first clause that still says something to the last. */
function leftOver(sentence: Sentence): Unused | undefined {
  const {
    condition,
    product,
    extreme,
    question,
    conjunction,
    sum,
    constant,
    everyLine,
    use,
    odd,
    even,
    prime,
  } = vocabulary;
  const { text, rest } = sentence;
  const telling = [/[\d¼-¾⅐-⅞]/, product, extreme, ...(question.test(rest) ? [] : [condition])];
  const places = [
    ...unexplainedObligations(sentence),
    ...telling.flatMap((pattern) => sentence.find(pattern)),
  ].map(({ index }) => index);
  if (places.length === 0) return undefined;

  const joints = sentence.find(`[,;] (?!\\d)|${conjunction.source}`);
  const start = joints.findLast(
    ({ index }) => index < Math.min(...places) && rest.slice(0, index) !== text.slice(0, index),
  );
  const end = joints.find(
    ({ index }) => index > Math.max(...places) && rest.slice(index) !== text.slice(index),
  );
  const from = start ? start.index + start[0].length : rest.search(/\S/);
  const mentions = (...patterns: RegExp[]) =>
    patterns.some((pattern) => pattern.test(text.slice(from, end?.index)));
  const option = mentions(product)
    ? 'product'
    : mentions(sum, constant, everyLine)
      ? 'sum'
      : mentions(use, odd, even, prime)
        ? 'numbers'
        : undefined;
  return { text: sentence.written(from, end?.index), option };
}
