// What a text says of its letters, and what it asks for.

import { combined, constantOf, unknownsIn } from '../../../expression.js';
import { choicesIn } from '../choices.js';
import { type ClauseRule, type Matched, SCENE } from './rule.js';
import { isAddition, means } from './tokens.js';

const ASKING = `${SCENE}|trouble|check|find|numbers|cells|stands|equals|makes|gap|query|use`;
const FORMULAS = '@formula ((and|comma)+ (numbers|of)* @formula)*';

const expressionsIn = ({ marked }: Matched) => marked.flatMap(({ expression }) => expression ?? []);

/** Either with a verb, or as "x + y = ?". */
const asks = ({ has }: Matched) => has('find') || (has('equals', 'is', 'makes') && has('gap', 'query'));

export const ASKING_RULES: Record<string, ClauseRule> = {
  equation: {
    patterns: [
      `(in|with|use|title|check|numbers|blanks|grid|is|of)* @formula|number (numbers|must)* equals|is|makes|stands (makes|to)* @formula|number`,
    ],
    says({ marked, has, isAsking }) {
      const [left, right] = marked.map(({ expression, values }) => expression ?? constantOf(values[0]));
      return has('formula') && !isAsking && { equation: combined(left, -1, right) };
    },
  },
  lettersAddUp: {
    patterns: [
      `(numbers|sum|total|of|task)* @formula and|comma @formula (numbers|sum|total|in|of|grid|must|is|makes|equals|to)+ @number`,
    ],
    says({ marked: [first, second, { values }], tokens, isAsking }) {
      const sum = first.expression && second.expression && combined(first.expression, 1, second.expression);
      return (
        tokens.some(isAddition) && !isAsking && sum && { equation: combined(sum, -1, constantOf(values[0])) }
      );
    },
  },
  substitution: {
    patterns: ['(use|substitute)+ @formula|number in|by|with|use @formula|number substitute?'],
    says({ marked, has }) {
      const [left, right] = marked.map(({ expression, values }) => expression ?? constantOf(values[0]));
      return has('substitute') && has('number') && has('formula') && { equation: combined(left, -1, right) };
    },
  },
  inTermsOf: {
    patterns: [
      `(${ASKING}|blanks)* terms+ (in|of|with|has)* ${FORMULAS} (${ASKING}|blanks)*`,
      `(${ASKING}|blanks)* use|has|with ${FORMULAS} terms|stands+ (${ASKING}|blanks|constant)*`,
    ],
    says: (clause) => ({
      inTermsOf: unknownsIn(expressionsIn(clause)),
      wanted: clause.has('constant') ? ['total'] : [],
    }),
  },
  findLetters: {
    patterns: [`(${ASKING}|sum|blanks)* ${FORMULAS} (${ASKING}|sum)*`],
    says(clause) {
      const expressions = expressionsIn(clause);
      const isAdded = clause.tokens.some(isAddition);
      if (!asks(clause) || (isAdded && expressions.length < 2)) return false;
      return { wanted: isAdded ? [expressions.reduce((a, b) => combined(a, 1, b))] : expressions };
    },
  },
  findCentre: {
    patterns: [`(${ASKING})* centre (${ASKING})*`],
    says: (clause) => asks(clause) && clause.n % 2 === 1 && { wanted: ['centre'] },
  },
  findTotal: {
    patterns: [`(${ASKING}|sum|total|constant|product|lines|everyLine|same|alike|grand|colon)+`],
    says(clause) {
      const { has, tokens } = clause;
      const isNamed = tokens.some(isAddition) || has('constant', 'product') || (has('lines') && has('makes'));
      const isOfParts = tokens.some(
        (token) => means(token, 'numbers', 'cells', 'lines', 'all') && !means(token, 'grid'),
      );
      const isOfLines = has('everyLine', 'constant') || (!isOfParts && !has('grand'));
      // "Find numbers that add up to the same" asks for the square.
      const isTask = has('same') && (has('numbers') || means(tokens[0], 'that'));
      return (
        (asks(clause) || (has('must') && has('constant') && !has('is', 'has', 'same', 'lines'))) &&
        isNamed &&
        isOfLines &&
        !isTask && { wanted: ['total'], operation: has('product') ? 'product' : undefined }
      );
    },
  },
  choices: {
    patterns: ['@choices'],
    says: ({ marked: [choices], written }) => ({ choices: choicesIn(written(choices)) }),
  },
};
