import { kindMethod, normalAnd } from '../method.js';
import { isAssociative } from '../patterns.js';
import { auto } from './auto.js';

const exists = (n: number) => n % 4 !== 2;

export const associative = kindMethod({
  id: 'associative',
  orders: { name: 'associative', include: exists, ruleOut: (n) => !exists(n) },
  guarantee: normalAnd(isAssociative),
  shows: 'opposite',
  build: auto.onlySquare,
});
