// Counting and listing the solutions of a question that has been solved once.

import type { FullGrid } from '../grid.js';
import { verifiedGrid } from '../grid.js';
import type { Question } from '../question.js';
import type { Completion } from '../search/search.js';
import { allCompletions } from '../search/search.js';
import { SYMMETRIES, sourceCells } from '../symmetry.js';
import type { Attempt } from './attempt.js';
import { settled } from './letters.js';
import { NumberPool } from './pool.js';
import { UnusedNumbers } from './unused-numbers.js';

export interface Count {
  /** `null` when there are infinitely many. */
  readonly count: number | null;
  /** With solutions that are rotations or reflections of each other counted as one. */
  readonly countUpToSymmetry: number | null;
  readonly countIsLowerBound: boolean;
}

type Solved = Attempt & { readonly question: Question; readonly numbers: 'normal' | 'any' | 'set' };

/** Only a search through a set of numbers can list its solutions, and only if no letter ties cells together. */
function listable({
  question,
  numbers,
  grid: solution,
}: Solved): { completion: Completion; pool: NumberPool } | undefined {
  if (!solution || numbers === 'any' || question.operation === 'product') return undefined;
  const { grid, ties } = settled(question.grid, question.expressions);
  if (ties.size > 0) return undefined;
  const pool = new NumberPool(grid, typeof question.numbers === 'object' ? question.numbers : undefined);
  const unused = new UnusedNumbers(pool);
  unused.takeClues(grid);
  return {
    pool,
    completion: {
      n: grid.n,
      clues: pool.codesIn(grid),
      missing: unused.codes,
      requirements: question.requirements,
    },
  };
}

export function countOf(solved: Solved, outOfTime: () => boolean): Count {
  const { status, grid, numbers, question } = solved;
  const known = status === 'multiple' ? 2 : Number(grid !== undefined);
  const { completion } = listable(solved) ?? {};
  if (!completion) {
    // Between any two solutions of linear equations lie others.
    const isFree = numbers === 'any' && question.operation === 'sum' && solved.rest === 'choice';
    if (isFree) return { count: null, countUpToSymmetry: null, countIsLowerBound: false };
    return {
      count: known,
      countUpToSymmetry: Math.min(known, 1),
      countIsLowerBound: status !== 'unique' && status !== 'impossible',
    };
  }

  const isFirstOfItsKind = firstOfItsKind(completion);
  let [count, kinds] = [0, 0];
  const search = allCompletions(completion);
  let step = search.next();
  for (; !step.done && !((!step.value || count % 1000 === 0) && outOfTime()); step = search.next()) {
    if (step.value) [count, kinds] = [count + 1, kinds + Number(isFirstOfItsKind(step.value))];
  }
  if (step.value === true) return { count, countUpToSymmetry: kinds, countIsLowerBound: false };
  count = Math.max(count, known);
  return {
    count,
    countUpToSymmetry: Math.max(kinds, Math.ceil(count / SYMMETRIES.length)),
    countIsLowerBound: true,
  };
}

/** Whether no rotation or reflection of a solution both fits the clues and comes earlier in reading order. */
function firstOfItsKind({ n, clues }: Completion): (cells: Uint32Array) => boolean {
  const turns = SYMMETRIES.slice(1).map((symmetry) => sourceCells(n, symmetry));
  const given = [...clues.keys()].filter((cell) => clues[cell] > 0);
  return (cells) =>
    !turns.some((sources) => {
      const at = sources.findIndex((source, cell) => cells[source] !== cells[cell]);
      return (
        at >= 0 &&
        cells[sources[at]] < cells[at] &&
        given.every((cell) => cells[sources[cell]] === clues[cell])
      );
    });
}

/** Each solution once, the one in hand first, with `undefined` at pauses. Returns whether that was all of them. */
export function* solutionsOf(solved: Solved): Generator<FullGrid | undefined, boolean> {
  const { grid, status, question } = solved;
  if (grid) yield grid;
  const { completion, pool } = listable(solved) ?? {};
  if (!grid || !completion || !pool) return status === 'unique' || status === 'impossible';
  const first = pool.codesIn(grid);
  const search = allCompletions(completion);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    const cells = step.value;
    yield cells?.some((code, cell) => code !== first[cell])
      ? verifiedGrid(pool.gridOf(question.grid, cells))
      : undefined;
  }
}
