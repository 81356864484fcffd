// Building as the library has it: the same squares and lessons, with sentences in place of facts.

import { say, type Words } from '@magic-square/words';
import type { FullGrid, Table } from '../grid.js';
import { serialisable, serialisableTable } from '../json.js';
import { speaking } from '../locale.js';
import type { Square } from '../square.js';
import { ruleOf } from './describe.js';
import type { BuiltSquare } from './generate.js';
import { buildSquares, mapped } from './generate.js';
import type { Lesson } from './lesson.js';
import { lessonFor } from './lesson.js';
import { type Request, squareRequestOf } from './magic.js';
import type { LessonStep } from './story.js';

export type ExplainRequest = Omit<Request, 'count' | 'sum'>;

/** A verified square, with what reproduces it. */
export interface Built<T extends Table = Square | FullGrid>
  extends Omit<BuiltSquare<T>, 'rule' | 'naming' | 'walk' | 'lines'> {
  readonly sum: bigint;
  /** How this square was made, in one line. */
  readonly rule: string;
}

/** What the `multiplicative` method gives. */
export interface BuiltProduct extends Omit<Built<FullGrid>, 'sum'> {
  readonly product: bigint;
}

/** One moment of a construction. Cells are counted row by row from 0. */
export interface ExplainStep extends Omit<LessonStep, 'fact'> {
  readonly text: string;
}

export interface Explanation extends Built<Square>, Pick<Lesson, 'blockSide'> {
  /** The last one shows `square`. */
  readonly steps: readonly ExplainStep[];
  /** Why a walk fails. Its `square` is then not magic, and has 0 where the walk never came. */
  readonly failure?: string;
}

/** Up to `count` different squares, built one at a time. A bad request throws at once. */
export function generate(request: Request & { method: 'multiplicative' }): Generator<BuiltProduct, void>;
export function generate(request: Request): Generator<Built, void>;
export function generate(request: Request): Generator<Built | BuiltProduct, void> {
  return speaking(request, (words) =>
    mapped(buildSquares(squareRequestOf(request)), (built) => worded(built, words)),
  );
}

/** The construction of the square that `generate` gives for the same request, step by step. */
export function explain(request: ExplainRequest): Explanation {
  return speaking(request, (words) => explanationOf(lessonFor(squareRequestOf(request)), words));
}

function explanationOf({ failure, ...lesson }: Lesson, words: Words): Explanation {
  const steps = lesson.steps.map(({ fact, ...step }) => ({ ...step, text: say(words.lessons, fact) }));
  return serialisable({
    ...worded(lesson, words),
    blockSide: lesson.blockSide,
    steps,
    ...(failure && { failure: say(words.mistakes, failure) }),
  });
}

function worded<T extends Square | FullGrid>(built: BuiltSquare<T>, words: Words): Built<T> {
  const { naming, walk, lines, ...published } = built;
  return serialisable({
    ...published,
    square: serialisableTable(built.square),
    [lines.kind as 'sum']: lines.value,
    rule: ruleOf([built], words),
  });
}
