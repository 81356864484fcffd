// The next cell that a person could find, without any search.

import type Fraction from 'fraction.js';
import { expressionText } from '../expression.js';
import { blanksOf, type FullGrid, fractionText, valueAt } from '../grid.js';
import { eliminate, forcedValue, lettersFrom } from '../linear.js';
import type { Question } from '../question.js';
import { argueCorners, isOfNineNumbers } from './corners.js';
import {
  centreBetween,
  completeLine,
  type Deduction,
  type DeductionFact,
  type DeductionRule,
  deduce,
  oneGap,
  oneGapAt,
  RULES,
} from './deduce.js';
import { findLetters } from './letters.js';
import { compile, type Model } from './model.js';
import { PartialSquare } from './partial-square.js';
import { productWorking } from './product-working.js';
import { Stock } from './stock.js';
import { sumOfSet } from './working.js';

export interface NextStep {
  readonly cell: number;
  readonly value: Fraction;
  /** The last is the one that finds it. */
  readonly facts: readonly DeductionFact[];
}

const never = () => false;

/** `solution` is any one of the question's. A cell among `preferred` is taken if it is the only gap in a line. */
export function nextStep(
  question: Question,
  solution: FullGrid,
  preferred: readonly number[] = [],
): NextStep | undefined {
  const substituted = bySubstitution(question);
  if (substituted) return substituted;
  const model = compile(question);
  const working =
    model.operation === 'sum' ? sumWorking(model, preferred) : productWorking(model, solution).steps;
  const facts: DeductionFact[] = [];
  for (const { cell, value, fact } of working) {
    if (fact.code !== 'product-given') facts.push(fact);
    if (cell !== undefined) return { cell, value, facts };
  }
  return undefined;
}

/** A cell in letters whose values are known by now. */
function bySubstitution(question: Question): NextStep | undefined {
  const { grid, expressions } = question;
  const known = eliminate(lettersFrom(grid, question)) ?? [];
  const text = (value: Fraction) => fractionText(value, grid.decimal);
  for (const [cell, expression] of expressions) {
    const value = grid.cells[cell] === null && forcedValue(cell, known);
    if (!value) continue;
    const letters = [...expression.terms.keys()].flatMap((letter) => {
      const found = forcedValue(letter, known);
      return found ? `${letter} = ${text(found)}` : [];
    });
    const fact = {
      code: 'cell-from-letters',
      // "x = 4, so x = ?" would ask nothing.
      letters: letters.filter((each) => !each.startsWith(`${expressionText(expression, grid.decimal)} =`)),
      expression: expressionText(expression, grid.decimal),
      value: text(value),
    } as const;
    return { cell, value, facts: [fact] };
  }
  return undefined;
}

/** The easiest way first. Only its steps up to the first cell are ever read. */
function* sumWorking(start: Model, preferred: readonly number[]): Generator<Deduction> {
  const { grid, pool, lines } = start;
  const partial = new PartialSquare(grid, start.target, lines);
  const ofSet: DeductionRule = ({ sum }) => (sum ? undefined : sumOfSet(start));
  yield* deduce(partial, [...preferred.map(oneGapAt), oneGap, completeLine, ofSet, centreBetween, ...RULES]);

  const model = { ...start, target: partial.sum };
  const lettered = findLetters(model, never);
  if (lettered && 'model' in lettered) {
    const { steps, model: narrowed } = lettered;
    const cell = blanksOf(grid).find((each) => narrowed.grid.cells[each] !== null);
    const value = cell === undefined ? undefined : valueAt(narrowed.grid, cell);
    if (value) yield* steps.map((step) => (step === steps.at(-1) ? { ...step, cell, value } : step));
  }

  if (isOfNineNumbers(model)) yield* argueCorners(model, never)?.steps ?? [];
  else if (pool) yield* deduce(partial, [new Stock(pool, grid).onlyFit]);
}
