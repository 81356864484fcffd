// Checking a square whose cells are in letters.

import { bareLetter, combined, compactText, constantOf, isZero, unknownsIn } from '../expression.js';
import { blanksOf, fractionText, type Grid, valueAt, withValues } from '../grid.js';
import {
  type Equation,
  eliminate,
  equating,
  forcedValue,
  givenLetters,
  isLetter,
  reduced,
} from '../linear.js';
import { cellsOf, type Line, linesOf } from '../lines.js';
import { linesAskedBy, type Question } from '../question.js';
import { commonest, range } from '../square.js';

/** With each cell filled whose letters the text gives. */
export function withGivenLetters(question: Question): Grid {
  const given = givenLetters(question);
  const values = [...question.expressions].flatMap(([cell, expression]) => {
    const { constant, terms } = reduced(expression, given);
    return terms.size === 0 ? [[cell, constant] as const] : [];
  });
  return values.length > 0 ? withValues(question.grid, new Map(values)) : question.grid;
}

/** Whether every blank holds algebra. Letters that each stand alone in one cell are only blanks with names. */
export function isAlgebraic({ grid, expressions, operation }: Question): boolean {
  const letters = [...expressions.values()].map(bareLetter);
  const areNames = !letters.includes(undefined) && new Set(letters).size === letters.length;
  return operation === 'sum' && !areNames && blanksOf(grid).length === expressions.size;
}

export interface AlgebraVerdict {
  readonly letters: readonly string[];
  /** For which values of them the square is what was asked. */
  readonly holdsFor: 'all' | 'some' | 'none';
  /** The values that "some" comes to, where they are single. */
  readonly values: Readonly<Record<string, string>>;
  /** Words whose conditions cannot be tested without values. */
  readonly untested: readonly string[];
}

/** Each line's sum as an expression, which proves a square magic for every value at once. */
export function examineAlgebra(question: Question) {
  const { grid, expressions, target, equations, sources, demands } = question;
  const given = givenLetters(question);
  const forms = range(grid.n ** 2).map((cell) =>
    reduced(expressions.get(cell) ?? constantOf(valueAt(grid, cell) ?? 0), given),
  );
  const sumOf = (line: Line) =>
    cellsOf(grid.n, line).reduce<Equation>((sum, cell) => combined(sum, 1, forms[cell]), constantOf(0));
  const letters = unknownsIn(forms).filter(isLetter);
  // In one order of terms, so that equal sums are written alike.
  const text = ({ constant, terms }: Equation) =>
    compactText(
      { constant, terms: new Map([...terms].sort(([a], [b]) => String(a).localeCompare(String(b)))) },
      grid.decimal,
    );

  const sums = linesOf(grid.n).map(sumOf);
  const asked = sums.slice(0, linesAskedBy(question).length);
  const cells =
    eliminate(
      unknownsIn(equations.map(({ equation }) => equation)).flatMap((cell) =>
        typeof cell === 'number' ? [equating(cell, forms[cell])] : [],
      ),
    ) ?? [];
  const conditions = [
    ...asked.map((sum) => combined(sum, -1, target ? constantOf(target.value) : sums[0])),
    ...equations.map(({ equation }) => reduced(reduced(equation, cells), given)),
  ];
  const pivots = eliminate(conditions);
  const values = letters.flatMap((letter) => {
    const value = pivots && forcedValue(letter, pivots);
    return value ? [[letter, fractionText(value, grid.decimal)] as const] : [];
  });
  const untested = [
    ...sources.filter(({ condition }) => condition === 'numbers' || condition === 'requirements'),
    ...demands,
  ];
  const verdict: AlgebraVerdict = {
    letters,
    holdsFor: conditions.every(isZero) ? 'all' : pivots ? 'some' : 'none',
    values: values.length === letters.length ? Object.fromEntries(values) : {},
    untested: [...new Set(untested.map((each) => each.text))],
  };
  const texts = sums.map(text);
  return { verdict, sums: texts, usual: commonest(texts), cells: forms.map(text) };
}
