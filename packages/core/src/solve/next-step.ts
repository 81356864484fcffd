// The next cell that a person could find, without any search.

import type Fraction from 'fraction.js';
import { constantOf, type Expression, expressionText, unknownsIn } from '../expression.js';
import { blanksOf, cellText, type FullGrid, fractionText, valueAt } from '../grid.js';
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

/** A cell in letters that follows from the stated equations and the cells in letters that are filled. */
function bySubstitution(question: Question): NextStep | undefined {
  const { grid, expressions, equations } = question;
  const pivots = eliminate(lettersFrom(grid, question)) ?? [];
  const written = (expression: Expression<unknown>) => expressionText(expression, grid.decimal);
  const filled = [...expressions].filter(([cell]) => grid.cells[cell] !== null);
  const known = [
    ...equations.map(({ equation }) => equationText(equation, grid.decimal)),
    ...filled.map(([cell, expression]) => `${written(expression)} = ${cellText(grid, cell)}`),
  ];
  for (const [cell, expression] of expressions) {
    const value = grid.cells[cell] === null && forcedValue(cell, pivots);
    if (!value) continue;
    const fact = {
      code: 'cell-from-letters',
      known: known.slice(0, unknownsIn(expressions.values()).length + 1),
      expression: written(expression),
      value: fractionText(value, grid.decimal),
    } as const;
    return { cell, value, facts: [fact] };
  }
  return undefined;
}

const equationText = ({ constant, terms }: Expression<unknown>, decimal: boolean) =>
  `${expressionText({ ...constantOf(0), terms }, decimal)} = ${fractionText(constant.neg(), decimal)}`;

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
