// Words that no rule accounts for: whether they must be owned up to, and what they may have meant.

import type { Offer } from '../../../question.js';
import { setIn } from './number-rules.js';
import { isAddition, type Meaning, means, type Token } from './tokens.js';

const NUMERIC: readonly Meaning[] = [
  'number',
  'list',
  'range',
  'series',
  'ordinal',
  'factor',
  'stride',
  'origin',
  'choices',
  'index',
  'zeros',
];
const KINDS: readonly Meaning[] = [
  'odd',
  'even',
  'prime',
  'whole',
  'positive',
  'negative',
  'fractions',
  'consecutive',
  'multiples',
  'distinct',
  'once',
  'twice',
  'repeat',
];
const SHAPES: readonly Meaning[] = [
  'other',
  'otherSize',
  'only',
  'needless',
  'ignore',
  'place',
  'first',
  'second',
  'third',
  'centre',
  'product',
  'pandiagonal',
  'associative',
  'semimagic',
  'terms',
  'equals',
];

/** Whether they hold a number, or any word or sign that could be a condition. */
export function isTelling(all: readonly Token[]): boolean {
  const tokens = all.filter((token) => !means(token, 'filler'));
  const has = (...meanings: Meaning[]) => tokens.some((token) => means(token, ...meanings));
  // "One" is seldom a number, and a letter that is also a word is seldom a letter.
  const isPronoun = ({ figures, start, end }: Token) => figures === '1' && end - start === 3;
  const isLetter = (token: Token) =>
    means(token, 'formula') && (!means(token, 'and', 'to', 'or') || token === tokens.at(-1));
  if (tokens.some((token) => isLetter(token) || (means(token, ...NUMERIC) && !isPronoun(token)))) return true;
  if (has(...KINDS, ...SHAPES) || (has('not') && has('same'))) return true;
  if (has('scored', 'numbered', 'title') && has('use', 'lines')) return true;
  const isOfTotals = tokens.some(isAddition) || has('constant');
  const isOfEntries = has('numbers', 'blanks');
  // However it is put, "the lines come to the same" is only the task.
  const isTask =
    tokens.some((token) => means(token, 'same') && !means(token, 'constant')) &&
    (isOfTotals || (has('lines') && !isOfEntries)) &&
    !has('not', 'needless', 'ignore', 'only', 'blanks');
  return (
    !isTask &&
    (isOfTotals ||
      has('row', 'column', 'diagonal', 'everyLine') ||
      (isOfEntries && has('must', 'use', 'not', 'only', 'any', 'same')))
  );
}

/** The option that they nearly state, with the writer's own numbers. */
export function offerIn(tokens: readonly Token[], n: number): Offer | undefined {
  const has = (...meanings: Meaning[]) =>
    tokens.some((token) => means(token, ...meanings) && !means(token, 'filler'));
  const [value, another] = tokens.filter((token) => means(token, 'points', ...NUMERIC));
  if (!value || another || has('not', 'other', 'otherSize', 'place', 'centre', 'report', 'only', 'formula'))
    return undefined;
  if (means(value, 'number', 'scored')) {
    const isTotal = has('sum', 'total', 'grand', 'constant', 'product', 'everyLine') && !has('blanks');
    return isTotal
      ? { option: has('product') ? 'product' : 'sum', value: value.figures ?? `${value.values[0]}` }
      : undefined;
  }
  const set = has('list', 'range', 'series') ? setIn({ tokens, has, n }) : [];
  const texts = set.map((each) => each.toFraction());
  const isRun = set.every((each, i) => each.d === 1n && each.sub(set[0]).equals(i));
  return set.length === n * n
    ? { option: 'numbers', value: isRun ? `${texts[0]}..${texts.at(-1)}` : texts.join() }
    : undefined;
}
