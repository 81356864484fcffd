import type { Requirement } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { normalSquare } from '../construct/generate.js';
import { methodNamed } from '../construct/methods.js';
import type { Grid } from '../grid.js';
import { blanksOf, fractionText, verifiedGrid } from '../grid.js';
import { searchCompletions } from '../search/search.js';
import type { Attempt } from './attempt.js';
import { impossible, isEmpty, searched, work } from './attempt.js';
import type { Obstacle } from './deduce.js';
import { RULES } from './deduce.js';
import { PartialSquare } from './partial-square.js';
import type { NumberPool } from './pool.js';
import { rolledOnto } from './rolled.js';
import { UnusedNumbers } from './unused-numbers.js';

/** With a requirement and few clues, a search of a larger square rarely ends. */
const LARGEST_SURELY_SEARCHED = 5;

/** A requirement is named as the method that builds it. */
const makerFor = (requirements: readonly Requirement[]) =>
  methodNamed(requirements.length > 1 ? 'ultramagic' : (requirements[0] ?? 'auto'));

/** Why the clues cannot belong to a square of these numbers, if that is plain before any deduction. */
export function poolObstacle(
  grid: Grid,
  pool: NumberPool,
  sum: Fraction | undefined,
  unused = new UnusedNumbers(pool),
): Obstacle | undefined {
  const constant = pool.total.div(grid.n);
  if (grid.n === 2 && new Set(pool.codes).size === 4) return { code: 'order-2' };
  if (sum && !sum.equals(constant)) {
    return { code: 'sum-disagrees', numbers: pool.list, constant: fractionText(constant, grid.decimal) };
  }
  if (Number.isNaN(pool.codeOf(constant, grid.n))) return { code: 'uneven-set', n: grid.n };
  return unused.takeClues(grid);
}

/** Completes a square with each number of a pool once. */
export function solveWithPool(
  puzzle: Grid,
  pool: NumberPool,
  requirements: readonly Requirement[],
  outOfTime: () => boolean,
): Attempt {
  const { n } = puzzle;
  const unused = new UnusedNumbers(pool);
  const obstacle = poolObstacle(puzzle, pool, undefined, unused);
  if (obstacle) return impossible(obstacle);
  const fromCodes = (codes: Uint32Array) => verifiedGrid(pool.gridOf(puzzle, codes));
  const maker = makerFor(requirements);
  if (n >= 3 && pool.isProgression && maker.orders.ruleOut?.(n))
    return impossible({ code: 'none-of-order', n, requirements });
  if (isEmpty(puzzle) && pool.isProgression) {
    return {
      status: 'multiple',
      grid: fromCodes(normalSquare({ n, method: maker.id }).cells),
      steps: [],
      rest: 'choice',
    };
  }

  const mayRoll =
    n > LARGEST_SURELY_SEARCHED &&
    pool.isProgression &&
    requirements.length > 0 &&
    !requirements.includes('associative');
  const rolled =
    mayRoll &&
    2 * blanksOf(puzzle).length > n * n &&
    rolledOnto(normalSquare({ n, method: maker.id }), pool.codesIn(puzzle));
  if (rolled) return { status: 'solved', grid: fromCodes(rolled), steps: [], rest: 'search' };

  const partial = new PartialSquare(puzzle, pool.total.div(n));
  const {
    steps,
    gaveUp,
    reason = unused.unreachable(partial),
  } = work(partial, [...RULES, unused.onlyFit], outOfTime, (step) => unused.take(partial, step));
  if (reason) return impossible(reason, steps);
  if (gaveUp) return { status: 'gave-up', steps };
  const known = partial.toGrid();
  if (partial.blanks.size === 0 && requirements.length === 0)
    return { status: 'unique', grid: verifiedGrid(known), steps };

  const found = searchCompletions(
    { n, clues: pool.codesIn(known), missing: unused.codes, requirements },
    outOfTime,
  );
  const status = searched(found);
  if (status === 'impossible')
    return impossible(
      partial.blanks.size > 0 ? { code: 'search-exhausted' } : { code: 'lacks-requirement', requirements },
      steps,
    );
  return status === 'gave-up'
    ? { status, steps }
    : {
        status,
        steps,
        grid: fromCodes(found.solutions[0]),
        ...(partial.blanks.size > 0 && { rest: 'search' }),
      };
}
