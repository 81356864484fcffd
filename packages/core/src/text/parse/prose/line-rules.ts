// What a text says of the lines: their sum or product, the diagonals, and the patterns beyond them.

import { combined, constantOf, termOf } from '../../../expression.js';
import type { Equation } from '../../../linear.js';
import { REQUIREMENTS } from '../../../patterns.js';
import { range } from '../../../square.js';
import { type ClauseRule, type Matched, SCENE, type Statement } from './rule.js';
import { isAddition, means, type Token } from './tokens.js';

const TOTAL = 'sum|total|grand|constant|product';
export const ABOUT_LINES = `${SCENE}|${TOTAL}|lines|everyLine|makes|same|numbers|cells|alike|equals|use|check`;
const LEAD = `(${ABOUT_LINES}|comma|colon|and|plus)*`;
const TAIL =
  '(in|lines|everyLine|grid|size|all|everyGrid|which|title|alike|must|use|scored|numbered|by|sum|plus|product|each|task)*';

const isRowsAndColumns = (token: Token) =>
  means(token, 'row') && means(token, 'column') && !means(token, 'diagonal', 'line');

/** Whether the clause surely speaks of each line, and not of one, of some or of several together. */
function isOfEachLine({ tokens, has }: Matched): boolean {
  if (has('everyLine') || (has('alike') && has('lines', 'lineful')) || (has('lineful') && has('must')))
    return true;
  // "The rows add up to 18" is, but "the sum of the rows is 18" may not be.
  const lines = tokens.findIndex((token) => means(token, 'plural') && means(token, 'row', 'column', 'line'));
  return (
    lines >= 0 &&
    !has('grand') &&
    !tokens.slice(0, lines).some((token) => means(token, 'sum', 'total', 'product'))
  );
}

/** "The sum is 18" names no lines. It holds if it names nothing else that could be added up. */
function isBareTotal({ tokens, has }: Matched, link: Token): boolean {
  const at = tokens.findIndex((token) => means(token, 'sum', 'total', 'product'));
  const namesParts = tokens.some(
    (token, i) =>
      means(token, 'lines', 'numbers', 'cells', 'all', 'grand', 'plus') &&
      !(means(token, 'grid', 'magic', 'everyGrid') && (i < at || means(token, 'magic'))),
  );
  const isLoneTotal =
    has('total') &&
    !has('is', 'must', 'makes', 'equals', 'of', 'to', 'with', 'has', 'task') &&
    means(link, 'colon', 'total');
  return (
    at >= 0 &&
    !namesParts &&
    !isLoneTotal &&
    !(
      means(tokens[at + 1], 'of') &&
      tokens.slice(at).some((token) => means(token, 'grid') && !means(token, 'magic'))
    )
  );
}

function lineValue(clause: Matched): Statement | false {
  const { tokens, marked, has, n } = clause;
  const [link, value] = marked.length > 1 ? marked : [marked[0], marked[0]];
  const before = tokens[tokens.indexOf(value) - 1];
  const limited = tokens.find((token) => means(token, 'lines') && means(token, 'only'));
  if (clause.isAsking || has('example') || means(before, 'other') || (limited && !isRowsAndColumns(limited)))
    return false;

  const isNamed = has('sum', 'total', 'grand', 'constant', 'product');
  // "Each row is 18" needs no more, but "the number in each row is 5" is another matter.
  const isPlain =
    !has('numbers', 'cells', 'plus') &&
    (has('row', 'column', 'line') || !has('diagonal')) &&
    (means(link, 'makes', 'must') ||
      tokens.slice(0, tokens.indexOf(value)).some((token) => means(token, 'everyLine')));
  const isOfLines = isOfEachLine(clause) && (isNamed || isPlain || has('plus'));
  // "The digits of the magic total" are not the total.
  const isConstant = has('constant') && !has('lines') && (!has('numbers') || has('use', 'task'));
  if (!isOfLines && !isConstant && !isBareTotal(clause, link)) return false;

  const adds = tokens.some(isAddition);
  if (adds && has('product')) return false;
  const statement = {
    operation: has('product') ? ('product' as const) : adds ? ('sum' as const) : undefined,
    isBare: !isOfLines && !isConstant,
    skipsDiagonals: limited !== undefined,
  };
  if (!value.expression)
    return { ...statement, target: { value: value.values[0], written: value.figures ?? '' } };
  const firstRow = range(n).reduce<Equation>((sum, cell) => combined(sum, 1, termOf(cell)), constantOf(0));
  return !has('product') && { ...statement, equation: combined(firstRow, -1, value.expression) };
}

export const LINE_RULES: Record<string, ClauseRule> = {
  lineValue: {
    patterns: [
      `${LEAD} @is|makes|equals|colon|${TOTAL} all? @number|formula ${TAIL}`,
      `${LEAD} @makes|same|${TOTAL} (of|to|comma) @number|formula ${TAIL}`,
      `${LEAD} @is of @number ${TAIL}`,
      `${LEAD} @same numbers? comma? @number ${TAIL}`,
      `(${SCENE})* @must|makes @number in? everyLine ${TAIL}`,
      `(${SCENE}|use)* @number is|with (${SCENE}|lines|everyLine)* ${TOTAL} (${SCENE}|lines|everyLine)*`,
    ],
    says: lineValue,
  },
  sharedProduct: {
    patterns: [`(not (sum|plus)+ comma?)? (${ABOUT_LINES})* product (${ABOUT_LINES})* (not (sum|plus|of)+)?`],
    says: ({ has, isAsking, tokens }) =>
      !isAsking &&
      has('same', 'grid', 'constant', 'must', 'not', 'use') &&
      (has('not') || !tokens.some(isAddition)) && {
        operation: 'product',
      },
  },
  requirement: {
    patterns: [`(${ABOUT_LINES}|pandiagonal|associative|semimagic|and|comma)+`],
    says: ({ has, isAsking }) =>
      has('pandiagonal', 'associative', 'semimagic') &&
      !isAsking && {
        requirements: REQUIREMENTS.filter((each) => has(each)),
        skipsDiagonals: has('semimagic'),
      },
  },
  withoutDiagonals: {
    patterns: [`(${ABOUT_LINES}|not|needless|ignore|only)+ number?`],
    says({ tokens, has, count, isAsking }) {
      const [lines, others] = tokens.filter((token) => means(token, 'lines'));
      const denials = count('not', 'needless', 'ignore');
      if (!lines || others || isAsking || (has('number') && !has('needless'))) return false;
      if (isRowsAndColumns(lines)) return denials === 0 && has('only') && { skipsDiagonals: true };
      // "The diagonals must not have the same sum" asks for more than that they be left out.
      const forbids =
        has('not') && has('sum', 'total', 'same', 'makes', 'must', 'numbers', 'cells', 'constant', 'product');
      const isDiagonals = means(lines, 'diagonal') && !means(lines, 'row', 'column', 'line', 'only');
      return isDiagonals && denials === 1 && !forbids && { skipsDiagonals: true };
    },
  },
};
