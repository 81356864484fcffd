import Fraction from 'fraction.js';
import { integerGrid, withBlanks } from '../../grid.js';
import type { DeductionFact } from '../../solve/deduce.js';
import { centreBetween, completeLine, deduce, oneGap, oneGapAt, RULES } from '../../solve/deduce.js';
import { PartialSquare } from '../../solve/partial-square.js';
import { type Position, positionOf, total } from '../../square.js';
import type { Board, BoardPuzzle, HintFact } from './board.js';
import { cellsOn } from './board.js';

export const STAGES = 3;

/** The next cell that follows from what is right so far, and the steps to it. It stays with a hint that has begun. */
function nextStep(puzzle: BoardPuzzle, board: Board): { cell: number; steps: DeductionFact[] } {
  const cells = cellsOn(puzzle, board);
  const unknown = [...cells.keys()].filter((cell) => !cells[cell].isRight);
  const solution = integerGrid(puzzle.clues.length, puzzle.solution.flat().map(Number));
  const partial = new PartialSquare(
    withBlanks(solution, unknown),
    puzzle.givenSum ? new Fraction(puzzle.givenSum) : undefined,
  );
  const first = [board.hint?.cell ?? [], unknown.filter((cell) => cells[cell].value !== null)].flat();
  const steps = [];
  for (const { cell, fact } of deduce(partial, [
    ...first.map(oneGapAt),
    oneGap,
    completeLine,
    centreBetween,
    ...RULES,
  ])) {
    steps.push(fact);
    if (cell !== undefined) return { cell, steps };
  }
  throw new Error('A puzzle has no next step');
}

const totalOf = (terms: readonly string[]) => total(terms.map(Number));

/** The board adds up each line, so a step needs only those totals. Its result is left for the player. */
function equationOf(step: DeductionFact, isLast: boolean): HintFact {
  if (step.code === 'complete-line') return { code: 'sum-shown', line: step.line, sum: step.value };
  if (step.code === 'one-gap')
    return { code: 'gap-equation', line: step.line, sum: step.sum, others: totalOf(step.terms) };
  if (step.code === 'crossing-lines')
    return {
      code: 'crossing-equation',
      lines: step.lines,
      totals: [totalOf(step.terms), totalOf(step.less)],
      at: step.at,
    };
  return { code: 'deduction', step: isLast && 'value' in step ? { ...step, value: '?' } : step };
}

function whereToLook(step: DeductionFact, at: Position): HintFact {
  if (step.code === 'one-gap') return { code: 'look-at-line', line: step.line };
  if (step.code === 'crossing-lines') return { code: 'look-at-crossing', lines: step.lines };
  return { code: 'look-at-cell', at };
}

/** Where to look, then the equation, then the value. */
export function withNextStage(puzzle: BoardPuzzle, board: Board): Board {
  const { cell, steps } = nextStep(puzzle, board);
  const stage = board.hint?.cell === cell ? board.hint.stage + 1 : 1;
  const [at, last] = [positionOf(puzzle.clues.length, cell), steps[steps.length - 1]];
  const look: HintFact = cell in board.entries ? { code: 'look-again', at } : whereToLook(last, at);
  const equations = steps.map((step) => equationOf(step, step === last));
  const value: HintFact = { code: 'hint-value', at, value: puzzle.solution.flat()[cell] };
  return {
    ...board,
    hints: board.hints + Number(stage === 1),
    stages: board.stages + 1,
    hint: { cell, stage },
    advice: [[look], equations, [...equations, value]][stage - 1],
    given: stage === STAGES ? [...board.given, cell] : board.given,
  };
}
