// Whether a square that someone sends is a puzzle that they are meant to solve alone.

import Fraction from 'fraction.js';
import { type Grid, integerGrid, valueAt } from '../grid.js';
import type { Question } from '../question.js';
import { range } from '../square.js';
import { SYMMETRIES, sourceCell } from '../symmetry.js';
import type { BoardPuzzle } from './board/conditions.js';
import type { QuizQuestion } from './quiz/question.js';

/** Its cells run row by row. */
export interface Secret {
  readonly shown: readonly string[];
  /** Empty if it has nothing to fill in. */
  readonly solution: readonly string[];
  readonly givenSum: string | null;
}

export const secretOfPuzzle = ({ clues, solution, givenSum }: BoardPuzzle): Secret => ({
  shown: clues.flat(),
  solution: solution.flat(),
  givenSum,
});

export function secretOfQuestion({ figure, reveal }: Pick<QuizQuestion, 'figure' | 'reveal'>): Secret {
  const asksForNumber = figure.cells.includes('?') && placedIn(figure.cells).length > 0;
  return { shown: figure.cells, solution: asksForNumber ? reveal.cells : [], givenSum: null };
}

/** A square as it was sent, with its solution if one was found. */
export interface Sent {
  readonly question: Pick<Question, 'grid' | 'target'>;
  readonly grid?: Grid;
}

type Placed = readonly (readonly [cell: number, value: Fraction])[];

/** Fewer numbers than this are in too many squares to mark one, when they may be turned. */
const FEWEST_TURNED = 4;
/** Every 3×3 of 1 to 9 is this one, turned, so its numbers mark a puzzle only where they stand. */
const LO_SHU = integerGrid(3, [8, 1, 6, 3, 5, 7, 4, 9, 2]);

const placedIn = (cells: readonly string[]): Placed =>
  cells.flatMap((text, cell) => (/^-?\d+(?:[./]\d+)?$/.test(text) ? [[cell, new Fraction(text)]] : []));

const numbersIn = (grid: Grid) => range(grid.n ** 2).flatMap((cell) => valueAt(grid, cell) ?? []);

const countOf = (number: Fraction, among: readonly Fraction[]) =>
  among.filter((each) => each.equals(number)).length;

const heldBy = (grid: Grid, placed: Placed, symmetry: number) =>
  placed.filter(([cell, value]) => valueAt(grid, sourceCell(grid.n, symmetry, cell))?.equals(value));

const holds = (grid: Grid, placed: Placed, symmetry: number) =>
  heldBy(grid, placed, symmetry).length === placed.length;

const holdsTurned = (grid: Grid, placed: Placed) =>
  SYMMETRIES.some((symmetry) => holds(grid, placed, symmetry));

export function isSecret(sent: Sent, { shown, solution, givenSum }: Secret): boolean {
  const typed = sent.question.grid;
  if (shown.length !== typed.n ** 2) return false;
  const [clues, answer] = [placedIn(shown), placedIn(solution)];
  return (
    isBareCopy(typed, clues) ||
    isWorkedCopy(sent, clues, answer, givenSum) ||
    // A grid with a clue left out may still be solved into the puzzle.
    [typed, sent.grid].some((grid) => grid && bearsMarks(grid, clues, answer))
  );
}

/** The clues and nothing else, however they are turned. */
const isBareCopy = (typed: Grid, clues: Placed) =>
  clues.length > 0 && numbersIn(typed).length === clues.length && holdsTurned(typed, clues);

/**
 * The clues where they stand, with entries that may be wrong. Another puzzle can share two, so those need more: the
 * puzzle's own numbers in the other cells, or its sum in a square that cannot be finished.
 */
function isWorkedCopy({ question, grid }: Sent, clues: Placed, answer: Placed, sum: string | null): boolean {
  const { grid: typed, target } = question;
  if (clues.length < 2 || !holds(typed, clues, 0)) return false;
  if (clues.length > 2) return true;
  const isStuck = !grid && typed.cells.includes(null);
  if (isStuck && sum !== null && target?.value.equals(sum)) return true;
  const [used, own] = [numbersIn(grid ?? typed), answer.map(([, value]) => value)];
  return used.every((number) => countOf(number, used) <= countOf(number, own));
}

/** The clues, however they are turned. Too few of them need half of the solution as well. */
function bearsMarks(grid: Grid, clues: Placed, answer: Placed): boolean {
  const { n } = grid;
  const areTelling = (placed: Placed, fewest: number) =>
    placed.length >= fewest && !(n === LO_SHU.n && holdsTurned(LO_SHU, placed));
  return SYMMETRIES.some(
    (symmetry) =>
      holds(grid, clues, symmetry) &&
      (areTelling(clues, FEWEST_TURNED) ||
        areTelling(heldBy(grid, answer, symmetry), Math.floor(n ** 2 / 2))),
  );
}
