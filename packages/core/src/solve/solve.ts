import { lineTotalOf } from '../check/products.js';
import { shortcomingsOf } from '../check/shortcomings.js';
import { Mistake, resultOrMistake } from '../errors.js';
import { bareLetter } from '../expression.js';
import { type FullGrid, fractionText, isFull } from '../grid.js';
import { forcedValue } from '../linear.js';
import {
  type Demand,
  type Note,
  type Question,
  type Source,
  type Unused,
  withBlanksAt,
} from '../question.js';
import { type Answer, answersIn, knownPivots, type Solved } from './answers.js';
import { AT_LEAST_ONE, type Count, countOf, listOf } from './count.js';
import { type InLetters, inLettersOf } from './in-letters.js';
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
  /** The solution to show, when letters are free. `grid` is then one case of it. */
  readonly inLetters?: InLetters;
  readonly answers?: readonly Answer[];
  /** Of an impossible square: words that its conditions came from, and how it fares without those. */
  readonly blame?:
    | { readonly texts: readonly string[]; readonly without: 'possible' | 'impossible' | 'unknown' }
    | undefined;
  readonly notes: readonly Note[];
  /** The wishes that the solution does not meet. */
  readonly unmet: readonly Demand[];
  /** What the answer ignores: those wishes, and text that was not understood. */
  readonly unused: readonly Unused[];
}

/** The question with the numbers that an outcome took it to mean. */
export const withReading = (question: Question, numbers: Outcome['numbers']): Question =>
  numbers === 'set' ? question : { ...question, numbers };

export function complete(stated: Question, options: SolveOptions): Outcome {
  const { outOfTime = () => false } = options;
  const found = firstReading(withZerosAsBlanks(withOptions(stated, options)), outOfTime);
  const { grid } = found;
  const solved = grid ? withSolution(found, grid) : { ...found, blame: blameFor(found, outOfTime) };
  const outcome = options.count ? withCount(solved, outOfTime) : solved;
  const answered = { ...outcome, ...(grid && whatWasAsked({ ...found, grid }, outcome, outOfTime)) };
  return { ...answered, steps: answered.steps.slice(0, MOST_STEPS) };
}

/** Only a solution, of a question in which every 0 is a number. */
export function solveAsWritten(question: Question, outOfTime: () => boolean): Outcome {
  const found = firstReading(question, outOfTime);
  return found.grid ? withSolution(found, found.grid) : found;
}

/** As programming exercises write them: when there is no other blank, and the grid is not already magic. */
function withZerosAsBlanks(question: Question): Question {
  const { grid, operation } = question;
  if (!isFull(grid) || !grid.cells.includes(0n)) return question;
  const linesDiffer = shortcomingsOf(question, grid).some(({ code }) => code === 'sums-differ');
  return operation === 'product' || linesDiffer ? withBlanksAt(question, 0n) : question;
}

/** No letter that is free gets a value, and no value is the answer unless every solution has it. */
function whatWasAsked(solved: Solved, { letters = {} }: Outcome, outOfTime: () => boolean): Partial<Outcome> {
  const inLetters = solved.status === 'multiple' ? inLettersOf(solved) : undefined;
  const answers = answersIn(solved, inLetters !== undefined, outOfTime);
  if (!inLetters) return { answers };
  const known = knownPivots(solved);
  return {
    answers,
    inLetters,
    sum: inLetters.sum,
    letters: Object.fromEntries(Object.entries(letters).filter(([letter]) => forcedValue(letter, known))),
    steps: solved.steps,
    rest: inLetters.hasChoices ? 'choice' : 'equations',
  };
}

const WITHOUT: Record<Source['condition'], Partial<Question>> = {
  operation: { operation: 'sum' },
  target: { target: undefined },
  numbers: { numbers: undefined },
  requirements: { requirements: [] },
  equations: { equations: [] },
};

/** A misreading can make any square impossible, so the words are named, and the square is tried without them. */
function blameFor({ question, status }: Outcome, outOfTime: () => boolean): Outcome['blame'] {
  if (status !== 'impossible' || question.sources.length === 0) return undefined;
  const conditions = [...new Set(question.sources.map(({ condition }) => condition))];
  let blame: Outcome['blame'];
  for (const dropped of [
    ...conditions.map((each) => [each]),
    ...(conditions.length > 1 ? [conditions] : []),
  ]) {
    const eased = Object.assign({ ...question }, ...dropped.map((each) => WITHOUT[each]));
    const other = resultOrMistake(() => firstReading(eased, outOfTime));
    const texts = question.sources
      .filter(({ condition }) => dropped.includes(condition))
      .map(({ text }) => text);
    const isUnknown = other instanceof Mistake || other.status === 'gave-up';
    blame = {
      texts: [...new Set(texts)],
      without: isUnknown ? 'unknown' : other.grid ? 'possible' : 'impossible',
    };
    if (blame.without === 'possible') break;
  }
  return blame;
}

/** A question about sums that names no numbers is read as 1 to n² if it can be, and otherwise as any numbers. */
function firstReading(question: Question, outOfTime: () => boolean): Outcome {
  const readAs = (numbers: NonNullable<Question['numbers']>): Outcome => {
    const model = compile({ ...question, numbers });
    const isNamed = numbers === 'any' || (numbers === 'normal' && question.operation === 'sum');
    const notes = [...question.overruled, ...notesAbout(question)];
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
  if (question.numbers || question.operation === 'product' || isAlgebra(question))
    return readAs(question.numbers ?? 'any');
  const normal = readAs('normal');
  if (normal.status !== 'impossible') return normal;
  const any = readAs('any');
  // With no step taken, a clue or the sum shows at a glance that 1 to n² was never meant.
  const lookedNormal = normal.steps.length > 0 && question.expressions.size === 0;
  return lookedNormal ? { ...any, notes: [...any.notes, { code: 'not-normal', n: question.grid.n }] } : any;
}

/** A question that is about its letters, and not about any particular numbers. */
function isAlgebra({ grid, expressions, inTermsOf, target }: Question): boolean {
  const hasOnlyLetters = !target && grid.cells.every((cell) => cell === null);
  return (
    inTermsOf.length > 0 || (hasOnlyLetters && [...expressions.values()].some((each) => !bareLetter(each)))
  );
}

function notesAbout({ grid, operation, target }: Question): Note[] {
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
  return shortcomingsOf(withReading(question, numbers), solution).flatMap((shortcoming) => {
    if (shortcoming.code !== 'demand')
      throw new Error(`A solution of order ${solution.n} fails: ${shortcoming.code}`);
    return question.demands.filter(({ kind }) => kind === shortcoming.kind);
  });
}

function withSolution(outcome: Outcome, grid: FullGrid): Outcome {
  const { question, status, numbers } = outcome;
  const { operation, expressions, demands } = question;
  const unmet = unmetDemands(outcome, grid);
  const quoted = [...new Set(unmet.map(({ text }) => text))].map((text) => ({ text }));
  const unused = [...question.unused, ...quoted];
  // No answer to part of a question is the solution, and other solutions may break a wish that this one meets.
  const isOpen = unused.length > 0 || (status === 'multiple' && numbers === 'any' && demands.length > 0);
  const { letters, steps } = lettersIn(grid, question);
  return {
    ...outcome,
    status: isOpen ? 'solved' : status,
    steps: [...outcome.steps, ...steps],
    unmet,
    unused,
    [operation]: fractionText(lineTotalOf(grid, operation), grid.decimal),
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
