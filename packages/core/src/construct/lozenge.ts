import type { Square } from '../square.js';
import { fillWalk } from './walk.js';

/** Conway's lozenge is taught as two passes, odd numbers then even, but it is also a walk with a long step. */
export function lozenge(n: number): Square {
  const middle = (n - 1) / 2;
  return fillWalk(n, { start: middle * n, step: [middle, middle + 1], breakMove: [0, 1] });
}
