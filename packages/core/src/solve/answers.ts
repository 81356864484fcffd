// What a question asks to be found. A value is the answer only if every solution has it.

import { lineTotalOf } from '../check/products.js';
import { constantOf, type Expression, expressionText, termOf } from '../expression.js';
import { type FullGrid, valueAt } from '../grid.js';
import {
  type Equation,
  eliminate,
  equating,
  isLetter,
  LINE_TOTAL,
  lettersFrom,
  type Pivots,
  reduced,
  tiesOf,
} from '../linear.js';
import type { Question, Wanted } from '../question.js';
import { listOf } from './count.js';
import { equationsOf, LARGEST_ELIMINATED, type Model } from './model.js';
import type { Result } from './result.js';

export interface Answer {
  readonly wanted: Wanted;
  /** In the solution that is shown. It may be in terms of letters. */
  readonly value: string;
  /** Whether all solutions are known to agree on it. */
  readonly isCertain: boolean;
  /** The letter of the multiple choice that has that value. */
  readonly choice: string | undefined;
}

export interface Solved extends Result {
  readonly question: Question;
  readonly model: Model;
  readonly grid: FullGrid;
}

/** A few seconds' listing, after which the solutions are not known to agree. */
const MOST_LISTED = 20_000;

const formulaOf = (wanted: Wanted, n: number): Equation =>
  wanted === 'total' ? termOf(LINE_TOTAL) : wanted === 'centre' ? termOf((n * n - 1) / 2) : wanted;

/** All that the lines and the working say, with every letter kept. The letters that were asked for stay free. */
export function knownPivots({ question, model, steps }: Solved): Pivots {
  const { n } = model.grid;
  const ties = tiesOf(question);
  const choice = steps.findIndex(({ isChoice }) => isChoice);
  const forced = choice < 0 ? steps : steps.slice(0, choice);
  const stated =
    model.target ??
    model.pool?.target ??
    steps.find(({ cell, fact }) => cell === undefined && !('letter' in fact))?.value;
  const equations = [
    ...(stated ? [equating(LINE_TOTAL, constantOf(stated))] : []),
    ...forced.flatMap(({ cell, value }) => (cell === undefined ? [] : [equating(cell, constantOf(value))])),
    ...(n > LARGEST_ELIMINATED ? [] : equationsOf({ ...model, target: stated, ties })),
  ];
  return eliminate(equations, [], question.inTermsOf) ?? [];
}

export function answersIn(solved: Solved, isInLetters: boolean, outOfTime: () => boolean): Answer[] {
  const { question, model, grid } = solved;
  const pivots = question.wanted.length > 0 ? knownPivots(solved) : [];
  // Text that was ignored may overturn whatever rests on our assuming 1 to n².
  const isGuesswork = question.unused.length > 0 && model.pool !== undefined && !question.numbers;
  const sure = isGuesswork
    ? knownPivots({ ...solved, model: { ...model, pool: undefined }, steps: [] })
    : undefined;
  return question.wanted.map((wanted) => {
    const formula = formulaOf(wanted, grid.n);
    const valueIn = (solution: FullGrid) => evaluated(formula, solution, question);
    const clue = wanted === 'centre' && valueAt(model.grid, (grid.n * grid.n - 1) / 2);
    const general = clue ? constantOf(clue) : reduced(formula, pivots);
    const isForced = [...general.terms.keys()].every((unknown) => isInLetters && isLetter(unknown));
    const value = isForced ? general : valueIn(grid);
    const text = (each: Expression<unknown>) => expressionText(each, grid.decimal);
    const agrees = (other: FullGrid) => text(valueIn(other)) === text(value);
    const isNumber = value.terms.size === 0;
    // A value in letters is an answer only if it says something, and no ignored text could fix those letters.
    const isRestated = typeof wanted === 'object' && text(value) === text(wanted);
    const saysSomething = isNumber || (question.unused.length === 0 && !isRestated);
    const isSure = !sure || Boolean(clue) || reduced(formula, sure).terms.size === 0;
    const isCertain =
      saysSomething && isSure && (isForced || (isNumber && allAgree(solved, agrees, outOfTime)));
    const choice = question.choices.find(
      (each) => isCertain && isNumber && each.value.equals(value.constant),
    );
    return { wanted, value: text(value), isCertain, choice: choice?.letter };
  });
}

function evaluated(formula: Equation, solution: FullGrid, question: Question): Equation {
  const centre = (solution.n ** 2 - 1) / 2;
  const known = [
    equating(LINE_TOTAL, constantOf(lineTotalOf(solution, question.operation))),
    ...(Number.isInteger(centre) ? [equating(centre, constantOf(valueAt(solution, centre)))] : []),
    ...lettersFrom(solution, question),
  ];
  return reduced(formula, eliminate(known) ?? []);
}

function allAgree(
  solved: Solved,
  agrees: (solution: FullGrid) => boolean,
  outOfTime: () => boolean,
): boolean {
  if (solved.status === 'unique') return true;
  const listing = listOf(solved.model, solved);
  for (let listed = 0; listed < MOST_LISTED && !outOfTime(); listed++) {
    const step = listing.next();
    if (step.done) return step.value;
    if (step.value && !agrees(step.value)) break;
  }
  return false;
}
