// Counting and listing the solutions of a model that has been solved once.

import type { FullGrid } from '../grid.js';
import { eliminate } from '../linear.js';
import { range } from '../square.js';
import { SYMMETRIES, sourceCells } from '../symmetry.js';
import { equationsOf, type Model } from './model.js';
import { allPlacements } from './placements.js';
import { decoded, type Pool } from './pool.js';
import type { Result } from './result.js';
import { Stock } from './stock.js';

export interface Count {
  /** `null` when there are infinitely many. */
  readonly count: number | null;
  /** With solutions that are rotations or reflections of each other counted as one. */
  readonly countUpToSymmetry: number | null;
  readonly countIsLowerBound: boolean;
}

const counted = (
  count: number | null,
  countUpToSymmetry: number | null,
  countIsLowerBound = false,
): Count => ({
  count,
  countUpToSymmetry,
  countIsLowerBound,
});

export const AT_LEAST_ONE = counted(1, 1, true);

export function countOf(model: Model, { status, grid, rest }: Result, outOfTime: () => boolean): Count {
  if (!grid) return counted(0, 0, status === 'gave-up');
  // Between any two solutions of linear equations lie others.
  if (!model.pool) return rest === 'choice' ? counted(null, null) : counted(1, 1);

  const isFirstOfItsKind = firstOfItsKind(model, model.pool);
  let [count, kinds] = [0, 0];
  const search = allPlacements(model, model.pool);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (step.value) count++;
    if (step.value && isFirstOfItsKind(step.value)) kinds++;
    const isTimeToPoll = !step.value || count % 1000 === 0;
    if (isTimeToPoll && outOfTime()) break;
  }
  if (step.value === true) return counted(count, kinds);
  count = Math.max(count, status === 'multiple' ? 2 : 1);
  return counted(count, Math.max(kinds, Math.ceil(count / SYMMETRIES.length)), true);
}

/** Whether no rotation or reflection of a solution is also one, and comes earlier in reading order. */
function firstOfItsKind(model: Model, pool: Pool): (cells: Uint32Array) => boolean {
  const { grid, ties } = model;
  const turns = SYMMETRIES.slice(1).map((symmetry) => sourceCells(grid.n, symmetry));
  const clues = new Stock(pool, grid).placed;
  const given = range(clues.length).filter((cell) => clues[cell] > 0);
  const fitsTies = (cells: Uint32Array) =>
    eliminate(equationsOf({ ...model, grid: decoded(pool, grid, cells) }));
  return (cells) =>
    !turns.some((sources) => {
      const at = sources.findIndex((source, cell) => cells[source] !== cells[cell]);
      return (
        at >= 0 &&
        cells[sources[at]] < cells[at] &&
        given.every((cell) => cells[sources[cell]] === clues[cell]) &&
        (ties.length === 0 || fitsTies(cells.map((_, cell) => cells[sources[cell]])))
      );
    });
}

/** Each solution once, the one in hand first, with `undefined` at pauses. Returns whether that was all of them. */
export function* listOf(
  model: Model,
  { status, grid, rest }: Result,
): Generator<FullGrid | undefined, boolean> {
  if (!grid) return status === 'impossible';
  yield grid;
  const { pool } = model;
  if (!pool) return rest !== 'choice';
  const first = new Stock(pool, grid).placed;
  const search = allPlacements(model, pool);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    const cells = step.value;
    yield cells?.some((code, cell) => code !== first[cell]) ? decoded(pool, grid, cells) : undefined;
  }
}
