// A puzzle that someone brought, as plain data that can be stored, and any board's puzzle as a question.

import type { Requirement } from '@magic-square/words';
import Fraction from 'fraction.js';
import type { Expression } from '../../expression.js';
import { type Grid, gridFrom } from '../../grid.js';
import type { Unknown } from '../../linear.js';
import { type Demand, type Question, questionAbout } from '../../question.js';

interface StoredExpression<Of> {
  readonly constant: string;
  readonly terms: readonly (readonly [Of, string])[];
}

/** What a square that someone brought must meet, besides its clues and its sum. */
export interface Conditions {
  readonly operation: Question['operation'];
  readonly numbers: 'normal' | 'any' | readonly string[];
  /** The question names no numbers, and 1 to n² can finish it. Hints prefer those, but any right square is accepted. */
  readonly areNumbersAssumed: boolean;
  readonly mayRepeat: boolean;
  readonly hasDiagonals: boolean;
  readonly decimal: boolean;
  readonly requirements: readonly Requirement[];
  readonly demands: readonly Demand['kind'][];
  readonly expressions: readonly (readonly [cell: number, StoredExpression<string>])[];
  readonly equations: readonly { readonly equation: StoredExpression<Unknown>; readonly text: string }[];
  /** Whether the lines may come to something else than they do in `solution`. */
  readonly isTotalFree: boolean;
}

/** Stored as it is: a seed would change its meaning when the generator changes. */
export interface BoardPuzzle {
  /** `_` is a blank. */
  readonly clues: string[][];
  /** If there are several, the one that hints last followed. */
  readonly solution: string[][];
  /** Or the product, if the conditions say so. */
  readonly givenSum: string | null;
  /** Our own puzzles have none: they are of whole numbers, and have one solution. */
  readonly conditions?: Conditions;
  /** Its player writes 2,5. It is still stored as 2.5. */
  readonly hasDecimalComma?: true;
}

const stored = <Of>({ constant, terms }: Expression<Of>): StoredExpression<Of> => ({
  constant: constant.toFraction(),
  terms: [...terms].map(([unknown, coefficient]) => [unknown, coefficient.toFraction()]),
});

const restored = <Of>({ constant, terms }: StoredExpression<Of>): Expression<Of> => ({
  constant: new Fraction(constant),
  terms: new Map(terms.map(([unknown, coefficient]) => [unknown, new Fraction(coefficient)])),
});

export function conditionsOf(
  question: Question,
  rest: Pick<Conditions, 'areNumbersAssumed' | 'isTotalFree'>,
): Conditions {
  const { operation, numbers = 'any', mayRepeat, hasDiagonals, requirements } = question;
  return {
    ...rest,
    operation,
    numbers: typeof numbers === 'object' ? numbers.map((value) => value.toFraction()) : numbers,
    mayRepeat,
    hasDiagonals,
    decimal: question.grid.decimal,
    requirements,
    demands: question.demands.map(({ kind }) => kind),
    expressions: [...question.expressions].map(([cell, expression]) => [cell, stored(expression)]),
    equations: question.equations.map(({ equation, text }) => ({ equation: stored(equation), text })),
  };
}

/** `null` and `_` are blanks. */
export function gridOf({ clues, conditions }: BoardPuzzle, cells: readonly (string | null)[]): Grid {
  const values = cells.map((cell) => (cell === null || cell === '_' ? null : new Fraction(cell)));
  return gridFrom(clues.length, values, conditions?.decimal ?? false);
}

/** The puzzle with these cells filled, by default its clues. */
export function questionOf(
  puzzle: BoardPuzzle,
  cells: readonly (string | null)[] = puzzle.clues.flat(),
): Question {
  const { givenSum, conditions } = puzzle;
  const plain = {
    ...questionAbout(gridOf(puzzle, cells)),
    target: givenSum === null ? undefined : { value: new Fraction(givenSum), written: givenSum },
  };
  if (!conditions) return plain;
  const { operation, numbers, mayRepeat, hasDiagonals, requirements } = conditions;
  return {
    ...plain,
    operation,
    numbers: typeof numbers === 'object' ? numbers.map((value) => new Fraction(value)) : numbers,
    mayRepeat,
    hasDiagonals,
    requirements,
    demands: conditions.demands.map((kind) => ({ kind, text: kind })),
    expressions: new Map(conditions.expressions.map(([cell, expression]) => [cell, restored(expression)])),
    equations: conditions.equations.map(({ equation, text }) => ({ equation: restored(equation), text })),
  };
}
