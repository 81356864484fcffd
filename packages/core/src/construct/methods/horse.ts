import { Mistake } from '../../errors.js';
import { byKind, lineSum, linesOf } from '../../lines.js';
import type { Random } from '../../random.js';
import type { Position } from '../../square.js';
import { magicConstant, mod, positionOf, range } from '../../square.js';
import type { Direction, Method, Plan, SquareRequest } from '../method.js';
import { DIRECTIONS, NORMAL, ODD } from '../method.js';
import { tellWithStarts } from '../tell-walk.js';
import type { Walk } from '../walk.js';
import { cellAt, fillWalk } from '../walk.js';
import { workingStarts } from '../walk-conditions.js';
import { changed, FailingWalk, ownPlan, planOf, startCell } from '../walking.js';

export const horse: Method = {
  id: 'horse',
  orders: ODD,
  parameters: ['start', 'direction', 'step', 'break'],
  guarantee: NORMAL,
  cost: () => 'formula',
  // Orders 1 and 3 have a single start.
  varies: ({ n, start }) => n > 3 && !start,
  walks: (n) => horseStarts(n, 'right').map((start) => horseWalk(n, start, 'right')),
  plans(request, random) {
    const { n, start, direction, count = 1 } = request;
    if (direction && !DIRECTIONS.includes(direction)) throw new Mistake({ code: 'bad-direction' });
    if (direction && request.step) throw new Mistake({ code: 'step-and-direction' });
    if (request.step || request.break) return withOtherMoves(request, random);
    // Both directions give the same square of order 1.
    const directions = direction ? [direction] : DIRECTIONS.slice(0, count > 1 && n > 1 ? 2 : 1);
    if (start) return directionsFrom(n, start, directions).map((way) => horsePlan(n, start, way));
    const plans = directions.flatMap((way) =>
      horseStarts(n, way).map((cell) => ({ ...horsePlan(n, cell, way), seeded: true })),
    );
    return random.shuffled(plans);
  },
};

function horsePlan(n: number, start: Position, direction: Direction): Plan {
  const walk = horseWalk(n, start, direction);
  return {
    ...planOf(n, walk),
    tell: (story) => tellWithStarts(story, n, walk),
    choices: { start, direction },
  };
}

/** It still starts at random, wherever the new moves allow. */
function withOtherMoves(request: SquareRequest, random: Random): Iterable<Plan> {
  const { n, start, direction = 'right' } = request;
  const walk = changed(horseWalk(n, positionOf(n, (n - 1) / 2), direction), request);
  const starts = workingStarts(n, walk);
  if (start || !starts) return [ownPlan(n, walk)];
  const first = random.below(starts.count);
  return (function* () {
    for (let i = 0; i < starts.count; i++)
      yield { ...ownPlan(n, { ...walk, start: starts.at((first + i) % starts.count) }), seeded: true };
  })();
}

const sideways = (direction: Direction) => (direction === 'right' ? 1 : -1);

function horseWalk(n: number, start: Position, direction: Direction): Walk {
  return { start: cellAt(n, start), step: [2, sideways(direction)], breakMove: [1, 0] };
}

/**
 * The starts from which both diagonals come out right: n of the n² cells, or n/3 when 3 divides n.
 * Rows and columns are right from anywhere.
 */
export function horseStarts(n: number, direction: Direction): Position[] {
  return range(n)
    .filter((row) => n % 3 !== 0 || row % 3 === 0)
    .map((row) => positionOf(n, row * n + mod((n - 1) / 2 + sideways(direction) * row, n)));
}

/** The directions that work from a chosen start. Throws, with the nearest starts that do, when none works. */
function directionsFrom(n: number, start: Position, directions: readonly Direction[]): Direction[] {
  const { row, column } = positionOf(n, startCell(n, start));
  const distance = (other: Position) => Math.hypot(other.row - row, other.column - column);
  const works = (direction: Direction) => horseStarts(n, direction).some((other) => distance(other) === 0);
  if (directions.some(works)) return directions.filter(works);

  const [direction] = directions;
  const constant = magicConstant(n);
  const walk = horseWalk(n, start, direction);
  const { cells } = fillWalk(n, walk);
  const misses = byKind(linesOf(n))
    .diagonals.map((line) => ({ line, sum: lineSum(n, cells, line) }))
    .filter(({ sum }) => sum !== constant);
  const nearest = horseStarts(n, direction)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 3);
  throw new FailingWalk(walk, {
    code: 'bad-start',
    start,
    direction,
    misses,
    constant,
    nearest,
    otherWay: DIRECTIONS.find(works),
  });
}
