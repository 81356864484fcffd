import type { Requirement } from '@magic-square/words';
import Fraction from 'fraction.js';
import { lineProduct } from '../check/products.js';
import { Mistake } from '../errors.js';
import { type FullGrid, fractionText, gridSums, sumTexts } from '../grid.js';
import { linesOf } from '../lines.js';
import { groupsOf } from '../patterns.js';
import type { Problem, Unused } from '../problem.js';
import { meets } from '../problem.js';
import { range } from '../square.js';
import type { Attempt } from './attempt.js';
import { impossible } from './attempt.js';
import { type Count, countOf } from './count.js';
import type { Deduction } from './deduce.js';
import { deduce, RULES } from './deduce.js';
import { lettersIn, settled, solveWithLetters } from './letters.js';
import { PartialSquare } from './partial-square.js';
import { NumberPool } from './pool.js';
import { solveProduct } from './products/solve.js';
import type { Note, SolveOptions, Task } from './task.js';
import { taskOf } from './task.js';
import { solveWithAny } from './with-any.js';
import { poolObstacle, solveWithPool } from './with-pool.js';

/** How long the bot and the command line let a search run. */
export const SEARCH_LIMIT_MS = 10_000;

const MOST_STEPS = 100;

export interface Outcome extends Attempt, Partial<Count> {
  /** What was solved. */
  readonly task: Task;
  /** The reading that was used: 1 to n², any numbers, or a set that was given. */
  readonly numbers: 'normal' | 'any' | 'set';
  readonly sum?: string;
  readonly product?: string;
  readonly letters?: Readonly<Record<string, string>>;
  readonly notes: readonly Note[];
  /** What the answer ignores: text that was not understood, and wishes that it does not meet. */
  readonly unused: readonly Unused[];
}

export function complete(problem: Problem, options: SolveOptions): Outcome {
  const { outOfTime = () => false } = options;
  const outcome = outcomeOf(taskOf(problem, options), outOfTime);
  if (!options.count) return outcome;
  const count = countOf(outcome, outOfTime);
  const isOpen = outcome.status === 'solved' && outcome.unused.length === 0;
  const status =
    count.count === null || count.count > 1 ? 'multiple' : count.countIsLowerBound ? 'solved' : 'unique';
  return { ...outcome, ...count, ...(isOpen && { status }) };
}

function outcomeOf(task: Task, outOfTime: () => boolean): Outcome {
  const { numbers, notes, ...attempt } = task.product ? byProduct(task, outOfTime) : bySum(task, outOfTime);
  const { grid, status } = attempt;
  const outcome = { ...attempt, task, numbers, notes: [...task.notes, ...notes], unused: task.unused };
  if (!grid) return { ...outcome, steps: attempt.steps.slice(0, MOST_STEPS) };

  checkRequirements(grid, task.requirements);
  const unmet = task.demands.filter((demand) => !meets(grid, demand)).map(({ text }) => text);
  const unused = [
    ...task.unused,
    ...[...new Set(unmet)].map((text) => ({ text, option: 'numbers' as const })),
  ];
  // Other solutions may break a wish that this one meets, and no answer to part of a question is the solution.
  const isUnsettled =
    unused.length > 0 || (status === 'multiple' && numbers === 'any' && task.demands.length > 0);
  const { letters, steps } = lettersIn(grid, task.expressions);
  const [firstLine] = linesOf(grid.n);
  return {
    ...outcome,
    status: isUnsettled ? 'solved' : status,
    steps: [...attempt.steps, ...steps].slice(0, MOST_STEPS),
    unused,
    ...(task.product
      ? { product: fractionText(lineProduct(grid, firstLine), grid.decimal) }
      : { sum: sumTexts(grid)[0] }),
    ...(task.expressions.size > 0 && { letters }),
  };
}

/** The gate before a solution is handed out. Failing it is our bug, never the user's. */
function checkRequirements(grid: FullGrid, requirements: readonly Requirement[]): void {
  const [sum] = requirements.length > 0 ? gridSums(grid) : [0n];
  const isShare = (cells: readonly number[]) =>
    BigInt(grid.n) * cells.reduce((each, cell) => each + grid.cells[cell], 0n) === BigInt(cells.length) * sum;
  if (!requirements.flatMap((each) => groupsOf(grid.n, each)).every(isShare))
    throw new Error(`A solution of order ${grid.n} is not ${requirements}`);
}

type Reached = Attempt & Pick<Outcome, 'numbers' | 'notes'>;

function byProduct({ grid, expressions, product, numbers }: Task, outOfTime: () => boolean): Reached {
  if (settled(grid, expressions).ties.size > 0) throw new Mistake({ code: 'letters-in-product' });
  const set =
    numbers === 'normal'
      ? range(grid.n ** 2).map((i) => new Fraction(i + 1))
      : numbers === 'any'
        ? undefined
        : numbers;
  const attempt = solveProduct(grid, product === true ? undefined : product, set, outOfTime);
  return { ...attempt, numbers: set ? 'set' : 'any', notes: [] };
}

function bySum({ grid, expressions, sum, numbers, requirements }: Task, outOfTime: () => boolean): Reached {
  const { n, decimal } = grid;
  const text = (value: Fraction) => fractionText(value, decimal);
  const given: Deduction[] = sum ? [{ value: sum, fact: { code: 'sum-given', value: text(sum) } }] : [];
  const notes: Note[] =
    grid.cells.indexOf(0n) === grid.cells.lastIndexOf(0n) ? [] : [{ code: 'zeros-are-numbers' }];
  if (n === 3 && grid.denominator === 1n && sum?.d === 1n && sum.n % 3n !== 0n)
    notes.push({ code: 'needs-thirds', centre: text(sum.div(3)) });

  if (numbers !== 'any') {
    const pool = new NumberPool(grid, typeof numbers === 'object' ? numbers : undefined);
    const reading = typeof numbers === 'object' ? 'set' : 'normal';
    const obstacle = poolObstacle(grid, pool, sum);
    if (obstacle && numbers) return { ...impossible(obstacle), numbers: reading, notes };
    if (!obstacle) {
      const value = pool.total.div(n);
      const candidates = () => [...new Set(pool.codes)].map((code) => pool.numberOf(code));
      const attempt = solveWithLetters(grid, expressions, {
        sum: value,
        candidates,
        outOfTime,
        solve: (rest) => solveWithPool(rest, pool, requirements, outOfTime),
      });
      const fact = {
        code: 'sum-of-set',
        n,
        numbers: pool.list,
        total: text(pool.total),
        value: text(value),
      } as const;
      const steps = [given[0] ?? { value, fact }, ...attempt.steps];
      if (numbers || attempt.status !== 'impossible') return { ...attempt, steps, numbers: reading, notes };
      if (expressions.size === 0) notes.push({ code: 'not-normal', n });
    }
  }
  // A sum that the clues give at once makes the letters' equations short.
  const [first] = sum || expressions.size === 0 ? given : deduce(new PartialSquare(grid, undefined), RULES);
  const opening = first && first.cell === undefined ? [first] : [];
  const known = opening.at(0)?.value;
  const attempt = solveWithLetters(grid, expressions, {
    sum: known,
    outOfTime,
    solve: (rest) => solveWithAny(rest, known, requirements, outOfTime),
  });
  return { ...attempt, steps: [...opening, ...attempt.steps], numbers: 'any', notes };
}
