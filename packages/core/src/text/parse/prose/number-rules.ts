// What a text says of the numbers to use.

import Fraction from 'fraction.js';
import { commonStep } from '../../../number-set.js';
import { isPrime } from '../../../prime.js';
import type { Demand } from '../../../question.js';
import { KIND } from './phrases.js';
import { type ClauseRule, type Matched, SCENE, type Statement } from './rule.js';
import { type Meaning, means } from './tokens.js';

const ABOUT_NUMBERS = `${SCENE}|use|numbers|cells|blanks|only|from|any|makes`;
const ABOUT_SET = `${ABOUT_NUMBERS}|${KIND}|fractions|once|first|factor|stride|origin|colon|equals`;

const KINDS = {
  odd: ({ n, d }: Fraction) => d === 1n && n % 2n === 1n,
  even: ({ n, d }: Fraction) => d === 1n && n % 2n === 0n,
  prime: ({ s, n, d }: Fraction) => d === 1n && isPrime(s * n),
};

/** How far to look for numbers that fit, such as primes. */
const MOST_TRIES = 20_000;

/** Without an end, `size` numbers. With one, at most twice that, which is enough to tell that it is too many. */
function progression(
  from: Fraction,
  step: Fraction,
  to: Fraction | undefined,
  size: number,
  fits = (_: Fraction) => true,
): Fraction[] {
  const values: Fraction[] = [];
  for (
    let value = from, tries = 0;
    step.n > 0n && tries < MOST_TRIES + size;
    value = value.add(step), tries++
  ) {
    if (to ? values.length === 2 * size || value.sub(to).mul(step).gt(0) : values.length === size)
      return values;
    if (fits(value)) values.push(value);
  }
  return [];
}

/** The numbers that a clause names. Empty if they are not what its other words call them. */
export function setIn(
  { tokens, has, n }: Pick<Matched, 'tokens' | 'has' | 'n'>,
  sum?: Fraction,
): readonly Fraction[] {
  const valuesOf = (meaning: Meaning) => tokens.find((token) => means(token, meaning))?.values ?? [];
  const [[factor], [stride], [origin], [low, high]] = (['factor', 'stride', 'origin', 'range'] as const).map(
    valuesOf,
  );
  const size = n * n;
  const fits = (value: Fraction) =>
    Object.entries(KINDS).every(([kind, test]) => !has(kind as Meaning) || test(value)) &&
    (!factor?.n || value.divisible(factor));
  const step = stride?.abs() ?? factor?.abs() ?? new Fraction(has('odd', 'even') ? 2 : 1);
  const from = (start: Fraction, to?: Fraction) => {
    const first = factor?.n && !stride ? start.div(step).ceil().mul(step) : start;
    const finest = new Fraction(1n, new Fraction(start.d).lcm(to?.d ?? 1n).n);
    return progression(first, stride || factor ? step : finest, to, size, fits);
  };

  if (has('list', 'series')) {
    const [start, gap, end] = valuesOf('series');
    const listed = has('list') ? valuesOf('list') : progression(start, gap, end, size);
    const isAsCalled =
      listed.every(fits) && !origin && (!has('consecutive', 'stride') || commonStep(listed)?.equals(step));
    return isAsCalled ? listed : [];
  }
  if (has('range')) return origin ? [] : low.lt(high) ? from(low, high) : from(high, low);
  if (origin) return from(origin);
  if (has('first')) return valuesOf('count')[0]?.equals(size) ? from(factor ?? new Fraction(1)) : [];
  // "Nine consecutive odd numbers" are known once their sum is.
  const run = sum ? progression(sum.div(n).sub(step.mul(size - 1).div(2)), step, undefined, size) : [];
  return run.every((value) => value.d === 1n && fits(value)) ? run : [];
}

function wishesIn({ has }: Matched): Demand['kind'][] {
  const wishes = { distinct: has('distinct', 'once'), whole: has('whole'), positive: has('positive') };
  return (['distinct', 'whole', 'positive'] as const).filter((kind) => wishes[kind]);
}

function numberSet(clause: Matched): Statement | false {
  const { has, count, isFirst, isAsking, tokens } = clause;
  const named = count('list', 'range', 'series');
  const isRun =
    has('consecutive') ||
    (has('first') && has('count')) ||
    (has('origin') && has('count', 'odd', 'even', 'prime', 'factor', 'stride'));
  const isCalledSet =
    has(
      'use',
      'only',
      'numbers',
      'with',
      'has',
      'factor',
      'odd',
      'even',
      'prime',
      'whole',
      'fractions',
      'once',
    ) ||
    (has('task', 'makes') && has('magic', 'size', 'nineCells') && !has('grids')) ||
    (isFirst &&
      tokens.every((token) =>
        means(token, 'list', 'range', 'series', 'stride', 'comma', 'in', 'distinct', 'filler'),
      ));
  // "The squares of 1 to 9" may be 1, 4, 9 and so on.
  const maySquare = tokens.some(
    (token, i) => means(token, 'grids') && means(tokens[i + 1], 'of', 'range', 'list', 'series'),
  );
  if (
    isAsking ||
    maySquare ||
    has('example') ||
    (has('first') && !has('count')) ||
    named > 1 ||
    !(named === 1 || isRun) ||
    !isCalledSet
  )
    return false;
  return { set: (sum) => setIn(clause, sum), demands: wishesIn(clause) };
}

/** Repeats, fractions and negatives are each forbidden, or allowed as they are anyway. */
function permission(clause: Matched): Statement | false {
  const { has, isAsking } = clause;
  const wishes = wishesIn(clause);
  const things = {
    distinct: has('repeat', 'twice', 'same'),
    whole: has('fractions'),
    'not-negative': has('negative'),
  };
  const forbidden = (Object.keys(things) as (keyof typeof things)[]).filter((kind) => things[kind]);
  if (
    isAsking ||
    (has('not') && has('needless')) ||
    (has('same') && has('twice') && !has('not', 'can', 'needless'))
  )
    return false;
  // "They need not be the same" allows nothing new.
  if (has('same') && !has('repeat', 'twice') && (has('needless', 'all') || !has('use', 'has'))) return false;
  if (has('needless'))
    return (
      wishes.length + forbidden.length > 0 && { mayRepeat: [...wishes, ...forbidden].includes('distinct') }
    );
  if (has('not')) return forbidden.length > 0 && wishes.length === 0 && { demands: forbidden };
  if (forbidden.length === 0)
    return wishes.length > 0
      ? { demands: wishes }
      : has('any') && has('numbers') && { allowsAnyNumbers: true };
  const isAllowed =
    (has('can') && !has('only') && !(has('twice') && has('each'))) || (has('with') && has('repeat'));
  return isAllowed && { mayRepeat: forbidden.includes('distinct') };
}

export const NUMBER_RULES: Record<string, ClauseRule> = {
  blankNumber: {
    patterns: [
      '(use|in|grid|cells|numbers|with)* @number|zeros (stands|is|equals|colon|in|cells|use)+ blanks (cells|blanks|numbers)*',
      '(cells|each|all)* blanks (cells|blanks|numbers|that)* (stands|is|equals|colon|has|with|by|use)+ @number|zeros',
    ],
    says({ marked: [{ values }] }) {
      const [value = new Fraction(0)] = values;
      return (value.equals(0) || value.equals(-1)) && { blankNumber: value.s * value.n };
    },
  },
  numberSet: {
    patterns: [
      `(${ABOUT_SET})* (comma? list|range|series (${ABOUT_SET})*)? (comma (${SCENE}|numbers)* stride|origin|once|factor (${ABOUT_SET})*)* scored?`,
    ],
    says: numberSet,
  },
  permission: {
    patterns: [
      `(${ABOUT_NUMBERS}|distinct|once|whole|positive|repeat|twice|fractions|negative|not|needless|same|and|or|alike)+`,
    ],
    says: permission,
  },
};
