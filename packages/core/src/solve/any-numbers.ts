// Without a pool the equations say everything, and what they leave open is chosen to look tidy.

import Fraction from 'fraction.js';
import { unknownsIn } from '../expression.js';
import { blanksOf, type FullGrid, type Grid, withValues } from '../grid.js';
import { backSubstitute, forcedValue, freeAmong, isLetter, LINE_TOTAL, type Unknown } from '../linear.js';
import { Random } from '../random.js';
import { range } from '../square.js';
import { hasOnlyLines, type Model } from './model.js';
import { pivotsOf, type Result } from './result.js';
import { spareBlanks } from './spare-blanks.js';

/** All the solutions of a model of sums. */
interface Space {
  readonly isUnique: boolean;
  /** The value of a cell, if it is the same in all of them. */
  forced(cell: number): Fraction | undefined;
  /** The one in which each free unknown takes the next of these numbers. */
  sample(next: () => bigint): FullGrid;
}

export function spaceOf(model: Model, outOfTime: () => boolean): Space | Result {
  const { grid, target, ties } = model;
  const pivots = pivotsOf(model, outOfTime);
  if ('status' in pivots) return pivots;
  const blanks = blanksOf(grid);
  const unknowns: Unknown[] = [...blanks, ...unknownsIn(ties).filter(isLetter)];
  const free = freeAmong(target ? unknowns : [...unknowns, LINE_TOTAL], pivots);
  const forced = (cell: number) => forcedValue(cell, pivots);
  return {
    // A free letter need not move any cell, as when x and y appear only as x + y.
    isUnique: free.length === 0 || (free.every(isLetter) && blanks.every(forced)),
    forced,
    sample(next) {
      const choose = (unknown: Unknown) => new Fraction(next()).mul(unknown === LINE_TOTAL ? grid.n : 1);
      const values = backSubstitute(new Map(free.map((unknown) => [unknown, choose(unknown)])), pivots);
      return withValues(
        grid,
        new Map(blanks.map((cell) => [cell, values.get(cell) as Fraction])),
      ) as FullGrid;
    },
  };
}

/** Up to this order, the free choices are made several times over, and the tidiest result is kept. */
const LARGEST_TIDIED = 8;
const TRIES = 100;

export function chooseAddends(model: Model, outOfTime: () => boolean): Result {
  const { grid, target, ties } = model;
  const { n, denominator } = grid;
  const near = chooserFor(grid, target);
  const blanks = blanksOf(grid);
  const spare = hasOnlyLines(model) && n > LARGEST_TIDIED ? spareBlanks(n, blanks) : [];
  const cells = [...grid.cells];
  for (const cell of spare) cells[cell] = near();

  // In numerators, which spares every step the reduction of a fraction with thousands of digits.
  const space = spaceOf(
    {
      ...model,
      grid: { ...grid, cells, denominator: 1n },
      target: target?.mul(denominator),
      ties: ties.map(({ terms, constant }) => ({ terms, constant: constant.mul(denominator) })),
    },
    outOfTime,
  );
  if ('status' in space) return space;
  const tries = range(space.isUnique || n > LARGEST_TIDIED ? 1 : TRIES).map(() => space.sample(near));
  const best = tidiest(tries, blanks);
  const solution = { ...best, denominator: best.denominator * denominator };
  if (!space.isUnique || spare.length > 0)
    return { status: 'multiple', grid: solution, steps: [], rest: 'choice' };
  return { status: 'unique', grid: solution, steps: [], rest: blanks.length > 0 ? 'equations' : undefined };
}

/** Draws the numerators of whole numbers of about the size of the clues. */
function chooserFor({ n, cells, denominator }: Grid, sum: Fraction | undefined): () => bigint {
  const clues = cells.filter((cell) => cell !== null);
  const total = clues.reduce((a, b) => a + b, 0n);
  const average = (
    sum?.div(n) ?? new Fraction(total, denominator * BigInt(Math.max(clues.length, 1)))
  ).round();
  const random = new Random(0);
  return () => (average.s * average.n + BigInt(random.between(-n * n, n * n) >> 1)) * denominator;
}

/** The solution with the fewest fractions, repeats and numbers below 1. */
function tidiest(solutions: readonly FullGrid[], blanks: readonly number[]): FullGrid {
  if (solutions.length === 1) return solutions[0];
  const flaws = solutions.map(({ cells, denominator }) => {
    const notPositive = blanks.filter((cell) => cells[cell] <= 0n).length;
    return Number(denominator) * 1000 + (cells.length - new Set(cells).size) * 10 + notPositive;
  });
  return solutions[flaws.indexOf(Math.min(...flaws))];
}
