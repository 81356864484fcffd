// The ways to place a pool's numbers in a model's blanks.

import Fraction from 'fraction.js';
import { constantOf, unknownsIn } from '../expression.js';
import { blanksOf } from '../grid.js';
import { eliminate, equating, forcedValue, isCell, type Pivots } from '../linear.js';
import { cellsOf } from '../lines.js';
import type { CodedPuzzle } from '../search/gaps.js';
import {
  allCompletions,
  type Search,
  type Searcher,
  searchCompletions,
  someCompletions,
} from '../search/search.js';
import { equationsOf, type Model, requiredGroups } from './model.js';
import { codeIn, decoded, type Pool } from './pool.js';
import { contradictory, GAVE_UP, impossible, type Result } from './result.js';
import { Stock } from './stock.js';

/** Finds a solution, and looks a little further for a second. */
export function searchPool(model: Model, pool: Pool, outOfTime: () => boolean): Result {
  const puzzle = codedPuzzle(model, pool);
  const hasBlanks = puzzle.clues.includes(0);
  const { solutions, exhausted } = searchCompletions(
    puzzle,
    outOfTime,
    honouringTies(model, pool, someCompletions),
  );
  if (solutions.length === 0 && !exhausted) return GAVE_UP;
  if (solutions.length === 0)
    return hasBlanks ? impossible({ code: 'search-exhausted' }) : contradictory(model);
  return {
    status: solutions.length > 1 ? 'multiple' : exhausted ? 'unique' : 'solved',
    grid: decoded(pool, model.grid, solutions[0]),
    steps: [],
    ...(hasBlanks && { rest: 'search' }),
  };
}

/** Every solution once, in codes. The clues must be known to come from the pool. */
export function allPlacements(model: Model, pool: Pool): Search {
  return honouringTies(model, pool, allCompletions)(codedPuzzle(model, pool));
}

function codedPuzzle(model: Model, pool: Pool): CodedPuzzle {
  const { placed, left } = new Stock(pool, model.grid);
  return { n: model.grid.n, clues: placed, missing: left, lines: model.lines, groups: requiredGroups(model) };
}

/**
 * A searcher knows only sums of cells, and uses up every number that it is given. So the cells that are tied, or all
 * of them when there are numbers to spare, first try each number that the equations allow.
 */
function honouringTies(model: Model, pool: Pool, searcher: Searcher): Searcher {
  if (model.ties.length === 0 && pool.isExact) return searcher;

  // The equations hold the lines of a sum. Those of a product are tested as soon as they are full.
  const productLines =
    model.operation === 'product' ? model.lines.map((line) => cellsOf(model.grid.n, line)) : [];
  function productsAgree(clues: Uint32Array): boolean {
    const products = productLines
      .filter((cells) => cells.every((cell) => clues[cell] > 0))
      .map((cells) =>
        cells.reduce((product, cell) => product.mul(pool.numberOf(clues[cell])), new Fraction(1)),
      );
    return products.every((product) => product.equals(model.target ?? products[0]));
  }

  function* branch(puzzle: CodedPuzzle, cells: readonly number[], pivots: Pivots | undefined): Search {
    if (!pivots || !productsAgree(puzzle.clues)) return true;
    if (cells.length === 0) return yield* searcher(pool.isExact ? puzzle : { ...puzzle, missing: [] });
    yield;
    const cell = cells.find((each) => forcedValue(each, pivots)) ?? cells[0];
    const forced = forcedValue(cell, pivots);
    const others = cells.filter((other) => other !== cell);
    let isExhausted = true;
    for (const code of forced ? [codeIn(pool, forced)] : new Set(puzzle.missing)) {
      const rank = puzzle.missing.indexOf(code);
      if (rank < 0) continue;
      const placed = {
        ...puzzle,
        clues: puzzle.clues.with(cell, code),
        missing: puzzle.missing.toSpliced(rank, 1),
      };
      const placing = equating(cell, constantOf(new Fraction(pool.numberOf(code))));
      if (!(yield* branch(placed, others, eliminate([placing], pivots)))) isExhausted = false;
    }
    return isExhausted;
  }

  const tied = new Set(unknownsIn(model.ties).filter(isCell));
  const cells = blanksOf(model.grid).filter((cell) => tied.has(cell) || !pool.isExact);
  return (puzzle) => branch(puzzle, cells, eliminate(equationsOf(model)));
}
