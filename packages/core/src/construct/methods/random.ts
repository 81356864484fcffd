import { Mistake } from '../../errors.js';
import type { Random } from '../../random.js';
import type { Square } from '../../square.js';
import { magicConstant } from '../../square.js';
import { symmetryBetween } from '../../symmetry.js';
import { annealSquare } from '../anneal.js';
import type { Method, Plan } from '../method.js';
import { FROM_THREE, NORMAL } from '../method.js';
import { shuffledSquare } from './shuffle.js';

/** Up to here a search is quick, and it can reach any square. */
const LARGEST_SEARCHED_ORDER = 10;

/** Ample for what people use, and it keeps the search for different squares short. */
const MAX_COUNT = 500;

export const random: Method = {
  id: 'random',
  orders: FROM_THREE,
  parameters: [],
  guarantee: NORMAL,
  cost: (n) => (n > 4 ? 'search' : 'formula'),
  varies: () => true,
  plans({ n, count = 1 }, chance) {
    if (n > 3 && count > MAX_COUNT)
      throw new Mistake({ code: 'count-too-large', method: 'random', most: MAX_COUNT });
    return differentSquares(n, chance);
  },
};

/** Order 3 has one square in eight orientations. From order 4, another orientation does not count as different. */
function* differentSquares(n: number, chance: Random): Generator<Plan> {
  const seen: Square[] = [];
  while (seen.length < (n === 3 ? 8 : MAX_COUNT)) {
    const square = n <= LARGEST_SEARCHED_ORDER ? annealSquare(n, chance) : shuffledSquare(n, chance);
    const repeats = (other: Square) => {
      const symmetry = symmetryBetween(other, square);
      return n === 3 ? symmetry === 0 : symmetry !== undefined;
    };
    if (seen.some(repeats)) continue;
    // Beyond order 50 there are over 10^30 shuffles, and holding each square would cost more than a repeat risks.
    if (n <= 50) seen.push(square);
    yield {
      build: () => square,
      tell: (story) => story.reveal(square, { code: 'promise-normal', n, sum: magicConstant(n) }),
      rule: { code: 'method', method: 'random' },
      seeded: true,
    };
  }
}
