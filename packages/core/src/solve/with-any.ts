import type { Requirement } from '@magic-square/words';
import Fraction from 'fraction.js';
import { auto } from '../construct/methods/auto.js';
import { withSum } from '../construct/with-sum.js';
import { Mistake } from '../errors.js';
import type { Grid } from '../grid.js';
import { verifiedGrid } from '../grid.js';
import { groupsOf } from '../patterns.js';
import { Random } from '../random.js';
import { magicConstant, range } from '../square.js';
import type { Attempt } from './attempt.js';
import { impossible, isEmpty, work } from './attempt.js';
import { centreBetween, RULES } from './deduce.js';
import { backSubstitute, freeUnknowns, groupEquations, lineEquations, reduce, SUM } from './equations.js';
import { PartialSquare } from './partial-square.js';
import { spareBlanks } from './spare-blanks.js';

/** Up to this order, the free choices are made several times over, and the tidiest result is kept. */
const LARGEST_TIDIED = 8;
const TRIES = 100;
/** A requirement keeps every blank in the equations. */
const LARGEST_WITH_REQUIREMENT = 30;

/** Completes a square with any rational numbers. */
export function solveWithAny(
  puzzle: Grid,
  sum: Fraction | undefined,
  requirements: readonly Requirement[],
  outOfTime: () => boolean,
): Attempt {
  const { n } = puzzle;
  const isPlain = requirements.length === 0;
  if (!isPlain && n > LARGEST_WITH_REQUIREMENT)
    throw new Mistake({ code: 'too-large-for-requirement', most: LARGEST_WITH_REQUIREMENT });
  const target = sum ?? new Fraction(magicConstant(n));
  if (isPlain && isEmpty(puzzle) && target.d === 1n && (n > 3 || target.n % 3n === 0n)) {
    return {
      status: 'multiple',
      grid: withSum(auto.onlySquare(n), target.s * target.n),
      steps: [],
      rest: 'choice',
    };
  }
  const partial = new PartialSquare(puzzle, sum);
  const { steps, reason, gaveUp } = work(partial, [...RULES, centreBetween], outOfTime);
  if (reason) return impossible(reason, steps);
  if (gaveUp) return { status: 'gave-up', steps };

  // In numerators, which spares every step the reduction of a fraction with thousands of digits.
  const known = partial.toGrid();
  const near = chooserFor(known, partial.sum);
  const cells = [...known.cells];
  const spare = isPlain && n > LARGEST_TIDIED ? spareBlanks(n, [...partial.blanks]) : [];
  for (const cell of spare) cells[cell] = near() * known.denominator;
  const scaled = new PartialSquare({ ...known, cells, denominator: 1n }, partial.sum?.mul(known.denominator));

  const pivots = reduce(
    [
      ...groupEquations(
        scaled,
        requirements.flatMap((each) => groupsOf(n, each)),
      ),
      ...lineEquations(scaled),
    ],
    outOfTime,
  );
  if (pivots === 'gave-up') return { status: pivots, steps };
  if (pivots === 'impossible')
    return impossible(
      isPlain ? { code: 'equations-disagree' } : { code: 'lacks-requirement', requirements },
      steps,
    );
  const free = freeUnknowns(scaled, pivots);
  const choose = (unknown: number) =>
    new Fraction(near() * known.denominator * BigInt(unknown === SUM ? n : 1));
  const tries = range(free.length > 0 && n <= LARGEST_TIDIED ? TRIES : 1).map(() =>
    scaled.toGrid(backSubstitute(pivots, new Map(free.map((unknown) => [unknown, choose(unknown)])))),
  );
  const best = tidiest(tries, scaled.blanks);
  const grid = verifiedGrid({ ...best, denominator: best.denominator * known.denominator });
  if (free.length + spare.length > 0) return { status: 'multiple', grid, steps, rest: 'choice' };
  return { status: 'unique', grid, steps, rest: partial.blanks.size > 0 ? 'equations' : undefined };
}

/** Draws whole numbers of about the size of the clues. */
function chooserFor({ n, cells, denominator }: Grid, sum: Fraction | undefined): () => bigint {
  const clues = cells.filter((cell) => cell !== null);
  const total = clues.reduce((a, b) => a + b, 0n);
  const average = (
    sum?.div(n) ?? new Fraction(total, denominator * BigInt(Math.max(clues.length, 1)))
  ).round();
  const random = new Random(0);
  return () => average.s * average.n + BigInt(random.between(-n * n, n * n) >> 1);
}

/** The solution with the fewest fractions, repeats and numbers below 1. */
function tidiest(solutions: readonly Grid[], blanks: ReadonlySet<number>): Grid {
  if (solutions.length === 1) return solutions[0];
  const flaws = solutions.map(({ cells, denominator }) => {
    const notPositive = [...blanks].filter((cell) => (cells[cell] ?? 0n) <= 0n).length;
    return Number(denominator) * 1000 + (cells.length - new Set(cells).size) * 10 + notPositive;
  });
  return solutions[flaws.indexOf(Math.min(...flaws))];
}
