import type { MistakeFact } from '../errors.js';
import { Mistake, resultOrMistake } from '../errors.js';
import { lineName, linesOf } from '../lines.js';
import type { Square } from '../square.js';
import { magicConstant, range } from '../square.js';
import { squareSums } from '../verify.js';
import type { BuiltSquare } from './generate.js';
import { asNormal, namingOf, planSquares } from './generate.js';
import type { SquareRequest } from './method.js';
import { normalSum } from './method.js';
import { methodOf } from './methods.js';
import type { LessonStep } from './story.js';
import { Story } from './story.js';
import { tellWithStarts } from './tell-walk.js';
import { choicesOf, FailingWalk, planOf } from './walking.js';

export const MAX_EXPLAINED_ORDER = 15;

export type LessonRequest = Omit<SquareRequest, 'count' | 'sum'>;

export interface Lesson extends BuiltSquare<Square> {
  /** The last one shows `square`. */
  readonly steps: readonly LessonStep[];
  /** The side of the blocks to outline, for a construction that works in blocks. */
  readonly blockSide: number | undefined;
  /** Set for a walk that fails. Its square is then not magic, and has 0 where the walk never came. */
  readonly failure?: MistakeFact;
}

/** Throws for anything that `lessonFor` would refuse, and builds nothing. */
export function checkExplainable(request: LessonRequest): void {
  planLesson(request);
}

function planLesson(request: LessonRequest) {
  const planned = resultOrMistake(() => planSquares(request));
  if (planned instanceof Mistake && !(planned instanceof FailingWalk)) throw planned;
  const { id, guarantee } = methodOf(request);
  if (!guarantee.isNormal) throw new Mistake({ code: 'own-numbers', method: id, wish: 'lesson' });
  if (request.n <= MAX_EXPLAINED_ORDER) return planned;
  throw new Mistake({
    code: 'too-large-to-explain',
    most: MAX_EXPLAINED_ORDER,
    smaller: explainableOrders(request).at(-1),
  });
}

/** The orders at which a lesson shows the same construction. */
export function explainableOrders(request: LessonRequest): number[] {
  const { orders, standsFor, guarantee } = methodOf(request);
  return range(MAX_EXPLAINED_ORDER + 1).filter(
    (n) => guarantee.isNormal && n > 2 && orders.include(n) && standsFor?.(n) === standsFor?.(request.n),
  );
}

/** The construction of the square that `buildSquares` gives for the same request, step by step. */
export function lessonFor(request: LessonRequest): Lesson {
  const planned = planLesson(request);
  if (planned instanceof FailingWalk) return failingLesson(request, planned);
  const [{ build, tell }] = planned;
  const built = asNormal(build());
  const story = new Story(request.n);
  tell(story, built.square);
  return { ...built, steps: story.steps, blockSide: story.blockSide };
}

function failingLesson(request: LessonRequest, { walk, fact }: FailingWalk): Lesson {
  const { n } = request;
  const story = new Story(n);
  tellWithStarts(story, n, walk);
  const square = { n, cells: Uint32Array.from(range(n * n), (cell) => story.numberAt(cell) ?? 0) };
  const sum = magicConstant(n);
  const sums = squareSums(square);
  const misses = linesOf(n).flatMap((line, i) =>
    sums[i] === sum ? [] : [{ line: lineName(line), sum: `${sums[i]}` }],
  );
  if (!square.cells.includes(0)) story.say('stage', { code: 'walk-misses', sum, misses });
  const { rule } = planOf(n, walk);
  return {
    square,
    method: methodOf(request).id,
    naming: namingOf(request),
    rule: [rule],
    lines: normalSum(n),
    ...choicesOf(n, walk),
    steps: story.steps,
    blockSide: undefined,
    failure: fact,
  };
}
