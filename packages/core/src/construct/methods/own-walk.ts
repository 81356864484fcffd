import type { Method } from '../method.js';
import { NORMAL, ODD } from '../method.js';
import { changed, ownPlan, siameseWalk } from '../walking.js';

/** Any start, step and break. Those that are left out are the Siamese walk's. */
export const ownWalk: Method = {
  id: 'walk',
  orders: ODD,
  parameters: ['start', 'step', 'break'],
  guarantee: NORMAL,
  cost: () => 'formula',
  varies: () => false,
  plans: (request) => [ownPlan(request.n, changed(siameseWalk(request.n), request))],
};
