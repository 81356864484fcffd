import Fraction from 'fraction.js';
import { checkProductOrder, lineProduct } from '../../check/products.js';
import { Mistake } from '../../errors.js';
import type { Grid } from '../../grid.js';
import { cellText, fractionText, gridFrom, isFull } from '../../grid.js';
import { linesOf } from '../../lines.js';
import { numberListOf } from '../../number-set.js';
import { Random } from '../../random.js';
import { searchCompletions } from '../../search/search.js';
import { positionOf, range, total } from '../../square.js';
import type { Attempt } from '../attempt.js';
import { searched } from '../attempt.js';
import type { Obstacle } from '../deduce.js';
import { backSubstitute, forcedValue, freeUnknowns, lineEquations, reduce, SUM } from '../equations.js';
import { PartialSquare } from '../partial-square.js';
import { LARGEST_CODE, Stock } from '../pool.js';
import { Powers } from './powers.js';
import { productWorking } from './working.js';

/** Completes a square of positive numbers whose lines share a product. */
export function solveProduct(
  puzzle: Grid,
  given: Fraction | undefined,
  numbers: readonly Fraction[] | undefined,
  outOfTime: () => boolean,
): Attempt {
  checkProductOrder(puzzle.n);
  const clues = puzzle.cells.map((cell) => (cell === null ? null : new Fraction(cell, puzzle.denominator)));
  const powers = new Powers(
    [...clues, given, ...(numbers ?? [])].filter((value) => value instanceof Fraction),
  );
  const { values, ...found } = numbers
    ? fromSet(puzzle, clues, given, numbers, powers, outOfTime)
    : fromAny(puzzle.n, clues, given, powers, outOfTime);
  if (!values) return { ...found, steps: [] };

  const grid = gridFrom(puzzle.n, values, puzzle.decimal);
  const products = isFull(grid) ? linesOf(grid.n).map((line) => lineProduct(grid, line)) : [];
  if (!isFull(grid) || products.some((product) => !product.equals(given ?? products[0]))) {
    throw new Error(`Solved a multiplication square of order ${grid.n} wrongly`);
  }
  const { steps, isWhole } = productWorking(
    puzzle,
    grid,
    given ? 'product-given' : numbers && 'product-of-set',
  );
  const rest = numbers ? 'search' : found.status === 'unique' ? 'equations' : 'choice';
  return { ...found, grid, steps, rest: isWhole ? undefined : rest };
}

type Found = Pick<Attempt, 'status' | 'reason'> & { values?: Fraction[] };
type Clues = readonly (Fraction | null)[];

const ruledOut = (reason: Obstacle): Found => ({ status: 'impossible', reason });

/** Each number's exponents become the digits of one code, wide enough that a line's total never carries. */
function fromSet(
  puzzle: Grid,
  clues: Clues,
  given: Fraction | undefined,
  numbers: readonly Fraction[],
  powers: Powers,
  outOfTime: () => boolean,
): Found {
  const { n, decimal } = puzzle;
  const columns = powers.primes.map((prime) => numbers.map((value) => powers.exponentOf(value, prime)));
  if (columns.some((exponents) => total(exponents) % n !== 0)) return ruledOut({ code: 'uneven-set', n });
  const product = powers.numberOf(columns.map((exponents) => total(exponents) / n));
  if (given && !given.equals(product))
    return ruledOut({ code: 'product-disagrees', product: fractionText(product, decimal) });

  const codes = numbers.map(() => 1);
  let place = 1;
  for (const exponents of columns) {
    const [low, high] = [Math.min(...exponents), Math.max(...exponents)];
    for (const [i, exponent] of exponents.entries()) codes[i] += (exponent - low) * place;
    place *= n * (high - low) + 1;
  }
  if (codes.some((code) => code > LARGEST_CODE)) throw new Mistake({ code: 'set-too-wide' });

  const stock = new Stock(Uint32Array.from(codes).sort());
  const coded = Uint32Array.from(clues, (clue) =>
    clue ? codes[numbers.findIndex((value) => value.equals(clue))] : 0,
  );
  const stray = clues.findIndex((clue, cell) => clue && stock.take(coded[cell]) !== 'taken');
  if (stray >= 0) {
    const value = cellText(puzzle, stray);
    return ruledOut(
      coded[stray]
        ? { code: 'clue-repeated', value }
        : {
            code: 'clue-not-allowed',
            numbers: numberListOf(numbers, decimal),
            value,
            at: positionOf(n, stray),
          },
    );
  }
  const found = searchCompletions({ n, clues: coded, missing: stock.left }, outOfTime);
  const status = searched(found);
  if (status === 'impossible') return ruledOut({ code: 'search-exhausted' });
  return {
    status,
    values: found.solutions[0] && Array.from(found.solutions[0], (code) => numbers[codes.indexOf(code)]),
  };
}

const TRIES = 300;

/** Each prime's exponents make a magic square of their own, which must be of whole numbers. */
function fromAny(
  n: number,
  clues: Clues,
  given: Fraction | undefined,
  powers: Powers,
  outOfTime: () => boolean,
): Found {
  const random = new Random(0);
  const choices: number[][][] = [];
  let unique = true;
  for (const prime of powers.primes) {
    const exponents = gridFrom(
      n,
      clues.map((clue) => clue && BigInt(powers.exponentOf(clue, prime))),
      false,
    );
    const partial = new PartialSquare(exponents, given && new Fraction(powers.exponentOf(given, prime)));
    const pivots = reduce(lineEquations(partial), outOfTime);
    if (pivots === 'gave-up') return { status: pivots };
    if (pivots === 'impossible') return ruledOut({ code: 'equations-disagree' });
    if ([...partial.blanks].some((cell) => (forcedValue(pivots, cell)?.d ?? 1n) !== 1n))
      return ruledOut({ code: 'needs-root' });

    const free = freeUnknowns(partial, pivots);
    unique &&= free.length === 0;
    const highest = Math.max(2, Number(partial.sum ?? 0), ...exponents.cells.map(Number));
    const tries: Grid[] = [];
    while (tries.length < (free.length > 0 ? TRIES : 1) && !outOfTime()) {
      const most = random.between(0, highest);
      const chosen = free.map(
        (unknown) => [unknown, new Fraction(random.between(0, most) * (unknown === SUM ? n : 1))] as const,
      );
      tries.push(partial.toGrid(backSubstitute(pivots, new Map(chosen))));
    }
    const whole = tries.filter(({ denominator }) => denominator === 1n).map(({ cells }) => cells.map(Number));
    if (whole.length === 0) return { status: 'gave-up' };
    const negatives = (cells: number[]) => cells.filter((exponent) => exponent < 0).length;
    const fewest = Math.min(...whole.map(negatives));
    choices.push(whole.filter((cells) => negatives(cells) === fewest));
  }

  // Of those, the mix with the fewest repeats and then the smallest numbers.
  const mixes = range(unique ? 1 : TRIES).map(() => {
    const picked = choices.map((grids) => random.pick(grids));
    const cells = range(n * n).map((cell) => picked.map((exponents) => exponents[cell]));
    return { cells, different: new Set(cells.map(String)).size, size: total(cells.flat()) };
  });
  const [{ cells }] = mixes.sort((a, b) => b.different - a.different || a.size - b.size);
  return {
    status: unique ? 'unique' : 'multiple',
    values: cells.map((exponents) => powers.numberOf(exponents)),
  };
}
