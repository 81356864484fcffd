import type Fraction from 'fraction.js';
import { Mistake } from '../../errors.js';
import { type Expression, scaled, termOf } from '../../expression.js';
import type { Grid } from '../../grid.js';
import { gridFrom, gridSums, isFull, MAX_GRID_ORDER, valueAt, withBlanks } from '../../grid.js';
import { cellsOf, linesOf } from '../../lines.js';
import { positionOf, range } from '../../square.js';
import { readExpression, UNKNOWN } from './algebra.js';
import { tooLarge } from './limits.js';
import { commaRole, isBlank, readNumber } from './number.js';
import type { Reading } from './readings.js';

/** A square's cells as values. */
export interface Cells {
  readonly grid: Grid;
  /** By cell. These cells are blank in the grid. */
  readonly expressions: ReadonlyMap<number, Expression>;
  /** A sign or a suffix that its numbers shared, such as $ or kg. */
  readonly unit?: string | undefined;
  /** What stood in its margins. */
  readonly totals?: readonly string[] | undefined;
  /** One of them that its line does not add up to. */
  readonly wrongTotal?: string | undefined;
}

export function readCells(rows: Reading, betweenSemicolons: boolean): Cells {
  const n = rows.length;
  if (n > MAX_GRID_ORDER) throw tooLarge();
  const { tokens, unit } = withoutUnit(withPlainBlanks(rows.flat()));
  const place = (cell: number) => positionOf(n, cell);
  const commas = commaRole(tokens, place, betweenSemicolons);
  const expressions = new Map<number, Expression>();
  const known = new Map<string, Expression | undefined>();
  // A phone makes a capital of the first x.
  const spellings = new Map<string, string>();
  const asFirstSpelled = (letter: string) => {
    if (!spellings.has(letter.toLowerCase())) spellings.set(letter.toLowerCase(), letter);
    return spellings.get(letter.toLowerCase()) ?? letter;
  };
  const values = tokens.map((token, cell) => {
    if (UNKNOWN.test(token) && !known.has(token))
      known.set(token, readExpression(token.replace(/\p{L}/gu, asFirstSpelled)));
    const expression = known.get(token);
    if (expression) expressions.set(cell, expression);
    const isMoreThanMark = expression && (spellings.size > 1 || token.length > 1);
    if (isMoreThanMark && expressions.size > MOST_IN_LETTERS)
      throw new Mistake({ code: 'too-large-for-letters', most: LARGEST_IN_ALGEBRA });
    return expression || isBlank(token) ? null : readNumber(token, commas, () => place(cell));
  });
  const decimal = tokens.some((token) => /[.,]\d|\de-/i.test(token));
  return { grid: gridFrom(n, values, decimal), expressions, unit };
}

/** A box in several cells, or a circle in many, is only a blank. */
function withPlainBlanks(tokens: string[]): string[] {
  const marks = Object.entries({ '□': 1, '○': 2 }).filter(
    ([mark, most]) => tokens.includes(mark) && tokens.filter((token) => token === mark).length > most,
  );
  return marks.length === 0
    ? tokens
    : tokens.map((token) => (marks.some(([mark]) => mark === token) ? '_' : token));
}

/** In `8n _ 6n`, n is no unit if the text names it, or if it gives a bare sum that the numbers alone miss. */
export function withUnitAsLetter(
  { grid, expressions, unit = '', totals }: Cells,
  text: string,
  sum: Fraction | undefined,
): Cells | undefined {
  if (!/^[a-z]$/i.test(unit) || grid.n > LARGEST_IN_ALGEBRA) return undefined;
  const isNamed = new RegExp(`(?<![\\p{sc=Latin}'’]|\\d ?)${unit}(?![\\p{sc=Latin}'’]|\\.? ?\\d)`, 'u').test(
    text,
  );
  const sums = gridSums(grid);
  const shown = linesOf(grid.n).flatMap((line, i) =>
    cellsOf(grid.n, line).every((cell) => grid.cells[cell] !== null) ? [sums[i]] : [],
  );
  if (grid.n === 3 && grid.cells[4] !== null) shown.push(3n * grid.cells[4]);
  const mayBeAlgebra = (unit === 'n' || !isFull(grid)) && !new RegExp(`\\d ?${unit}\\b`).test(text);
  const isMissed = sum && shown.length > 0 && !shown.some((each) => sum.mul(grid.denominator).equals(each));
  if (!isNamed && !(mayBeAlgebra && isMissed)) return undefined;
  const terms = range(grid.n ** 2).flatMap((cell) => {
    const value = valueAt(grid, cell);
    return value?.n ? [[cell, scaled(termOf(unit), value)] as const] : [];
  });
  return {
    grid: withBlanks(
      grid,
      terms.map(([cell]) => cell),
    ),
    expressions: new Map([...expressions, ...terms]),
    totals,
  };
}

const LARGEST_IN_ALGEBRA = 30;
/** So many cannot be solved, and a million would take seconds and a gigabyte to find that out. */
const MOST_IN_LETTERS = 100_000;

/** The single letters are the suffixes of programming languages and of measures. Any other is algebra. */
const WITH_UNIT = /^([+-]?)(\p{Sc}?) ?([+-]?[\d.,/]*\d\.?) ?([\p{Sc}%°]|[a-z]{2,3}|[cdfglmnpu])?$/iu;

/** A currency sign may stand on some numbers only. Any other unit must be on all, or it might be a second one. */
function withoutUnit(tokens: string[]): { tokens: string[]; unit?: string } {
  if (!tokens.some((token) => /[\p{Sc}%°]|\d ?[a-z]{1,3}$/iu.test(token))) return { tokens };
  const numbers = tokens.filter((token) => /\d/.test(token)).map((token) => WITH_UNIT.exec(token) ?? []);
  const units = new Set(numbers.map(([, , before = '', , after = '']) => before + after));
  const [unit, another] = [...units].filter(Boolean);
  const isShared = unit && !another && (units.size === 1 || /\p{Sc}/u.test(unit)) && !tokens.includes(unit);
  return isShared ? { tokens: tokens.map((token) => token.replace(WITH_UNIT, '$1$3')), unit } : { tokens };
}
