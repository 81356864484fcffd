import { kindMethod, normalAnd } from '../method.js';
import { isMagicToPower, multimagicRecipe, multimagicSquare } from '../multimagic.js';

export const trimagic = kindMethod({
  id: 'trimagic',
  orders: {
    name: 'trimagic',
    include: (n) => multimagicRecipe(n, 3) !== undefined,
    // At order 4k + 2 the sum is odd and that of the cubes even, but a cube has the parity of its root.
    ruleOut: (n) => (n > 1 && n < 8) || n % 4 === 2,
  },
  guarantee: normalAnd(isMagicToPower(2), isMagicToPower(3)),
  shows: 'cubes',
  build: (n) => multimagicSquare(n, 3),
});
