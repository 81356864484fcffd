import type { Fact, Requirement, Words } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { Mistake } from '../errors.js';
import type { Grid } from '../grid.js';
import { isFull, isMagic } from '../grid.js';
import { areNormal } from '../number-set.js';
import { REQUIREMENTS } from '../patterns.js';
import type { Option, Problem } from '../problem.js';
import { withBlanksAt } from '../problem.js';
import { magicConstant } from '../square.js';
import { parseRequirements } from '../text/parse/conditions/required.js';
import { parseSet } from '../text/parse/conditions/sets.js';
import { inEnglish } from '../text/parse/gloss.js';
import { parseNumber } from '../text/parse/number.js';
import { settled } from './letters.js';

export type Note = Fact<Words['solvingNotes']>;

export const READINGS = ['normal', 'any'] as const;

export interface SolveOptions {
  /** The line sum, as a person would type it. */
  readonly sum?: string | undefined;
  /** The line product, or `true` when the lines share one that is not known. */
  readonly product?: string | true | undefined;
  /**
   * `normal` uses 1 to n² once each, `any` allows every rational, and a list or range such as `5,17,29` or `-7..8`
   * uses those once each. By default: normal if it can be, else any.
   */
  readonly numbers?: string | undefined;
  /** `pandiagonal`, `associative`, or both, with a comma between them. */
  readonly require?: string | undefined;
  /** Also counts the solutions. */
  readonly count?: boolean | undefined;
  /** Polled during long work. Once it returns true the solver stops, and says that it gave up. */
  readonly outOfTime?: () => boolean;
}

/** A problem with its options applied. */
export interface Task extends Omit<Problem, 'conditions'> {
  readonly sum: Fraction | undefined;
  readonly product: Fraction | true | undefined;
  readonly numbers: (typeof READINGS)[number] | readonly Fraction[] | undefined;
  readonly requirements: readonly Requirement[];
  readonly notes: readonly Note[];
}

/** An option wins over the text, and a disagreement is noted. */
export function taskOf(problem: Problem, options: SolveOptions): Task {
  if (options.sum !== undefined && options.product !== undefined)
    throw new Mistake({ code: 'sum-and-product' });
  const stated = problem.conditions;
  const own = options.sum !== undefined || options.product !== undefined;
  const lines = own ? options : stated;
  const productText =
    lines.product === true && typeof stated.product === 'string' ? stated.product : lines.product;
  let sum = lines.sum === undefined ? undefined : parseNumber(lines.sum, 'sum');
  const product = typeof productText === 'string' ? parseNumber(productText, 'product') : productText;
  const { conditions: _, ...read } = zerosAreBlanks(problem.grid, product !== undefined)
    ? withBlanksAt(problem, 0n)
    : problem;
  const grid = {
    ...read.grid,
    decimal:
      read.grid.decimal ||
      /\d[.,]\d/.test(`${lines.sum} ${lines.product} ${options.numbers?.replaceAll(',', ' ')}`),
  };

  const notes: Note[] = [];
  const overrules = (option: Option, what: Option) =>
    notes.push({ code: 'option-wins', option, stated: what });
  for (const kind of ['sum', 'product'] as const) {
    const [given, told] = [options[kind], stated[kind]];
    if (
      typeof given === 'string' &&
      typeof told === 'string' &&
      !parseNumber(given, kind).equals(parseNumber(told, kind))
    ) {
      notes.push({ code: 'sum-overruled', stated: told, given });
    }
    if (own && told && given === undefined) overrules(kind === 'sum' ? 'product' : 'sum', kind);
  }

  const named = inEnglish(options.numbers?.trim().slice(0, 100) ?? '', 'question').toLowerCase();
  const reading = READINGS.find((each) => each === named);
  const listed = options.numbers === undefined || reading ? undefined : parseSet(options.numbers, grid);
  const asChosen = (values: readonly Fraction[] | undefined): Task['numbers'] =>
    values && !product && areNormal(values) ? 'normal' : values;
  const [chosen, told] = [reading ?? asChosen(listed), asChosen(stated.numbers)];
  const key = (values: Task['numbers']) =>
    typeof values === 'object' ? `${values.map((value) => value.toFraction()).sort()}` : values;
  if (chosen && told && key(chosen) !== key(told)) overrules('numbers', 'numbers');
  let numbers: Task['numbers'] = chosen ?? told;

  // A set fixes the sum, so either can disagree with the other.
  if (sum && numbers && numbers !== 'any' && own !== (chosen !== undefined)) {
    const fixed =
      numbers === 'normal' ? magicConstant(grid.n) : numbers.reduce((a, b) => a.add(b)).div(grid.n);
    if (!sum.equals(fixed)) {
      overrules(own ? 'sum' : 'numbers', own ? 'numbers' : 'sum');
      if (own) numbers = undefined;
      else sum = undefined;
    }
  }
  const required = [
    ...(stated.require ?? []),
    ...(options.require === undefined ? [] : parseRequirements(options.require)),
  ];
  const requirements = REQUIREMENTS.filter((each) => required.includes(each));
  if (requirements.length > 0 && (product || settled(grid, read.expressions).ties.size > 0))
    throw new Mistake({ code: 'requirement-needs-plain-sums' });
  return { ...read, grid, sum, product, numbers, requirements, notes };
}

/** As programming exercises write them: when there is no other blank, and the grid is not already magic. */
function zerosAreBlanks(grid: Grid, multiplies: boolean): boolean {
  return isFull(grid) && grid.cells.includes(0n) && (multiplies || !isMagic(grid));
}
