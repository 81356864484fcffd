// A product square is a sum square for each prime, of that prime's exponents. They must be whole numbers.

import Fraction from 'fraction.js';
import { blanksOf, type FullGrid, gridFrom, valueAt } from '../grid.js';
import { Random } from '../random.js';
import { range, total } from '../square.js';
import { spaceOf } from './any-numbers.js';
import type { Model } from './model.js';
import { Powers } from './powers.js';
import { GAVE_UP, impossible, type Result } from './result.js';

const TRIES = 300;

export function chooseFactors(model: Model, outOfTime: () => boolean): Result {
  const { grid, target } = model;
  const clues = range(grid.cells.length).map((cell) => valueAt(grid, cell));
  const powers = new Powers([...clues, target].filter((value) => value !== undefined));
  const random = new Random(0);
  /** By prime: some squares of exponents that would do. */
  const candidates: number[][][] = [];
  let isUnique = true;
  for (const prime of powers.primes) {
    const exponents = gridFrom(
      grid.n,
      clues.map((clue) => (clue ? powers.exponentOf(clue, prime) : null)),
      false,
    );
    const sum = target && powers.exponentOf(target, prime);
    const space = spaceOf({ ...model, operation: 'sum', grid: exponents, target: sum }, outOfTime);
    if ('status' in space) return space;
    if (blanksOf(grid).some((cell) => (space.forced(cell)?.d ?? 1n) !== 1n))
      return impossible({ code: 'needs-root' });

    isUnique &&= space.isUnique;
    const highest = Math.max(2, Number(sum ?? 0), ...exponents.cells.map(Number));
    const tries: FullGrid[] = [];
    while (tries.length < (space.isUnique ? 1 : TRIES) && !outOfTime()) {
      const most = random.between(0, highest);
      tries.push(space.sample(() => BigInt(random.between(0, most))));
    }
    const whole = tries.filter(({ denominator }) => denominator === 1n).map(({ cells }) => cells.map(Number));
    if (whole.length === 0) return GAVE_UP;
    candidates.push(withFewestNegatives(whole));
  }

  const values = bestMix(candidates, isUnique ? 1 : TRIES, random).map(
    (exponents) => powers.numberOf(exponents.map((exponent) => new Fraction(exponent))) as Fraction,
  );
  const solution = gridFrom(grid.n, values, grid.decimal) as FullGrid;
  return {
    status: isUnique ? 'unique' : 'multiple',
    grid: solution,
    steps: [],
    rest: isUnique ? 'equations' : 'choice',
  };
}

/** A negative exponent makes a fraction. */
function withFewestNegatives(squares: readonly number[][]): number[][] {
  const negatives = (cells: number[]) => cells.filter((exponent) => exponent < 0).length;
  const fewest = Math.min(...squares.map(negatives));
  return squares.filter((cells) => negatives(cells) === fewest);
}

/** By cell: its exponents, in the mix with the fewest repeats and then the smallest numbers. */
function bestMix(candidates: readonly number[][][], tries: number, random: Random): number[][] {
  const mixes = range(tries).map(() => {
    const picked = candidates.map((squares) => random.pick(squares));
    const cells = range(picked[0].length).map((cell) => picked.map((exponents) => exponents[cell]));
    return { cells, different: new Set(cells.map(String)).size, size: total(cells.flat()) };
  });
  return mixes.sort((a, b) => b.different - a.different || a.size - b.size)[0].cells;
}
