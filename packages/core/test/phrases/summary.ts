import { expressionText } from '../../src/expression.js';

/** A short form of a set. */
function setText(numbers) {
  if (typeof numbers === 'string') return numbers;
  const sorted = numbers.toSorted((a, b) => a.compare(b));
  const isRun = sorted.every((value, i) => value.sub(sorted[0]).equals(i));
  return isRun ? `${sorted[0]}..${sorted.at(-1)}` : sorted.map((value) => value.toFraction()).join();
}

/** All that a question was taken to ask, in a few words. */
export function summaryOf(question) {
  const { operation, target, numbers, requirements, demands, equations, wanted, choices, inTermsOf } =
    question;
  const formula = (expression) => expressionText(expression, false).replaceAll(' ', '');
  return [
    (target || operation === 'product') && `${operation} ${target?.value.toFraction() ?? 'shared'}`,
    numbers && `numbers ${setText(numbers)}`,
    question.mayRepeat && 'repeats',
    !question.hasDiagonals && 'no diagonals',
    ...requirements,
    ...new Set(demands.map(({ kind }) => kind)),
    ...equations.map(({ equation }) => `${formula(equation)}=0`),
    ...wanted.map((each) => `find ${typeof each === 'string' ? each : formula(each)}`),
    choices.length > 0 && `${choices.length} choices`,
    inTermsOf.length > 0 && `in ${inTermsOf}`,
  ]
    .filter(Boolean)
    .join('; ');
}
