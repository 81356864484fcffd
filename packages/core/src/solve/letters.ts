import Fraction from 'fraction.js';
import { Mistake } from '../errors.js';
import type { Expression } from '../expression.js';
import { bareLetter, combined, constantOf, expressionText, substituted, termOf } from '../expression.js';
import type { FullGrid, Grid } from '../grid.js';
import { fractionText } from '../grid.js';
import type { Attempt } from './attempt.js';
import { impossible, searched } from './attempt.js';
import type { Deduction } from './deduce.js';
import { forcedValue, reduce } from './equations.js';
import { LetterSystem, namesIn } from './letter-system.js';
import { PartialSquare } from './partial-square.js';

type Expressions = ReadonlyMap<number, Expression>;

/** Letters keep every blank in the equations, which grow with the cube of the order. */
const LARGEST_ORDER = 30;

/** How to go on once no letter ties two cells together. */
export interface Continuation {
  readonly sum: Fraction | undefined;
  /** The numbers that a cell may hold. Any at all, without it. */
  readonly candidates?: () => readonly Fraction[];
  solve(grid: Grid): Attempt;
  outOfTime(): boolean;
}

/** Finds each letter that ties cells together, puts it in, and hands the rest on. */
export function solveWithLetters(start: Grid, expressions: Expressions, next: Continuation): Attempt {
  const { grid, ties } = settled(start, expressions);
  if (ties.size === 0) return next.solve(grid);
  if (grid.n > LARGEST_ORDER) throw new Mistake({ code: 'too-large-for-letters', most: LARGEST_ORDER });
  if (next.outOfTime()) return { status: 'gave-up', steps: [] };

  const system = new LetterSystem(grid, ties, next.sum);
  const pivots = reduce(system.equations(), next.outOfTime);
  if (pivots === 'gave-up') return { status: pivots, steps: [] };
  if (pivots === 'impossible') return impossible({ code: 'equations-disagree' });
  const step = system.firstStep(pivots);
  if (step) {
    const rest = solveWithLetters(grid, withValue(expressions, step.letter, constantOf(step.value)), next);
    return { ...rest, steps: [step, ...rest.steps] };
  }

  // The lines leave a letter open, so its cell tries each number that it may hold.
  const [[, expression]] = ties;
  const [[letter, coefficient]] = expression.terms;
  const trying = (value: Fraction) => {
    const solvedFor = combined(
      termOf(letter),
      coefficient.inverse(),
      combined(constantOf(value), -1, expression),
    );
    return solveWithLetters(grid, withValue(expressions, letter, solvedFor), next);
  };
  if (!next.candidates) {
    const chosen = trying(expression.constant.add(coefficient.mul(1 + ties.size)));
    return chosen.grid ? { status: 'multiple', grid: chosen.grid, steps: [], rest: 'choice' } : chosen;
  }
  const solutions: FullGrid[] = [];
  let exhausted = true;
  for (const value of next.candidates()) {
    const { grid: solution, status } = trying(value);
    if (solution) solutions.push(...Array(status === 'multiple' ? 2 : 1).fill(solution));
    exhausted &&= status !== 'solved' && status !== 'gave-up';
    if (solutions.length > 1 || status === 'gave-up') break;
  }
  const status = searched({ solutions, exhausted });
  if (status === 'impossible') return impossible({ code: 'search-exhausted' });
  return { status, steps: [], ...(solutions[0] && { grid: solutions[0], rest: 'search' }) };
}

const withValue = (expressions: Expressions, letter: string, value: Expression) =>
  new Map([...expressions].map(([cell, expression]) => [cell, substituted(expression, letter, value)]));

/** Puts in what has become a number. A cell with a letter all of its own can be anything, so it is a plain blank. */
export function settled(grid: Grid, expressions: Expressions): { grid: Grid; ties: Expressions } {
  if (expressions.size === 0) return { grid, ties: expressions };
  const uses = new Map<string, number>();
  for (const { terms } of expressions.values())
    for (const letter of terms.keys()) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const isTie = ({ terms }: Expression) =>
    terms.size > 0 && [...terms.keys()].every((letter) => uses.get(letter) !== 1);
  const numbers = [...expressions]
    .filter(([, { terms }]) => terms.size === 0)
    .map(([cell, { constant }]) => [cell, constant] as const);
  return {
    grid: new PartialSquare(grid, undefined).toGrid(new Map(numbers)),
    ties: new Map([...expressions].filter(([, expression]) => isTie(expression))),
  };
}

/** The letters' values in a finished square, and the working for each that stands alone in an expression. */
export function lettersIn(
  solution: FullGrid,
  expressions: Expressions,
): { letters: Record<string, string>; steps: Deduction[] } {
  const names = namesIn(expressions);
  const text = (value: Fraction) => fractionText(value, solution.decimal);
  const valueAt = (cell: number) => new Fraction(solution.cells[cell], solution.denominator);
  const equations = [...expressions].map(([cell, { constant, terms }]) => ({
    terms: new Map([...terms].map(([letter, coefficient]) => [names.indexOf(letter), coefficient])),
    constant: valueAt(cell).sub(constant),
  }));
  const pivots = reduce(equations, () => false);
  if (!Array.isArray(pivots)) throw new Error('A solution does not fit its own letters');

  const letters: Record<string, string> = {};
  const steps: Deduction[] = [];
  for (const [i, letter] of names.entries()) {
    const value = forcedValue(pivots, i);
    if (!value) continue;
    letters[letter] = text(value);
    const [[cell, expression], another] = [...expressions].filter(([, { terms }]) => terms.has(letter));
    if (another || bareLetter(expression)) continue;
    const equation = { expression: expressionText(expression, solution.decimal), holds: text(valueAt(cell)) };
    steps.push({ value, fact: { code: 'letter-from-cell', ...equation, letter, value: text(value) } });
  }
  return { letters, steps };
}
