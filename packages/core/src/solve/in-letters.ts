import { lineTotalOf } from '../check/products.js';
import { combined, compactText, constantOf, isZero, termOf, unknownsIn } from '../expression.js';
import { valueAt } from '../grid.js';
import { type Equation, eliminate, equating, isLetter, LINE_TOTAL, type Pivots, reduced } from '../linear.js';
import { cellsOf, type Line } from '../lines.js';
import { chunkRows, range } from '../square.js';
import { knownPivots, type Solved } from './answers.js';
import { LARGEST_ELIMINATED } from './model.js';

/** A solution with its free letters left in. */
export interface InLetters {
  readonly rows: string[][];
  readonly sum: string;
  readonly free: readonly string[];
  /** Whether some blanks were open even so, and were chosen. */
  readonly hasChoices: boolean;
}

/** Undefined if the square depends on no letter. */
export function inLettersOf(solved: Solved): InLetters | undefined {
  const { model, grid, question } = solved;
  if (
    model.pool ||
    model.operation === 'product' ||
    question.expressions.size === 0 ||
    grid.n > LARGEST_ELIMINATED
  )
    return undefined;
  const known = knownPivots(solved);
  const formOf = (unknown: number | typeof LINE_TOTAL, pivots: Pivots) => {
    const clue = typeof unknown === 'number' && valueAt(model.grid, unknown);
    return clue ? constantOf(clue) : reduced(termOf(unknown), pivots);
  };
  const cells = range(grid.n ** 2);
  const unknowns = unknownsIn(cells.map((cell) => formOf(cell, known)));
  const free = unknowns.filter(isLetter);
  if (free.length === 0) return undefined;

  const choices = unknowns.flatMap((unknown) =>
    isLetter(unknown)
      ? []
      : [
          equating(
            unknown,
            constantOf(typeof unknown === 'number' ? valueAt(grid, unknown) : lineTotalOf(grid, 'sum')),
          ),
        ],
  );
  const pivots = eliminate(choices, known) ?? [];
  const forms = cells.map((cell) => formOf(cell, pivots));
  const sum = formOf(LINE_TOTAL, pivots);
  // The gate before it is handed out. Failing it is our bug, never the user's.
  const misses = (line: Line) =>
    cellsOf(grid.n, line).reduce((rest, cell) => combined(rest, -1, forms[cell]), sum);
  if (!model.lines.map(misses).every(isZero)) throw new Error('A solution in letters is not magic');
  const text = (form: Equation) => compactText(form, grid.decimal);
  return {
    rows: chunkRows(grid.n, (cell) => text(forms[cell])),
    sum: text(sum),
    free,
    hasChoices: choices.length > 0,
  };
}
