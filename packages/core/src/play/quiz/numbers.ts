// The numbers that questions are made of.

import { shuffledSquare } from '../../construct/methods/shuffle.js';
import type { Random } from '../../random.js';
import { range, total } from '../../square.js';
import { beginnerRuns, type Run } from '../beginner.js';
import { isBeginner, type Level } from '../level.js';
import type { Turn } from './question.js';

type Span = readonly [least: number, most: number];

/** The order, the first numbers and the steps of a magic square, and the span of numbers in any other grid. */
export const NUMBERS: Record<Level, { n: number; firsts: Span; steps: Span; any: Span }> = {
  1: { n: 3, firsts: [1, 12], steps: [1, 2], any: [1, 12] },
  2: { n: 3, firsts: [1, 15], steps: [1, 2], any: [1, 30] },
  3: { n: 3, firsts: [11, 40], steps: [2, 5], any: [5, 99] },
  4: { n: 4, firsts: [11, 40], steps: [1, 3], any: [5, 99] },
  5: { n: 5, firsts: [11, 40], steps: [1, 3], any: [5, 99] },
  6: { n: 5, firsts: [-55, -25], steps: [3, 7], any: [-60, 99] },
  7: { n: 5, firsts: [-250, -150], steps: [13, 19], any: [-300, 500] },
};

const within = ([least, most]: Span) => range(most - least + 1).map((i) => least + i);

export const areDistinct = (values: readonly number[]) => new Set(values).size === values.length;

/** No two rounds of a game have the same run, so none shows the square or the sum of another. */
export function runFor({ level, dealer, index }: Turn, steps = NUMBERS[level].steps): Run {
  const { n, firsts } = NUMBERS[level];
  const runs = within(firsts).flatMap((first) => within(steps).map((step) => ({ n, first, step })));
  const deck = isBeginner(level) ? beginnerRuns(dealer) : dealer.shuffled(runs);
  return deck[index % deck.length];
}

/** With longer steps than the level's own. Nine numbers that are close together leave no room to be nearly right. */
export function wideRunFor(turn: Turn): Run {
  const [, longest] = NUMBERS[turn.level].steps;
  return runFor(turn, [longest + 1, longest + 6]);
}

export interface Magic {
  readonly n: number;
  readonly values: readonly number[];
  readonly sum: number;
}

export function magicFor(turn: Turn): Magic {
  const { n, first, step } = runFor(turn);
  const values = Array.from(shuffledSquare(n, turn.random).cells, (value) => first + (value - 1) * step);
  return { n, values, sum: total(values) / n };
}

/** A sum that lines of this level often have. */
export function usualSum(level: Level, random: Random): number {
  const { n, any } = NUMBERS[level];
  const [middle, reach] = [Math.round((n * (any[0] + any[1])) / 2), Math.round((any[1] - any[0]) / 4)];
  return middle + random.between(-reach, reach);
}

/** A line with each of these sums. No number comes twice. */
export function linesSummingTo(sums: readonly number[], level: Level, random: Random): number[][] {
  const { n, any } = NUMBERS[level];
  const lineOf = (sum: number): number[] => {
    for (;;) {
      const line = range(n - 1).map(() => random.between(...any));
      const last = sum - total(line);
      if (last >= any[0] && last <= any[1]) return [...line, last];
    }
  };
  for (;;) {
    const lines = sums.map(lineOf);
    if (areDistinct(lines.flat())) return lines;
  }
}
