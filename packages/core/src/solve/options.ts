// An option wins over the text, and a disagreement is noted.

import { Mistake } from '../errors.js';
import { areNormal, keyOfSet, lineSumOf } from '../number-set.js';
import { REQUIREMENTS } from '../patterns.js';
import type { Note, Option, Question } from '../question.js';
import { listsDecimal, parseTarget } from '../text/parse/number.js';
import { parseNumbers, parseRequirements } from '../text/parse/prose/options.js';
import { inFigures } from '../text/parse/spoken.js';

export const READINGS = ['normal', 'any'] as const;

export interface SolveOptions {
  /** The line sum, as a number or as a person would type it. */
  readonly sum?: string | number | undefined;
  /** The line product, or `true` when the lines share one that is not known. */
  readonly product?: string | number | true | undefined;
  /**
   * `normal` uses 1 to n² once each, `any` allows every rational, and a list or range such as `5,17,29` or `-7..8`
   * uses those once each. By default: normal if it can be, else any.
   */
  readonly numbers?: string | undefined;
  /** `pandiagonal`, `associative`, or both, with a comma between them. */
  readonly require?: string | undefined;
  /** Also counts the solutions. */
  readonly count?: boolean | undefined;
  /** Polled during long work. Once it returns true the solver stops, and says that it gave up. */
  readonly outOfTime?: () => boolean;
}

export function withOptions(stated: Question, options: SolveOptions): Question {
  const edits = [
    withTarget,
    withNotation,
    withNumbers,
    withOneSum,
    withRequirements,
    withoutOverruledSources,
    withoutOffersTaken,
  ];
  return edits.reduce((question, edit) => edit(question, options), stated);
}

const noting = (question: Question, note: Note): Question => ({
  ...question,
  overruled: [...question.overruled, note],
});

const optionWins = (option: Option, stated: Option) => ({ code: 'option-wins', option, stated }) as const;

function withTarget(stated: Question, { sum, product }: SolveOptions): Question {
  if (sum !== undefined && product !== undefined) throw new Mistake({ code: 'sum-and-product' });
  const given = sum ?? product;
  if (given === undefined) return stated;
  const operation = sum === undefined ? 'product' : 'sum';
  const target = given === true ? undefined : parseTarget(inFigures(`${given}`), operation);
  const question: Question = { ...stated, operation, target };

  if (operation !== stated.operation) {
    const textWasSilent = stated.operation === 'sum' && !stated.target;
    return textWasSilent ? question : noting(question, optionWins(operation, stated.operation));
  }
  if (!target) return stated;
  if (!stated.target || target.value.equals(stated.target.value)) return question;
  return noting(question, { code: 'sum-overruled', stated: stated.target.written, given: target.written });
}

/** Whoever writes a decimal is answered in decimals. */
function withNotation(question: Question, { numbers = '' }: SolveOptions): Question {
  const decimal = /\d[.,]\d/.test(question.target?.written ?? '') || listsDecimal(numbers);
  return decimal ? { ...question, grid: { ...question.grid, decimal } } : question;
}

function withNumbers(question: Question, { numbers: text }: SolveOptions): Question {
  const byName = (numbers: Question['numbers']) =>
    typeof numbers === 'object' && question.operation === 'sum' && !question.mayRepeat && areNormal(numbers)
      ? 'normal'
      : numbers;
  const stated = byName(question.numbers);
  if (text === undefined) return { ...question, numbers: stated };

  const numbers = byName(parseNumbers(text, question.grid, question.mayRepeat));
  // `normal` uses each number once.
  const mayRepeat = question.mayRepeat && numbers !== 'normal';
  const chosen = { ...question, numbers, mayRepeat };
  const isOtherSet = stated && stated !== 'any' && keyOf(stated) !== keyOf(numbers);
  return isOtherSet || mayRepeat !== question.mayRepeat
    ? noting(chosen, optionWins('numbers', 'numbers'))
    : chosen;
}

const keyOf = (numbers: Question['numbers']) => (typeof numbers === 'object' ? keyOfSet(numbers) : numbers);

/** A set fixes the sum. If they disagree and come from the same place, both stand and the square is impossible. */
function withOneSum(question: Question, options: SolveOptions): Question {
  const { operation, target } = question;
  const sumOfSet = operation === 'sum' && !question.mayRepeat && lineSumOf(question.grid.n, question.numbers);
  if (!target || !sumOfSet || sumOfSet.equals(target.value)) return question;
  if (options.sum !== undefined && options.numbers === undefined)
    return noting({ ...question, numbers: undefined }, optionWins('sum', 'numbers'));
  if (options.numbers !== undefined && options.sum === undefined)
    return noting({ ...question, target: undefined }, optionWins('numbers', 'sum'));
  return question;
}

function withRequirements(question: Question, { require: text }: SolveOptions): Question {
  const asked = [...question.requirements, ...(text === undefined ? [] : parseRequirements(text))];
  return { ...question, requirements: REQUIREMENTS.filter((each) => asked.includes(each)) };
}

function withoutOverruledSources(question: Question, { sum, product, numbers }: SolveOptions): Question {
  const standing = {
    operation: question.operation === 'product' && product === undefined,
    target: question.target && sum === undefined && (product === undefined || product === true),
    numbers: question.numbers && numbers === undefined,
    requirements: true,
    equations: true,
  };
  return { ...question, sources: question.sources.filter(({ condition }) => standing[condition]) };
}

/** Text is no longer ignored once an option says what it was thought to mean. */
function withoutOffersTaken(question: Question, options: SolveOptions): Question {
  return {
    ...question,
    unused: question.unused.filter(({ offer }) => !offer || options[offer.option] !== offer.value),
  };
}
