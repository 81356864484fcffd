// Clauses that hold a number or a telling word, and still add nothing to the question.

import { ABOUT_LINES } from './line-rules.js';
import { type ClauseRule, SCENE } from './rule.js';
import { isAddition } from './tokens.js';

export const HARMLESS_RULES: Record<string, ClauseRule> = {
  /** The task itself, with titles and marks: "Question 2: make every line add up to the same." */
  restatement: {
    patterns: [
      `(${ABOUT_LINES}|blanks|find|trouble|aside|numbered|scored|caption|label|colon|plus|order|stands|ellipsis)+`,
    ],
    says({ tokens, has }) {
      const isOfLines = has('lines', 'everyLine');
      // "Each row is worth 2 marks" is harmless, but "each row adds up to 18 marks" may not be.
      const hasFigure = has('title', 'numbered', 'scored');
      const isCondition =
        has('sum', 'constant') || (has('use') && has('numbers'))
          ? !has('same')
          : isOfLines && (!has('worth') || has('points'));
      if (has('product') || (isOfLines && has('only')) || (hasFigure && isCondition)) return false;
      // "The blanks add up", "find the sum of the diagonals" and "the numbers are the same" are not the task.
      if (tokens.some(isAddition))
        return (
          (has('same') || (!has('find') && (isOfLines || has('constant') || !has('numbers', 'blanks')))) && {}
        );
      const isOfEntries = has('numbers', 'blanks') && !has('makes');
      return !(isOfEntries && (has('same') || (isOfLines && !has('task', 'check', 'find', 'lineful')))) && {};
    },
  },
  /** "Negative numbers" or "Adding decimals", as the heading of a lesson. */
  topic: {
    patterns: [
      '(grid|task|label|with|sum|plus|and|numbers)* negative|fractions (numbers|grid|task|label|and|negative|fractions)*',
    ],
    says: () => ({}),
  },
  /** "Two have been done for you." */
  clueCount: {
    patterns: ['@number|count (of|numbers|cells)* (has|is|use|task|in|grid)+'],
    says: ({ marked: [count], n, blanks }) => count.values[0].equals(n * n - blanks) && {},
  },
  /** "I only want a hint." */
  hintRequest: {
    patterns: ['(only|must|can|task|makes|find|has|hint)+'],
    says: ({ has }) => has('hint') && {},
  },
  /** "I only have two boxes left." */
  blankCount: {
    patterns: ['(only|has|makes|is|find|task|blanks|cells|numbers|of|@number|@count)+'],
    says: ({ marked, blanks, has }) =>
      has('blanks') &&
      has('only', 'has') &&
      !has('numbers', 'is') &&
      marked.every(({ values }) => values[0].equals(blanks)) &&
      {},
  },
  /** "Find the missing fractions", of a square that has some. */
  findFractions: {
    patterns: [`(${SCENE}|find|use|blanks|cells|numbers|fractions)+`],
    says: ({ has, isWhole }) => has('fractions') && has('blanks') && !isWhole && {},
  },
  /** The finished square shows it. */
  findCell: {
    patterns: [`find (${SCENE}|numbers|cells|blanks|place|centre|index|dash|stands)+`],
    says: () => ({}),
  },
  lettersAreNumbers: {
    patterns: [
      '(blanks|cells|in|grid)* formula ((and|comma)+ formula)* (is|stands)+ (blanks|numbers|cells)+',
      '(blanks|cells|numbers)+ (is|stands|with|by)* stands (with|by)? formula',
    ],
    says: () => ({}),
  },
  /** A column that is written as a row is not passed over. */
  indexes: {
    patterns: ['(index|comma)+ colon?'],
    says: ({ has, count }) => has('index') && count('column') !== 1 && {},
  },
  /** As a program asks for the order, or as a judge's input gives it. */
  order: {
    patterns: ['(prompt .*)? @number'],
    says: ({ marked: [order], n, has, isFirst }) =>
      order.values[0].equals(n) &&
      (isFirst || has('prompt')) &&
      !has('sum', 'total', 'constant', 'product') &&
      {},
  },
};
