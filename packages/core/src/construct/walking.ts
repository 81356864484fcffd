// What the methods that are walks share: changing a part, refusing a walk that fails, and planning one that works.

import type { MistakeFact } from '../errors.js';
import { Mistake } from '../errors.js';
import type { Position } from '../square.js';
import { positionOf } from '../square.js';
import type { Method, MethodId, Plan, SquareRequest } from './method.js';
import { NORMAL, ODD } from './method.js';
import { tellWalk } from './tell-walk.js';
import type { Move, Walk } from './walk.js';
import { cellAt, fillWalk, isSameMove } from './walk.js';
import type { Flaw } from './walk-conditions.js';
import { flawOf, nearestWorking } from './walk-conditions.js';

export const siameseWalk = (n: number): Walk => ({ start: (n - 1) / 2, step: [-1, 1], breakMove: [1, 0] });

/** The refusal of a walk that gives no magic square. A lesson can still play it. */
export class FailingWalk extends Mistake {
  readonly walk: Walk;

  constructor(walk: Walk, fact: MistakeFact) {
    super(fact);
    this.walk = walk;
  }
}

/** A method that is one walk from one start, of which a request may change any part. */
export function walkMethod(id: MethodId, walkOf: (n: number) => Walk) {
  return {
    id,
    orders: ODD,
    parameters: ['start', 'step', 'break'],
    guarantee: NORMAL,
    cost: () => 'formula',
    varies: () => false,
    plans(request) {
      const { n } = request;
      const walk = changed(walkOf(n), request);
      return [
        changesOf(request).length > 0
          ? ownPlan(n, walk)
          : { ...planOf(n, walk), rule: { code: 'method', method: id } },
      ];
    },
    onlySquare: (n) => fillWalk(n, walkOf(n)),
    walks: (n) => [walkOf(n)],
  } satisfies Method;
}

export const changesOf = (request: SquareRequest) =>
  (['start', 'step', 'break'] as const).filter((part) => request[part]);

/** With the parts that the request gives. */
export function changed(
  walk: Walk,
  { n, start, step = walk.step, break: breakMove = walk.breakMove }: SquareRequest,
): Walk {
  return {
    start: start ? startCell(n, start) : walk.start,
    step: checked(step),
    breakMove: checked(breakMove),
  };
}

export function startCell(n: number, start: Position): number {
  if ([start.row, start.column].every((value) => Number.isInteger(value) && value >= 1 && value <= n))
    return cellAt(n, start);
  throw new Mistake({ code: 'start-outside', start, n });
}

const LONGEST_MOVE = 9999;

function checked(move: Move): Move {
  if (move.length === 2 && move.every((leg) => Number.isInteger(leg) && Math.abs(leg) <= LONGEST_MOVE))
    return move;
  throw new Mistake({ code: 'bad-move', most: LONGEST_MOVE });
}

export function planOf(n: number, walk: Walk): Plan {
  return {
    build: () => fillWalk(n, walk),
    tell: (story) => tellWalk(story, n, walk),
    rule: { code: 'walk', step: walk.step, breakMove: walk.breakMove },
    walk,
  };
}

/** The plan of a walk that someone chose. Throws if it fails. */
export function ownPlan(n: number, walk: Walk): Plan {
  const flaw = flawOf(n, walk);
  if (flaw) throw refusalOf(n, walk, flaw);
  return { ...planOf(n, walk), choices: choicesOf(n, walk) };
}

export const choicesOf = (n: number, { start, step, breakMove }: Walk) => ({
  start: positionOf(n, start),
  step,
  break: breakMove,
});

function refusalOf(n: number, walk: Walk, flaw: Flaw): FailingWalk {
  return new FailingWalk(walk, {
    code: 'walk-fails',
    flaw,
    fix: differences(n, walk, nearestWorking(n, walk) ?? siameseWalk(n)),
  });
}

/** The parts in which `other` differs. */
function differences(n: number, walk: Walk, other: Walk) {
  const moveIfOther = (part: 'step' | 'breakMove') =>
    isSameMove(n, walk[part], other[part]) ? undefined : other[part];
  return {
    start: other.start === walk.start ? undefined : positionOf(n, other.start),
    step: moveIfOther('step'),
    breakMove: moveIfOther('breakMove'),
  };
}
