import type { Words } from '@magic-square/words';
import type { MethodId } from '../../construct/method.js';
import { Random } from '../../random.js';
import { isWalk } from '../beginner.js';
import { isBeginner, type Level } from '../level.js';
import { findSwap, magicOrNot } from './flaws.js';
import { missingNumber } from './missing-number.js';
import { nextMove } from './next-move.js';
import type { QuestionMaker, QuizQuestion } from './question.js';
import { constant, oddLine, rowSum } from './sums.js';

export type QuizMode = keyof Words['modes'];

const MAKERS: Record<QuizMode, QuestionMaker> = {
  'row-sums': rowSum,
  'odd-line-out': oddLine,
  'magic-or-not': magicOrNot,
  'missing-number': missingNumber,
  'find-the-swap': findSwap,
  'magic-constant': constant,
  'next-move': nextMove,
};

export const QUIZ_MODES = Object.keys(MAKERS) as QuizMode[];

export interface RoundQuestion extends QuizQuestion {
  readonly mode: QuizMode;
}

export interface QuizPlan {
  readonly mode: QuizMode | 'mixed';
  readonly level: Level;
  /** The one walk that `next-move` asks about. */
  readonly method?: MethodId | null | undefined;
  readonly rounds: number;
  /** Below 2⁴⁰. */
  readonly seed: number;
}

/** Each round of a seed has its own sequence. Round 0 is the dealer's. */
export const roundRandom = (seed: number, round: number) => new Random(seed * 4096 + round);

/** The question of a round, counted from 1. A mixed game asks a row sum every third round, and takes the rest in turn. */
export function quizQuestion(plan: QuizPlan, round: number): RoundQuestion {
  const { mode: wanted, level, method, rounds, seed } = plan;
  const [heart, ...others] = QUIZ_MODES.filter((mode) => !(isBeginner(level) && isWalk(mode)));
  const turn = round - Math.ceil(round / 3);
  const mixed = round % 3 === 1 ? heart : new Random(seed).shuffled(others)[turn % others.length];
  const mode = wanted === 'mixed' ? mixed : wanted;
  const [dealer, random] = [0, round].map((each) => roundRandom(seed, each));
  // Row sums use no run, and a beginner's first runs are too good to waste on them.
  const index = wanted === 'mixed' && isBeginner(level) ? Math.max(0, turn - 1) : round - 1;
  return {
    mode,
    ...MAKERS[mode]({ level, method: method ?? undefined, index, rounds, dealer, random }),
  };
}
