import { walkMethod } from '../walking.js';

export const moschopoulos = walkMethod('moschopoulos', (n) => ({
  start: (n - 1) / 2,
  step: [2, 1],
  breakMove: [4, 0],
}));
