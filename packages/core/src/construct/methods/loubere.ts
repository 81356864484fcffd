import { moved } from '../walk.js';
import { walkMethod } from '../walking.js';

export const loubere = walkMethod('loubere', (n) => ({
  start: moved(n, (n * n - 1) / 2, [-1, 0]),
  step: [-1, 1],
  breakMove: [-2, 0],
}));
