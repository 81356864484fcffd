import { kindMethod, normalAnd } from '../method.js';
import { isMagicToPower, multimagicRecipe, multimagicSquare } from '../multimagic.js';

export const bimagic = kindMethod({
  id: 'bimagic',
  // Boyer and Trump showed that there is none below order 8.
  orders: {
    name: 'bimagic',
    include: (n) => multimagicRecipe(n, 2) !== undefined,
    ruleOut: (n) => n > 1 && n < 8,
  },
  guarantee: normalAnd(isMagicToPower(2)),
  shows: 'squares',
  build: (n) => multimagicSquare(n, 2),
});
