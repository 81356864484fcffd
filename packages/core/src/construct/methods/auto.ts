import type { Method } from '../method.js';
import { NORMAL } from '../method.js';
import { doublyEven } from './doubly-even.js';
import { merzirac } from './merzirac.js';
import { strachey } from './strachey.js';

function partFor(n: number) {
  if (n % 2 === 1) return merzirac;
  return n % 4 === 0 ? doublyEven : strachey;
}

/** The same square as `magic(n)` in MATLAB and Octave. */
export const auto = {
  id: 'auto',
  orders: { name: 'all', include: (n) => n !== 2 },
  parameters: [],
  guarantee: NORMAL,
  cost: () => 'formula',
  varies: () => false,
  plans(request, random) {
    const part = partFor(request.n);
    const rule = { code: 'stands-for', method: part.id } as const;
    return Array.from(part.plans(request, random), (plan) => ({ ...plan, rule }));
  },
  onlySquare: (n) => partFor(n).onlySquare(n),
  standsFor: partFor,
} satisfies Method;
