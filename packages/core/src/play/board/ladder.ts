// A hint has three rungs: where to look, then the reasoning with its result left open, then the value.

import type { Fact, Words } from '@magic-square/words';
import Fraction from 'fraction.js';
import { blanksOf, type FullGrid, fractionText, valueAt, withValues } from '../../grid.js';
import { eliminate, forcedValue } from '../../linear.js';
import { lineName } from '../../lines.js';
import type { Question } from '../../question.js';
import { isOfNineNumbers } from '../../solve/corners.js';
import type { DeductionFact } from '../../solve/deduce.js';
import { compile, equationsOf } from '../../solve/model.js';
import { type NextStep, nextStep } from '../../solve/next-step.js';
import { PartialSquare } from '../../solve/partial-square.js';
import { firstFault } from '../../solve/progress.js';
import { type Outcome, withReading } from '../../solve/solve.js';
import { type Position, positionOf } from '../../square.js';
import type { Topic } from '../../topic.js';

export type HintFact = Fact<Words['hints']>;

export const RUNGS = 3;

export interface Ladder {
  readonly rungs: readonly (readonly HintFact[])[];
  /** The lesson that says why it works, if one does. */
  readonly topic: Topic | undefined;
}

export interface CellLadder extends Ladder {
  readonly cell: number;
  readonly value: Fraction;
}

/** To the next cell of a square that has a blank. `solution` is any one of its solutions. */
export function ladderToNext(
  question: Question,
  solution: FullGrid,
  preferred: readonly number[],
): CellLadder {
  const step = nextStep(question, solution, preferred);
  return step ? byReasoning(step, solution) : byTrying(question, solution);
}

/** To one of the `wrong` numbers, by cell. The question has those cells as blanks. */
export function ladderToWrong(
  question: Question,
  solution: FullGrid,
  wrong: ReadonlyMap<number, Fraction>,
): CellLadder {
  const lookAgain = (cell: number): HintFact[] => [{ code: 'look-again', at: positionOf(solution.n, cell) }];
  const step = nextStep(question, solution, [...wrong.keys()]);
  // Any other step may speak of a gap where the board has a wrong number.
  if (step && wrong.has(step.cell) && closesLine(step.facts[step.facts.length - 1])) {
    const ladder = byReasoning(step, solution);
    return { ...ladder, rungs: ladder.rungs.with(0, lookAgain(step.cell)) };
  }

  const [[cell, value]] = wrong;
  const model = compile({ ...question, grid: withValues(question.grid, new Map([[cell, value]])) });
  const fault = firstFault(model, () => false);
  const isExplained = fault.code !== 'cannot-finish' || fault.reason !== undefined;
  const at = positionOf(solution.n, cell);
  const why: HintFact = isExplained ? { code: 'with-your-number', at, fault } : { code: 'leads-nowhere', at };
  const ladder = withChosenValue(solution, cell, [lookAgain(cell), [why]]);
  return { ...ladder, topic: isOfNineNumbers(model) ? 'centre' : undefined };
}

const closesLine = (fact: DeductionFact) => fact.code === 'one-gap' || fact.code === 'product-gap';

/** Where the sum is what was asked for, it is the value that a hint stops short of. */
function ladderToSum({ question, steps: [first] }: Outcome): Ladder | undefined {
  if (!question.wanted.includes('total') || question.target || !first || first.cell !== undefined)
    return undefined;
  const { fact } = first;
  if (!('value' in fact) || 'letter' in fact) return undefined;
  const look: HintFact = { code: fact.code === 'sum-of-set' ? 'add-them-all' : 'find-the-total' };
  const worked = (value: string): HintFact[] => [{ code: 'deduction', step: { ...fact, value } }];
  return { rungs: [[look], worked('?'), worked(fact.value)], topic: topicOf([fact]) };
}

/** The first hint on a question. Undefined if it has no solution, or nothing to fill. */
export function ladderFor(outcome: Outcome): Ladder | undefined {
  const { question, grid, numbers, inLetters } = outcome;
  if (!grid || !question.grid.cells.includes(null)) return undefined;
  const toSum = ladderToSum(outcome);
  if (toSum) return toSum;
  const asRead = withReading(question, numbers);
  if (!inLetters) return ladderToNext(asRead, grid, []);

  const step = nextStep(asRead, grid);
  if (step) return byReasoning(step, grid);
  const cell = blanksOf(question.grid).find((each) => !question.expressions.has(each));
  if (cell === undefined) return undefined;
  const [at, value] = [positionOf(grid.n, cell), inLetters.rows.flat()[cell]];
  const code = inLetters.hasChoices ? 'one-that-works' : 'hint-value';
  return {
    rungs: [[{ code: 'look-at-cell', at }], [{ code: 'equate-in-letters' }], [{ code, at, value }]],
    topic: 'tricks',
  };
}

function byReasoning({ cell, value, facts }: NextStep, { n, decimal }: FullGrid): CellLadder {
  const [at, last] = [positionOf(n, cell), facts[facts.length - 1]];
  const ladder = { cell, value, topic: topicOf(facts) };
  const equations = facts.map((fact) => equationOf(fact, fact === last));
  // Each letter is something to find, so the reasoning stops at the first.
  const letter = facts.findIndex((fact) => 'letter' in fact);
  const open = letter < 0 ? equations : [...equations.slice(0, letter), equationOf(facts[letter], true)];
  const look = [whereToLook(facts[letter] ?? last, at)];
  if (last.code !== 'corner-choice') {
    const found: HintFact = { code: 'hint-value', at, value: fractionText(value, decimal) };
    return { ...ladder, rungs: [look, open, [...equations, found]] };
  }

  // Which numbers are the corners is what there is to find, so it waits for the last rung.
  const isAboutCorners = ({ code }: DeductionFact) => code === 'corner-numbers' || code === 'corner-choice';
  const pairs = equations.filter((_, i) => facts[i].code === 'pairs-round-centre');
  const corners = facts.filter(isAboutCorners).map((fact) => equationOf(fact, false));
  return { ...ladder, rungs: [look, [...pairs, { code: 'which-corners' }], corners] };
}

/** That of the last step which has a lesson. A plain gap rests on every line having one sum. */
const topicOf = (facts: readonly DeductionFact[]) =>
  facts.flatMap(({ code }) => TOPIC_OF[code] ?? []).at(-1) ??
  (facts.at(-1)?.code === 'one-gap' ? 'sum' : undefined);

const TOPIC_OF: Partial<Record<DeductionFact['code'], Topic>> = {
  'sum-of-set': 'sum',
  'sum-from-centre': 'centre',
  'centre-from-sum': 'centre',
  'centre-halfway': 'tricks',
  'corner-choice': 'centre',
  'crossing-lines': 'tricks',
  corner: 'tricks',
  'block-of-four': 'tricks',
  'only-fit': 'tricks',
  'letter-from-lines': 'tricks',
  'letter-from-trick': 'tricks',
};

function whereToLook(fact: DeductionFact, at: Position): HintFact {
  if (closesLine(fact)) return { code: 'look-at-line', line: fact.line };
  if (fact.code === 'crossing-lines') return { code: 'look-at-crossing', lines: fact.lines };
  if (fact.code === 'corner-choice') return { code: 'look-at-corners' };
  if (fact.code === 'letter-from-lines' || fact.code === 'letter-from-trick')
    return { code: 'find-letter', letter: fact.letter };
  return { code: 'look-at-cell', at };
}

function totalOf(terms: readonly string[]): string {
  const total = terms.reduce((sum, term) => sum.add(term), new Fraction(0));
  return fractionText(
    total,
    terms.some((term) => term.includes('.')),
  );
}

/** The board adds up each line, so a step needs only those totals. An open step leaves its result to the player. */
function equationOf(step: DeductionFact, isOpen: boolean): HintFact {
  switch (step.code) {
    case 'complete-line':
      return { code: 'sum-shown', line: step.line, sum: step.value };
    case 'one-gap':
      return { code: 'gap-equation', line: step.line, sum: step.sum, others: totalOf(step.terms) };
    case 'crossing-lines': {
      const totals = [totalOf(step.terms), totalOf(step.less)];
      return { code: 'crossing-equation', lines: step.lines, totals, at: step.at };
    }
    case 'only-fit':
      return { code: 'which-fits', at: step.at };
    case 'product-centre':
      return { code: 'deduction', step: isOpen ? { ...step, centre: '?' } : step };
    default:
      return { code: 'deduction', step: isOpen && 'value' in step ? { ...step, value: '?' } : step };
  }
}

/** Larger squares take too long to tell a free blank from a forced one. */
const LARGEST_ANALYSED = 12;

/** When no step is left. It claims that a cell is free only where the equations prove it. */
function byTrying(question: Question, solution: FullGrid): CellLadder {
  const model = compile(question);
  const { grid, pool, operation, lines } = model;
  const partial = new PartialSquare(grid, model.target ?? pool?.target, lines);
  const fewest = Math.min(...partial.gapCounts.filter((gaps) => gaps > 0));
  const line = partial.gapCounts.indexOf(fewest);
  const gaps = partial.gapsIn(line);

  const isLinear = !pool && operation === 'sum' && grid.n <= LARGEST_ANALYSED;
  const pivots = isLinear ? eliminate(equationsOf(model)) : undefined;
  const free = pivots && [...gaps, ...partial.blanks].find((cell) => !forcedValue(cell, pivots));
  const cell = free ?? gaps[0];
  const at = positionOf(grid.n, cell);
  const { sum } = partial;
  const advice = (): HintFact => {
    if (free !== undefined) return { code: 'free-choice', at };
    if (pivots) return { code: 'name-the-gap', at };
    if (operation === 'product' || !sum) return { code: 'try-cell', at };
    const needed = partial.text(partial.shortfall(line));
    return { code: 'try-line', line: lineName(lines[line]), sum: partial.text(sum), needed, at };
  };
  return withChosenValue(solution, cell, [[{ code: 'look-at-cell', at }], [advice()]]);
}

function withChosenValue(solution: FullGrid, cell: number, rungs: Ladder['rungs']): CellLadder {
  const value = valueAt(solution, cell);
  const [at, text] = [positionOf(solution.n, cell), fractionText(value, solution.decimal)];
  return { cell, value, topic: 'tricks', rungs: [...rungs, [{ code: 'one-that-works', at, value: text }]] };
}

/** A rung, counted from 1. One past `highest` is the highest again, and says that it is. */
export function rungOf({ rungs }: Ladder, rung: number, highest = RUNGS): readonly HintFact[] {
  return rung > highest ? [...rungs[highest - 1], { code: 'no-further' }] : rungs[rung - 1];
}
