// How unfinished work stands: right so far, or else where it first goes wrong.

import type { Fact, Words } from '@magic-square/words';
import Fraction from 'fraction.js';
import { meetsDemand } from '../check/shortcomings.js';
import { fractionText, type Grid, valueAt } from '../grid.js';
import { forcedValue } from '../linear.js';
import { cellsOf, type Line, lineName } from '../lines.js';
import type { Demand, Question } from '../question.js';
import { commonest, magicConstant, positionOf, range } from '../square.js';
import { knownPivots, type Solved } from './answers.js';
import { isOfNineNumbers } from './corners.js';
import { CENTRE, contradiction, deduce, type Obstacle, oneGap } from './deduce.js';
import { compile, type Model } from './model.js';
import { PartialSquare } from './partial-square.js';
import type { Outcome } from './solve.js';
import { solveModel } from './solve-model.js';
import { Stock } from './stock.js';

export type Progress = Fact<Words['progress']>;

/** The verdict comes first. */
export function progressOf(outcome: Outcome, outOfTime: () => boolean): Progress[] {
  const { question, grid, status, notes, unmet } = outcome;
  if (status === 'gave-up') return [{ code: 'unsettled' }];
  if (!grid) return [firstFault(compile({ ...question, numbers: likelyNumbers(question) }), outOfTime)];
  if (unmet.length > 0) return [unmetDemand({ ...outcome, grid }, unmet)];
  if (!notes.some(({ code }) => code === 'not-normal')) return [{ code: 'right-so-far' }];
  // Whoever meant 1 to n² has gone wrong, and whoever did not has not.
  return [
    { code: 'right-with-any-numbers', n: question.grid.n },
    firstFault(compile({ ...question, numbers: 'normal' }), outOfTime),
  ];
}

/** A demand steers no search, so only the cells that every solution has can prove that it cannot be met. */
function unmetDemand(solved: Solved, unmet: readonly Demand[]): Progress {
  const { grid, model } = solved;
  const pivots = knownPivots(solved);
  const forced = grid.cells.filter((_, cell) => model.grid.cells[cell] !== null || forcedValue(cell, pivots));
  const broken = unmet.find(({ kind }) => !meetsDemand({ ...grid, cells: forced }, kind));
  return broken
    ? { code: 'breaks-demand', kind: broken.kind }
    : { code: 'demand-unsettled', kind: unmet[0].kind };
}

/** For a square that no numbers can finish: those that it names, or 1 to n² if nothing speaks against them. */
export function likelyNumbers({ numbers, grid, operation, target }: Question): Question['numbers'] {
  const { n, cells, denominator } = grid;
  const areInRange =
    denominator === 1n && cells.every((cell) => cell === null || (cell >= 1n && cell <= n * n));
  const suitsSum = operation === 'sum' && (target?.value.equals(magicConstant(n)) ?? true);
  return numbers ?? (areInRange && suitsSum ? 'normal' : 'any');
}

/** What the numbers in a line come to so far. */
export function totalSoFar(grid: Grid, line: Line, operation: Question['operation']): Fraction {
  const values = cellsOf(grid.n, line).flatMap((cell) => valueAt(grid, cell) ?? []);
  return operation === 'sum'
    ? values.reduce((a, b) => a.add(b), new Fraction(0))
    : values.reduce((a, b) => a.mul(b), new Fraction(1));
}

export const isFullLine = (grid: Grid, line: Line) =>
  cellsOf(grid.n, line).every((cell) => grid.cells[cell] !== null);

/** Of a model that has no solution. It gives no cell away. */
export function firstFault(model: Model, outOfTime: () => boolean): Progress {
  const { grid, pool, lines, operation } = model;
  const text = (value: Fraction) => fractionText(value, grid.decimal);
  const full = lines
    .filter((line) => isFullLine(grid, line))
    .map((line) => ({ line: lineName(line), total: text(totalSoFar(grid, line, operation)) }));
  const given = model.target ?? pool?.target;
  const target = given ? text(given) : commonest(full.map(({ total }) => total));
  const right = full.find(({ total }) => total === target);
  const wrong = full.find(({ total }) => total !== target);
  if (wrong && (given || !right)) return { code: 'wrong-line', ...wrong, target };
  if (wrong && right) return { code: 'lines-differ', lines: [right, wrong] };

  const stock = pool && new Stock(pool, grid);
  if (stock?.obstacle) return { code: 'cannot-finish', reason: stock.obstacle };
  const sum = operation === 'sum' ? (given ?? (right && new Fraction(right.total))) : undefined;
  const ofCentre = sum && centreFault(model, sum);
  const ofLine = sum && deadLine(new PartialSquare(grid, sum, lines), stock, ofCentre);
  if (ofLine) return ofLine;
  if (ofCentre) return { code: 'cannot-finish', reason: ofCentre };

  // A reason that rests on the working would make no sense without it, and might give a cell away.
  const { reason, steps } = solveModel(model, outOfTime);
  const needsNoWorking = reason?.code === 'misplaced' || steps.every(({ cell }) => cell === undefined);
  return {
    code: 'cannot-finish',
    reason: needsNoWorking && reason?.code !== 'out-of-reach' ? reason : undefined,
  };
}

/** The centre of a 3×3 is a third of the sum, and of nine different numbers only one is. */
function centreFault(model: Model, sum: Fraction): Obstacle | undefined {
  const { grid, lines, pool } = model;
  const reason = contradiction(new PartialSquare(grid, sum, lines));
  if (reason?.code === 'centre-disagrees') return reason;
  if (!isOfNineNumbers(model) || new Set(pool?.codes).size < 9) return undefined;
  const cell = range(9).find((each) => each !== CENTRE && valueAt(grid, each)?.mul(3).equals(sum));
  return cell === undefined ? undefined : { code: 'centre-elsewhere', at: positionOf(3, cell) };
}

/** The first line that the unused numbers cannot finish, or that goes wrong as the lines with one gap are filled. */
function deadLine(
  partial: PartialSquare,
  stock: Stock | undefined,
  reason: Obstacle | undefined,
): Progress | undefined {
  const dead = (line: ReturnType<typeof lineName>) => ({ code: 'dead-line', line, reason }) as const;
  const beyond = stock?.unreachable(partial);
  if (beyond?.code === 'out-of-reach') {
    const { kind, index } = beyond.line;
    const line = partial.lines.findIndex((each) => each.kind === kind && each.index === index);
    // What a single gap needs is that cell's number.
    return partial.gapCounts[line] > 1 ? { code: 'cannot-finish', reason: beyond } : dead(beyond.line);
  }
  for (const step of deduce(partial, [oneGap])) {
    if ('line' in step.fact && stock?.take(partial, step)) return dead(step.fact.line);
    const missed = partial.lines.find(
      (_, i) => partial.gapCounts[i] === 0 && !partial.shortfall(i).equals(0),
    );
    if (missed) return dead(lineName(missed));
  }
  return undefined;
}
