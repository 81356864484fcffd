// Searching a grid with few clues takes too long from order 6, and a construction may fill it at once.

import { normalSquare } from '../construct/generate.js';
import { auto } from '../construct/methods/auto.js';
import { methodNamed } from '../construct/methods.js';
import { moveBetween, moved } from '../construct/walk.js';
import { withSum } from '../construct/with-sum.js';
import { blanksOf, type FullGrid } from '../grid.js';
import { magicConstant, type Square } from '../square.js';
import { SYMMETRIES, turned } from '../symmetry.js';
import { isOfNineNumbers } from './corners.js';
import { hasOnlyLines, type Model } from './model.js';
import { decoded, type Pool } from './pool.js';
import { impossible, type Pass, type Result } from './result.js';
import { Stock } from './stock.js';

/** With a requirement and few clues, a search of a larger square rarely ends. */
const LARGEST_SURELY_SEARCHED = 5;

export const construct: Pass = (model) => {
  if (model.grid.n < 3) return undefined;
  return model.pool ? fromPool(model, model.pool) : fromAnyNumbers(model);
};

const isEmpty = ({ grid, ties }: Model) => ties.length === 0 && grid.cells.every((cell) => cell === null);

const oneOfMany = (grid: FullGrid): Result => ({ status: 'multiple', grid, steps: [], rest: 'choice' });

function fromAnyNumbers(model: Model): Result | undefined {
  const { grid, operation, target } = model;
  if (operation !== 'sum' || !hasOnlyLines(model) || !isEmpty(model)) return undefined;
  const sum = target ? target.s * target.n : BigInt(magicConstant(grid.n));
  const needsFractions = (target && target.d !== 1n) || (grid.n === 3 && sum % 3n !== 0n);
  return needsFractions ? undefined : oneOfMany(withSum(auto.onlySquare(grid.n), sum));
}

function fromPool(model: Model, pool: Pool): Result | undefined {
  const { grid, requirements, ties } = model;
  const { n } = grid;
  const isEvenlySpaced = pool.isExact && pool.codes.every((code, i) => code === i + 1);
  if (!isEvenlySpaced) return undefined;
  // A requirement is named as the method that builds it.
  const { id, orders } = methodNamed(requirements.length > 1 ? 'ultramagic' : (requirements[0] ?? 'auto'));
  if (orders.ruleOut?.(n)) return impossible({ code: 'none-of-order', n, requirements });
  const build = () => normalSquare({ n, method: id });
  if (isOfNineNumbers(model)) return undefined;
  if (isEmpty(model)) return oneOfMany(decoded(pool, grid, build().cells));

  const mayRoll = id === 'pandiagonal' && ties.length === 0 && n > LARGEST_SURELY_SEARCHED;
  const rolled =
    mayRoll && 2 * blanksOf(grid).length > n * n && rolledOnto(build(), new Stock(pool, grid).placed);
  return rolled
    ? { status: 'solved', grid: decoded(pool, grid, rolled), steps: [], rest: 'search' }
    : undefined;
}

/** A pandiagonal square stays so when it is turned, or rolled round its edges. One such may fit a few clues. */
function rolledOnto(square: Square, clues: Uint32Array): Uint32Array | undefined {
  const { n } = square;
  const first = clues.findIndex((clue) => clue > 0);
  for (const symmetry of SYMMETRIES) {
    const { cells } = turned(square, symmetry);
    const roll = moveBetween(n, first, cells.indexOf(clues[first]));
    const rolled = cells.map((_, cell) => cells[moved(n, cell, roll)]);
    if (clues.every((clue, cell) => clue === 0 || clue === rolled[cell])) return rolled;
  }
  return undefined;
}
