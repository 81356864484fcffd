// How unfinished work stands: right so far, or else where it first goes wrong.

import type { Fact, Words } from '@magic-square/words';
import Fraction from 'fraction.js';
import { fractionText, type Grid, valueAt } from '../grid.js';
import { cellsOf, type Line, lineName } from '../lines.js';
import type { Question } from '../question.js';
import { commonest, magicConstant } from '../square.js';
import { completeLine, deduce, oneGap } from './deduce.js';
import { compile, type Model } from './model.js';
import { PartialSquare } from './partial-square.js';
import type { Outcome } from './solve.js';
import { solveModel } from './solve-model.js';
import { Stock } from './stock.js';

export type Progress = Fact<Words['progress']>;

/** The verdict comes first. */
export function progressOf({ question, grid, status, notes }: Outcome, outOfTime: () => boolean): Progress[] {
  if (status === 'gave-up') return [{ code: 'unsettled' }];
  if (!grid) return [firstFault(compile({ ...question, numbers: likelyNumbers(question) }), outOfTime)];
  if (!notes.some(({ code }) => code === 'not-normal')) return [{ code: 'right-so-far' }];
  // Whoever meant 1 to n² has gone wrong, and whoever did not has not.
  return [
    { code: 'right-with-any-numbers', n: question.grid.n },
    firstFault(compile({ ...question, numbers: 'normal' }), outOfTime),
  ];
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

function firstFault(model: Model, outOfTime: () => boolean): Progress {
  const { grid, pool, lines, operation } = model;
  const text = (value: Fraction) => fractionText(value, grid.decimal);
  const full = lines
    .filter((line) => isFullLine(grid, line))
    .map((line) => ({ line: lineName(line), total: text(totalSoFar(grid, line, operation)) }));
  const given = model.target ?? pool?.target;
  const target = given ? text(given) : commonest(full.map(({ total }) => total));
  const [right, wrong] = [true, false].map((agrees) =>
    full.find(({ total }) => (total === target) === agrees),
  );
  if (wrong && (given || !right)) return { code: 'wrong-line', ...wrong, target };
  if (wrong && right) return { code: 'lines-differ', lines: [right, wrong] };

  const stock = pool && new Stock(pool, grid);
  if (stock?.obstacle) return { code: 'cannot-finish', reason: stock.obstacle };
  const ofLine = operation === 'sum' && deadLine(new PartialSquare(grid, given, lines), stock);
  if (ofLine) return ofLine;

  // A reason that rests on the working would make no sense without it, and might give a cell away.
  const { reason, steps } = solveModel(model, outOfTime);
  const needsNoWorking = reason?.code === 'misplaced' || steps.every(({ cell }) => cell === undefined);
  return {
    code: 'cannot-finish',
    reason: needsNoWorking && reason?.code !== 'out-of-reach' ? reason : undefined,
  };
}

/** The first line that the unused numbers cannot finish, or that goes wrong as the lines with one gap are filled. */
function deadLine(partial: PartialSquare, stock: Stock | undefined): Progress | undefined {
  const dead = (line: ReturnType<typeof lineName>) => ({ code: 'dead-line', line }) as const;
  const reason = partial.sum && stock?.unreachable(partial);
  if (reason?.code === 'out-of-reach') {
    // What a single gap needs is that cell's number.
    const gaps =
      partial.gapCounts[
        partial.lines.findIndex(({ kind, index }) => kind === reason.line.kind && index === reason.line.index)
      ];
    return gaps > 1 ? { code: 'cannot-finish', reason } : dead(reason.line);
  }
  for (const step of deduce(partial, [oneGap, completeLine])) {
    if (step.fact.code === 'one-gap' && stock?.take(partial, step)) return dead(step.fact.line);
    const missed = partial.lines.find(
      (_, i) => partial.gapCounts[i] === 0 && !partial.shortfall(i).equals(0),
    );
    if (missed) return dead(lineName(missed));
  }
  return undefined;
}
