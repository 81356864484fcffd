import { lineProduct } from '../check/products.js';
import { shortcomingsOf } from '../check/shortcomings.js';
import { type FullGrid, fractionText, valueText } from '../grid.js';
import { linesOf } from '../lines.js';
import type { Demand, Note, Question, Unused } from '../question.js';
import { AT_LEAST_ONE, type Count, countOf, listOf } from './count.js';
import { lettersIn } from './letters.js';
import { compile, type Model } from './model.js';
import { type SolveOptions, withOptions } from './options.js';
import type { Result } from './result.js';
import { solveModel } from './solve-model.js';

/** How long the bot and the command line let a search run. */
export const SEARCH_LIMIT_MS = 10_000;

const MOST_STEPS = 100;

export interface Outcome extends Result, Partial<Count> {
  /** With the options applied. */
  readonly question: Question;
  readonly model: Model;
  /** The reading that was used: 1 to n², any numbers, or a set that was given. */
  readonly numbers: 'normal' | 'any' | 'set';
  readonly sum?: string;
  readonly product?: string;
  readonly letters?: Readonly<Record<string, string>>;
  readonly notes: readonly Note[];
  /** The wishes that the solution does not meet. */
  readonly unmet: readonly Demand[];
  /** What the answer ignores: those wishes, and text that was not understood. */
  readonly unused: readonly Unused[];
}

export function complete(stated: Question, options: SolveOptions): Outcome {
  const { outOfTime = () => false } = options;
  const found = firstReading(withOptions(stated, options), outOfTime);
  const outcome = found.grid ? withSolution(found, found.grid) : found;
  return {
    ...(options.count ? withCount(outcome, outOfTime) : outcome),
    steps: outcome.steps.slice(0, MOST_STEPS),
  };
}

/** A question about sums that names no numbers is read as 1 to n² if it can be, and otherwise as any numbers. */
function firstReading(question: Question, outOfTime: () => boolean): Outcome {
  const readAs = (numbers: NonNullable<Question['numbers']>): Outcome => {
    const model = compile({ ...question, numbers });
    const isNamed = numbers === 'any' || (numbers === 'normal' && question.operation === 'sum');
    const notes = [...question.overruled, ...remarksOn(question)];
    const { unused } = question;
    return {
      ...solveModel(model, outOfTime),
      question,
      model,
      numbers: isNamed ? numbers : 'set',
      notes,
      unused,
      unmet: [],
    };
  };
  if (question.numbers || question.operation === 'product') return readAs(question.numbers ?? 'any');
  const normal = readAs('normal');
  if (normal.status !== 'impossible') return normal;
  const any = readAs('any');
  // With no step taken, a clue or the sum shows at a glance that 1 to n² was never meant.
  const lookedNormal = normal.steps.length > 0 && question.expressions.size === 0;
  return lookedNormal ? { ...any, notes: [...any.notes, { code: 'not-normal', n: question.grid.n }] } : any;
}

function remarksOn({ grid, operation, target }: Question): Note[] {
  if (operation === 'product') return [];
  const notes: Note[] = [];
  if (grid.cells.indexOf(0n) !== grid.cells.lastIndexOf(0n)) notes.push({ code: 'zeros-are-numbers' });
  const sum = target?.value;
  if (grid.n === 3 && grid.denominator === 1n && sum?.d === 1n && sum.n % 3n !== 0n)
    notes.push({ code: 'needs-thirds', centre: fractionText(sum.div(3), grid.decimal) });
  return notes;
}

/** The gate before a solution is handed out. It may miss a wish. Any other shortcoming is our bug, never the user's. */
function unmetDemands({ question, numbers }: Outcome, solution: FullGrid): Demand[] {
  const asRead = { ...question, numbers: numbers === 'set' ? question.numbers : numbers };
  return shortcomingsOf(asRead, solution).flatMap((shortcoming) => {
    if (shortcoming.code !== 'demand')
      throw new Error(`A solution of order ${solution.n} fails: ${shortcoming.code}`);
    return question.demands.filter(({ kind }) => kind === shortcoming.kind);
  });
}

function withSolution(outcome: Outcome, grid: FullGrid): Outcome {
  const { question, status, numbers } = outcome;
  const { operation, expressions, demands } = question;
  const unmet = unmetDemands(outcome, grid);
  const quoted = [...new Set(unmet.map(({ text }) => text))].map((text) => ({
    text,
    option: 'numbers' as const,
  }));
  const unused = [...question.unused, ...quoted];
  // No answer to part of a question is the solution, and other solutions may break a wish that this one meets.
  const isOpen = unused.length > 0 || (status === 'multiple' && numbers === 'any' && demands.length > 0);
  const { letters, steps } = lettersIn(grid, expressions);
  const [firstRow] = linesOf(grid.n);
  const total =
    operation === 'sum'
      ? valueText(
          grid,
          grid.cells.slice(0, grid.n).reduce((a, b) => a + b),
        )
      : fractionText(lineProduct(grid, firstRow), grid.decimal);
  return {
    ...outcome,
    status: isOpen ? 'solved' : status,
    steps: [...outcome.steps, ...steps],
    unmet,
    unused,
    [operation]: total,
    ...(expressions.size > 0 && { letters }),
  };
}

function withCount(outcome: Outcome, outOfTime: () => boolean): Outcome {
  const { question, model, status, unmet, unused } = outcome;
  const found = countOf(model, outcome, outOfTime);
  // Of infinitely many, only some are positive whole numbers, and no search lists those.
  const isHeeded = (kind: Demand['kind']) =>
    question.demands.some((each) => each.kind === kind && !unmet.includes(each));
  const isBounded = isHeeded('whole') && (isHeeded('positive') || question.operation === 'product');
  const { count, ...others } = found.count === null && isBounded ? AT_LEAST_ONE : found;
  const byCount = count === null || count > 1 ? 'multiple' : others.countIsLowerBound ? 'solved' : 'unique';
  return {
    ...outcome,
    count,
    ...others,
    status: status === 'solved' && unused.length === 0 ? byCount : status,
  };
}

/** Each solution once, with `undefined` at pauses in the work. Returns whether that was all of them. */
export function* solutionsOf(outcome: Outcome): Generator<FullGrid | undefined, boolean> {
  const listing = listOf(outcome.model, outcome);
  for (;;) {
    const step = listing.next();
    if (step.done) return step.value;
    if (step.value) unmetDemands(outcome, step.value);
    yield step.value;
  }
}
