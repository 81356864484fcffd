// A first lesson: the numbers 1 to 9 and their near relatives, and no walks.

import type { Words } from '@magic-square/words';
import { Mistake } from '../errors.js';
import { Random } from '../random.js';
import { range } from '../square.js';
import type { Difficulty } from './level.js';

type Skill = keyof Words['skills'] | 'mixed';

/** The evenly spaced numbers that fill a square of order `n`. */
export interface Run {
  readonly n: number;
  readonly first: number;
  readonly step: number;
}

const LARGEST = 20;

const lastOf = ({ n, first, step }: Run) => first + (n * n - 1) * step;

const RUNS: readonly Run[] = [1, 2]
  .flatMap((step) => range(LARGEST).map((i) => ({ n: 3, first: i + 1, step })))
  .filter((run) => lastOf(run) <= LARGEST);

/** Shuffled so that the nearer a run is to 1 to 9, the sooner it comes. That one leads three times in five. */
export function beginnerRuns(random: Random): Run[] {
  return RUNS.map((run) => ({ run, wait: -Math.log(1 - random.fraction()) * (lastOf(run) - 8) ** 2 }))
    .sort((a, b) => a.wait - b.wait)
    .map(({ run }) => run);
}

/** For the puzzles of one set. Two of the same run are one square turned, so none comes twice until all have come. */
export function beginnerDeck(seed: number): { readonly example: Run; runAt(index: number): Run } {
  const [first, example, ...rest] = beginnerRuns(new Random(seed));
  const runs = [first, ...rest];
  return { example, runAt: (index) => runs[index % runs.length] };
}

export const isWalk = (skill: Skill) => skill === 'next-move' || skill === 'build-it-yourself';

/** For a game or homework that is being set. Another level or skill would not be what was asked for. */
export function refuseBeginnerWalk(skill: Skill, difficulty: Difficulty): void {
  if (difficulty === 'beginner' && isWalk(skill)) throw new Mistake({ code: 'no-beginner-walks' });
}
