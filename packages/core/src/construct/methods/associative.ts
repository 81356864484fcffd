import { hasPatterns } from '../../patterns.js';
import { kindMethod, normalAnd } from '../method.js';
import { auto } from './auto.js';

const exists = (n: number) => n % 4 !== 2;

export const associative = kindMethod({
  id: 'associative',
  orders: { name: 'associative', include: exists, ruleOut: (n) => !exists(n) },
  guarantee: normalAnd(hasPatterns('associative')),
  shows: 'opposite',
  build: auto.onlySquare,
});
