import { hasPatterns } from '../../patterns.js';
import { alternatingSquare } from '../alternating.js';
import { kindMethod, normalAnd } from '../method.js';

export const franklin = kindMethod({
  id: 'franklin',
  // Hurkens showed by a complete search that order 12 has none.
  orders: {
    name: 'multiples-of-8',
    include: (n) => n % 8 === 0,
    ruleOut: (n) => n % 4 !== 0 || n === 4 || n === 12,
  },
  guarantee: normalAnd(hasPatterns('bent-diagonals', 'half-lines', 'blocks', 'pandiagonal')),
  shows: 'bent',
  build: (n) =>
    alternatingSquare(n, (index) => {
      const digit = 2 * Math.floor(index / 4) + (index % 2);
      return index % 4 < 2 ? digit : n - 1 - digit;
    }),
});
