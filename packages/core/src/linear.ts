// Linear equations in exact arithmetic. An equation is an expression that must come to 0.

import type Fraction from 'fraction.js';
import { addTo, combined, constantOf, type Expression, scaled, termOf, unknownsIn } from './expression.js';
import { type Grid, valueAt } from './grid.js';

/** What each line comes to, where that is not given. */
export const LINE_TOTAL = Symbol('line total');

/** A cell, a letter or the line total. */
export type Unknown = number | string | typeof LINE_TOTAL;

export type Equation = Expression<Unknown>;

export const isCell = (unknown: Unknown) => typeof unknown === 'number';

export const isLetter = (unknown: Unknown) => typeof unknown === 'string';

export const equating = (unknown: Unknown, value: Equation) => combined(value, -1, termOf(unknown));

/** An unknown that an equation was solved for, in terms of free unknowns and later pivots. */
interface Pivot {
  readonly unknown: Unknown;
  readonly value: Equation;
}

/** Equations that have been solved, and that agree with each other. */
export type Pivots = readonly Pivot[];

/**
 * Gaussian elimination, going on from earlier pivots. Undefined if the equations contradict each other. Letters stay
 * free where they can, and most of all those that are `kept`.
 */
export function eliminate(
  equations: readonly Equation[],
  earlier: Pivots = [],
  kept: readonly Unknown[] = [],
): Pivots | undefined {
  const pivots = [...earlier];
  for (const equation of equations) {
    const rest = reduced(equation, pivots);
    if (rest.terms.size > 0) pivots.push(pivotOf(rest, kept));
    else if (rest.constant.n !== 0n) return undefined;
  }
  return pivots;
}

/** A coefficient of ±1 keeps whole numbers whole. */
function pivotOf(equation: Equation, kept: readonly Unknown[]): Pivot {
  const terms = [...equation.terms];
  const cells = terms.filter(([unknown]) => isCell(unknown));
  const [unknown, coefficient] =
    cells.find(([, { n, d }]) => n === d) ??
    terms.find(([each]) => !isLetter(each)) ??
    terms.find(([each]) => !kept.includes(each)) ??
    terms[0];
  const others = { ...equation, terms: new Map(terms.filter(([other]) => other !== unknown)) };
  return { unknown, value: scaled(others, coefficient.inverse().neg()) };
}

/** The same expression in terms of the free unknowns alone. */
export function reduced(expression: Equation, pivots: Pivots): Equation {
  const result = { constant: expression.constant, terms: new Map(expression.terms) };
  for (const { unknown, value } of pivots) {
    const coefficient = result.terms.get(unknown);
    if (!coefficient) continue;
    result.terms.delete(unknown);
    addTo(result, coefficient, value);
  }
  return result;
}

/** The value of an unknown, if it is the same in every solution. */
export function forcedValue(unknown: Unknown, pivots: Pivots): Fraction | undefined {
  const { constant, terms } = reduced(termOf(unknown), pivots);
  return terms.size === 0 ? constant : undefined;
}

export function freeAmong(unknowns: readonly Unknown[], pivots: Pivots): Unknown[] {
  const solved = new Set(pivots.map(({ unknown }) => unknown));
  return unknowns.filter((unknown) => !solved.has(unknown));
}

/** The values of all the unknowns, given those of the free ones. */
export function backSubstitute(free: ReadonlyMap<Unknown, Fraction>, pivots: Pivots): Map<Unknown, Fraction> {
  const values = new Map(free);
  for (const { unknown, value } of pivots.toReversed()) {
    let total = value.constant;
    for (const [other, coefficient] of value.terms)
      total = total.add(coefficient.mul(values.get(other) ?? 0));
    values.set(unknown, total);
  }
  return values;
}

/** An equation, and the words that gave it. */
export interface StatedEquation {
  readonly equation: Equation;
  readonly text: string;
}

interface Algebra {
  /** By cell. */
  readonly expressions: ReadonlyMap<number, Expression>;
  readonly equations: readonly StatedEquation[];
}

/** What ties a question's cells and letters together. */
export const tiesOf = ({ expressions, equations }: Algebra): Equation[] => [
  ...[...expressions].map(([cell, expression]) => equating(cell, expression)),
  ...equations.map(({ equation }) => equation),
];

/** The stated equations that are among letters alone, solved. None, if they contradict each other. */
export const givenLetters = ({ equations }: Algebra): Pivots =>
  eliminate(
    equations.map(({ equation }) => equation).filter(({ terms }) => [...terms.keys()].every(isLetter)),
  ) ?? [];

/** That each tied cell holds what it does in this grid, unless it is blank. */
export const cluesIn = (grid: Grid, ties: readonly Equation[]): Equation[] =>
  unknownsIn(ties)
    .filter(isCell)
    .flatMap((cell) => {
      const clue = valueAt(grid, cell);
      return clue ? [equating(cell, constantOf(clue))] : [];
    });

/** What a finished square says of a question's letters. */
export function lettersFrom(grid: Grid, question: Algebra): Equation[] {
  const ties = tiesOf(question);
  return [...cluesIn(grid, ties), ...ties];
}
