// A question as the solver sees it: what a cell may hold, and linear constraints over cells and letters.

import type { Requirement } from '@magic-square/words';
import Fraction from 'fraction.js';
import { checkProductOrder } from '../check/products.js';
import { Mistake } from '../errors.js';
import { isZero, unknownsIn } from '../expression.js';
import { type Grid, withValues } from '../grid.js';
import {
  cluesIn,
  type Equation,
  givenLetters,
  isLetter,
  LINE_TOTAL,
  reduced,
  tiesOf,
  type Unknown,
} from '../linear.js';
import { cellsOf, type Line } from '../lines.js';
import { groupsOf } from '../patterns.js';
import { linesAskedBy, type Question } from '../question.js';
import { type Pool, poolOf } from './pool.js';

export interface Model {
  readonly grid: Grid;
  /** What the cells are filled from. Without it, a sum takes any fractions and a product any positive ones. */
  readonly pool: Pool | undefined;
  readonly operation: Question['operation'];
  readonly target: Fraction | undefined;
  /** These all come to the target, or to the same if there is none. The rows and columns are always among them. */
  readonly lines: readonly Line[];
  /** Each of their groups comes to its share of that. */
  readonly requirements: readonly Requirement[];
  /** Whatever else holds between cells and letters. */
  readonly ties: readonly Equation[];
  /** All that the question has, tied or not. */
  readonly letters: readonly string[];
}

/** Ties and requirements keep every blank in the equations, which then grow with the cube of the order. */
export const LARGEST_ELIMINATED = 30;

export function compile(question: Question): Model {
  const { grid, operation, target, numbers = 'any', requirements, mayRepeat } = question;
  if (operation === 'product') checkProductOrder(grid.n);
  const supply = mayRepeat && typeof numbers === 'object' ? withRepeats(numbers, grid.n ** 2) : numbers;
  const given = givenLetters(question);
  const model = simplified({
    grid,
    pool: supply === 'any' ? undefined : poolOf(grid, operation, supply),
    operation,
    target: target?.value,
    lines: linesAskedBy(question),
    requirements,
    letters: unknownsIn(question.expressions.values()),
    ties: tiesOf(question).map((tie) => reduced(tie, given)),
  });
  const most = LARGEST_ELIMINATED;
  if (model.ties.length > 0 && grid.n > most) throw new Mistake({ code: 'too-large-for-letters', most });
  if (model.pool) return model;
  if (requirements.length > 0 && grid.n > most)
    throw new Mistake({ code: 'too-large-for-requirement', most });
  // x + 1 is not linear in the exponents of x.
  if (model.ties.length > 0 && operation === 'product') throw new Mistake({ code: 'letters-in-product' });
  return model;
}

/** Enough of each to fill the square, and one more, so that there are always some to spare. */
const withRepeats = (numbers: readonly Fraction[], cells: number) =>
  numbers.flatMap((value) => new Array<Fraction>(cells + 1).fill(value));

/** Fills each cell that a tie gives outright, and drops each tie that a letter of its own can always satisfy. */
export function simplified(model: Model): Model {
  const uses = new Map<Unknown, number>();
  for (const { terms } of model.ties) {
    for (const unknown of terms.keys()) uses.set(unknown, (uses.get(unknown) ?? 0) + 1);
  }
  const given = new Map<number, Fraction>();
  const ties = [];
  for (const tie of model.ties) {
    const own = [...tie.terms].filter(([unknown]) => uses.get(unknown) === 1);
    const [[first, coefficient] = []] = own;
    if (tie.terms.size === 1 && typeof first === 'number' && model.grid.cells[first] === null && coefficient)
      given.set(first, tie.constant.div(coefficient).neg());
    else if (!isZero(tie) && !own.some(([unknown]) => isLetter(unknown))) ties.push(tie);
  }
  return { ...model, ties, grid: given.size > 0 ? withValues(model.grid, given) : model.grid };
}

export const hasOnlyLines = ({ requirements, ties }: Model) => requirements.length + ties.length === 0;

export const requiredGroups = ({ grid, requirements }: Model) =>
  requirements.flatMap((requirement) => groupsOf(grid.n, requirement));

const ONE = new Fraction(1);

/** That some cells add up to their share of the line sum. */
function shareEquation({ grid, target }: Model, cells: readonly number[]): Equation {
  const share = new Fraction(cells.length, grid.n);
  const terms = new Map<Unknown, Fraction>();
  let clues = 0n;
  for (const cell of cells) {
    const clue = grid.cells[cell];
    if (clue === null) terms.set(cell, ONE);
    else clues += clue;
  }
  if (!target) terms.set(LINE_TOTAL, share.neg());
  return { terms, constant: new Fraction(clues, grid.denominator).sub(share.mul(target ?? 0)) };
}

export const lineEquation = (model: Model, line: Line) => shareEquation(model, cellsOf(model.grid.n, line));

/** All that is linear in the cells' values. A product's lines are linear only in their exponents. */
export function equationsOf(model: Model): Equation[] {
  const { grid, ties, lines, operation } = model;
  const tiedClues = cluesIn(grid, ties);
  if (operation === 'product') return [...tiedClues, ...ties];
  return [
    ...tiedClues,
    ...ties,
    ...requiredGroups(model).map((cells) => shareEquation(model, cells)),
    ...lines.map((line) => lineEquation(model, line)),
  ];
}
