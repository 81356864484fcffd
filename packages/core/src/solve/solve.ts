import Fraction from 'fraction.js';
import { lineProduct } from '../check/products.js';
import { shortcomingsOf } from '../check/shortcomings.js';
import { Mistake } from '../errors.js';
import { fractionText, sumTexts } from '../grid.js';
import { linesOf } from '../lines.js';
import type { Demand, Question, Unused } from '../question.js';
import { range } from '../square.js';
import type { Attempt } from './attempt.js';
import { impossible } from './attempt.js';
import { type Count, countOf } from './count.js';
import type { Deduction } from './deduce.js';
import { deduce, RULES } from './deduce.js';
import { lettersIn, settled, solveWithLetters } from './letters.js';
import { type SolveOptions, withOptions } from './options.js';
import { PartialSquare } from './partial-square.js';
import { NumberPool } from './pool.js';
import { solveProduct } from './products/solve.js';
import { solveWithAny } from './with-any.js';
import { poolObstacle, solveWithPool } from './with-pool.js';

/** How long the bot and the command line let a search run. */
export const SEARCH_LIMIT_MS = 10_000;

type Note = Question['overruled'][number];

const MOST_STEPS = 100;

export interface Outcome extends Attempt, Partial<Count> {
  /** What was solved. */
  readonly question: Question;
  /** The reading that was used: 1 to n², any numbers, or a set that was given. */
  readonly numbers: 'normal' | 'any' | 'set';
  readonly sum?: string;
  readonly product?: string;
  readonly letters?: Readonly<Record<string, string>>;
  readonly notes: readonly Note[];
  /** The wishes that the solution does not meet. */
  readonly unmet: readonly Demand[];
  /** What the answer ignores: text that was not understood, and wishes that it does not meet. */
  readonly unused: readonly Unused[];
}

export function complete(stated: Question, options: SolveOptions): Outcome {
  const { outOfTime = () => false } = options;
  const outcome = outcomeOf(withOptions(stated, options), outOfTime);
  if (!options.count) return outcome;
  const count = countOf(outcome, outOfTime);
  const isOpen = outcome.status === 'solved' && outcome.unused.length === 0;
  const status =
    count.count === null || count.count > 1 ? 'multiple' : count.countIsLowerBound ? 'solved' : 'unique';
  return { ...outcome, ...count, ...(isOpen && { status }) };
}

function outcomeOf(question: Question, outOfTime: () => boolean): Outcome {
  if (
    question.requirements.length > 0 &&
    (question.operation === 'product' || settled(question.grid, question.expressions).ties.size > 0)
  )
    throw new Mistake({ code: 'requirement-needs-plain-sums' });
  const { numbers, notes, ...attempt } =
    question.operation === 'product' ? byProduct(question, outOfTime) : bySum(question, outOfTime);
  const { grid, status } = attempt;
  const outcome = {
    ...attempt,
    question,
    numbers,
    notes: [...question.overruled, ...notes],
    unused: question.unused,
    unmet: [],
  };
  if (!grid) return { ...outcome, steps: attempt.steps.slice(0, MOST_STEPS) };

  const shortcomings = shortcomingsOf(question, grid);
  if (shortcomings.some(({ code }) => code !== 'demand')) throw new Error('A solution fails its question');
  const unmet = question.demands.filter(({ kind }) =>
    shortcomings.some((each) => each.code === 'demand' && each.kind === kind),
  );
  const unused = [
    ...question.unused,
    ...[...new Set(unmet.map(({ text }) => text))].map((text) => ({ text, option: 'numbers' as const })),
  ];
  // Other solutions may break a wish that this one meets, and no answer to part of a question is the solution.
  const isUnsettled =
    unused.length > 0 || (status === 'multiple' && numbers === 'any' && question.demands.length > 0);
  const { letters, steps } = lettersIn(grid, question.expressions);
  const [firstLine] = linesOf(grid.n);
  return {
    ...outcome,
    status: isUnsettled ? 'solved' : status,
    steps: [...attempt.steps, ...steps].slice(0, MOST_STEPS),
    unused,
    unmet,
    ...(question.operation === 'product'
      ? { product: fractionText(lineProduct(grid, firstLine), grid.decimal) }
      : { sum: sumTexts(grid)[0] }),
    ...(question.expressions.size > 0 && { letters }),
  };
}

type Reached = Attempt & Pick<Outcome, 'numbers' | 'notes'>;

function byProduct({ grid, expressions, target, numbers }: Question, outOfTime: () => boolean): Reached {
  if (settled(grid, expressions).ties.size > 0) throw new Mistake({ code: 'letters-in-product' });
  const set =
    numbers === 'normal'
      ? range(grid.n ** 2).map((i) => new Fraction(i + 1))
      : numbers === 'any'
        ? undefined
        : numbers;
  const attempt = solveProduct(grid, target?.value, set, outOfTime);
  return { ...attempt, numbers: set ? 'set' : 'any', notes: [] };
}

function bySum(
  { grid, expressions, target, numbers, requirements }: Question,
  outOfTime: () => boolean,
): Reached {
  const { n, decimal } = grid;
  const sum = target?.value;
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
