// How a letter's value is written down, as a textbook would.

import type Fraction from 'fraction.js';
import { combined, constantOf, expressionText, scaled, termOf } from '../expression.js';
import { fractionText, valueAt } from '../grid.js';
import { type Equation, eliminate, isLetter, reduced } from '../linear.js';
import { cellsOf, type Line, lineName } from '../lines.js';
import { positionOf, range } from '../square.js';
import { CENTRE, type DeductionFact, FAR_EDGES } from './deduce.js';
import type { Model } from './model.js';

export interface Argument {
  readonly letter: string;
  readonly value: Fraction;
  readonly lines: readonly Line[];
}

interface LetterStep extends Omit<Argument, 'lines'> {
  readonly fact: DeductionFact;
}

/** Each cell as a number or in letters. A plain blank is neither. */
function formsOf({ grid, ties }: Model): (Equation | undefined)[] {
  const inLetters = eliminate(ties) ?? [];
  return range(grid.n ** 2).map((cell) => {
    const clue = valueAt(grid, cell);
    const form = clue ? constantOf(clue) : reduced(termOf(cell), inLetters);
    return [...form.terms.keys()].every(isLetter) ? form : undefined;
  });
}

const totalOf = (forms: readonly Equation[]) => forms.reduce((a, b) => combined(a, 1, b), constantOf(0));

function bracketed(form: Equation, decimal: boolean): string {
  const text = expressionText(form, decimal);
  return text.includes(' ') ? `(${text})` : text;
}

/** Names for the blanks that an equation needs. */
function spareLetter({ letters }: Model, i: number): string {
  const spare = [...'pqrstuvwabcdefghjkmnxyz'].filter(
    (each) => !letters.some((used) => used.toLowerCase() === each),
  );
  return spare[i] ?? `p${i}`;
}

export function linesStep(model: Model, { letter, value, lines }: Argument): LetterStep {
  const { n, decimal } = model.grid;
  const forms = formsOf(model);
  const blanks = [...new Set(lines.flatMap((line) => cellsOf(n, line)))].filter((cell) => !forms[cell]);
  const termsOf = (line: Line) =>
    cellsOf(n, line).map((cell) => forms[cell] ?? termOf(spareLetter(model, blanks.indexOf(cell))));

  const totals = lines.map((line) => totalOf(termsOf(line)));
  const areTwoEnough = totals.length === 2 && combined(totals[0], -1, totals[1]).terms.size === 1;
  const sum = areTwoEnough ? undefined : model.target;
  // The blanks stand on both sides, and cancel.
  const collected = lines.map((line) => totalOf(cellsOf(n, line).flatMap((cell) => forms[cell] ?? [])));
  const sides = sum ? [...collected, constantOf(sum)] : collected;
  const fact = {
    code: 'letter-from-lines',
    blanks: blanks.map((cell, i) => ({ name: spareLetter(model, i), at: positionOf(n, cell) })),
    lines: lines.map((line) => ({
      line: lineName(line),
      terms: termsOf(line).map((form) => bracketed(form, decimal)),
    })),
    sum: sum && fractionText(sum, decimal),
    collected: sides.length === 2 ? sides.map((side) => expressionText(side, decimal)) : [],
    letter,
    value: fractionText(value, decimal),
  } as const;
  return { letter, value, fact };
}

/** In a 3×3, each first cell is the average of the other two. */
const AVERAGES = [...range(CENTRE).map((cell) => [CENTRE, cell, 8 - cell]), ...FAR_EDGES];

/** One of the rules of a 3×3, where it saves an argument over many lines. */
export function trickStep(model: Model): LetterStep | undefined {
  const { grid, lines, target } = model;
  if (grid.n !== 3 || lines.length < 8) return undefined;
  const forms = formsOf(model);
  const text = (form: Equation) => bracketed(form, grid.decimal);
  const centre = forms[CENTRE];
  const fromSum = centre &&
    target && { trick: 'third' as const, times: 3, of: centre, terms: [constantOf(target)] };
  const fromAverages = AVERAGES.flatMap((cells) => {
    const [of, a, b] = cells.map((cell) => forms[cell]);
    const trick = cells[0] === CENTRE ? ('centre' as const) : ('corner' as const);
    return of && a && b ? { trick, times: 2, of, terms: [a, b] } : [];
  });
  for (const { trick, times, of, terms } of [fromSum ?? [], fromAverages].flat()) {
    const rest = combined(scaled(of, times), -1, totalOf(terms));
    const [[letter, coefficient] = [], another] = rest.terms;
    if (another || !coefficient || typeof letter !== 'string') continue;
    const value = rest.constant.div(coefficient).neg();
    const fact = {
      code: 'letter-from-trick',
      trick,
      multiple: `${times} × ${text(of)}`,
      terms: terms.map(text),
      letter,
      value: fractionText(value, grid.decimal),
    } as const;
    return { letter, value, fact };
  }
  return undefined;
}
