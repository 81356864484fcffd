import type { Square } from '../square.js';
import { doublyEven } from './doubly-even.js';
import { strachey } from './strachey.js';
import { fillWalk, merziracWalk } from './walk.js';

const PARTS = {
  merzirac: (n: number) => fillWalk(n, merziracWalk(n)),
  'doubly-even': doublyEven,
  strachey,
};

export function autoPart(n: number): keyof typeof PARTS {
  if (n % 2 === 1) return 'merzirac';
  return n % 4 === 0 ? 'doubly-even' : 'strachey';
}

/** The same square as `magic(n)` in MATLAB and Octave. */
export function auto(n: number): Square {
  return PARTS[autoPart(n)](n);
}
