import type { LineValue } from '@magic-square/words';
import { Mistake } from '../errors.js';
import type { FullGrid, Table } from '../grid.js';
import { isGrid } from '../grid.js';
import { freshSeed, Random } from '../random.js';
import type { Position, Square } from '../square.js';
import type { Clause, Direction, MethodId, Plan, SquareRequest } from './method.js';
import { PARAMETERS } from './method.js';
import { aliasIn, METHODS, methodOf } from './methods.js';
import type { Move, Walk } from './walk.js';
import { changesOf } from './walking.js';
import { breaksPositivity, checkSum, positiveSquares, withSum } from './with-sum.js';

/** A verified square, with what reproduces it. */
export interface BuiltSquare<T extends Table = Square | FullGrid> {
  readonly square: T;
  readonly method: MethodId;
  /** How this square was made. */
  readonly rule: readonly Clause[];
  readonly lines: LineValue;
  readonly start?: Position;
  readonly direction?: Direction;
  readonly step?: Move;
  readonly break?: Move;
  readonly seed?: number;
  /** Set when reaching the sum cost the method's own patterns. `rule` says how. */
  readonly adjusted?: true;
  readonly naming: Naming;
  readonly walk?: Walk;
}

/** What a heading says besides the method's id. */
interface Naming {
  readonly alias: string | undefined;
  /** The parts of a named walk that the request changed. */
  readonly changes: readonly ('start' | 'step' | 'break')[];
}

/** A square that has been asked for, and is not built yet. */
interface Planned extends Pick<Plan, 'tell'> {
  build(): BuiltSquare;
}

/** Throws for a request that cannot be met, and builds nothing. */
export function planSquares(request: SquareRequest): Iterable<Planned> {
  const { n, count = 1, sum, seed = freshSeed() } = request;
  const method = methodOf(request);
  const parameter = PARAMETERS.find((each) => request[each] && !method.parameters.includes(each));
  if (parameter) {
    const takers = METHODS.filter(({ parameters }) => parameters.includes(parameter)).map(({ id }) => id);
    throw new Mistake({ code: 'unsupported-parameter', parameter, takers });
  }
  if (!Number.isInteger(count) || count < 1) throw new Mistake({ code: 'bad-count' });
  const plans = method.plans(request, new Random(seed));
  if (sum !== undefined && !method.guarantee.isNormal)
    throw new Mistake({ code: 'own-numbers', method: method.id, wish: 'sum' });
  if (sum !== undefined) checkSum(n, sum);

  const { id, guarantee } = method;
  return mapped(plans, ({ build, tell, rule, choices, seeded, walk }) => ({
    tell,
    build() {
      const square = build();
      // The gate before a square is handed out. Failing it is our bug, never the user's.
      const lines = guarantee.verified(square);
      if (!lines) throw new Error(`The ${id} square of order ${n} breaks its guarantee`);
      return {
        square,
        method: id,
        naming: namingOf(request),
        ...(walk && { walk }),
        rule: [rule],
        lines,
        ...choices,
        ...(seeded && { seed }),
      };
    },
  }));
}

export function namingOf(request: SquareRequest): Naming {
  const { walks, onlySquare } = methodOf(request);
  // A method that has many starts is not changed by choosing one.
  const changes = changesOf(request).filter((part) => walks && (part !== 'start' || onlySquare));
  return { alias: aliasIn(request), changes };
}

/** Up to `count` different squares, built one at a time. A bad request throws at once. */
export function buildSquares(request: SquareRequest): Generator<BuiltSquare, void> {
  const squares = mapped(planSquares(request), ({ build }) => build());
  return take(request.sum === undefined ? squares : stretched(squares, request.sum), request.count ?? 1);
}

/** What a method with a normal guarantee has built. */
export function asNormal({ square, ...built }: BuiltSquare): BuiltSquare<Square> {
  if (isGrid(square)) throw new Mistake({ code: 'own-numbers', method: built.method, wish: 'normal' });
  return { square, ...built };
}

function* stretched(squares: Iterable<BuiltSquare>, sum: bigint): Generator<BuiltSquare> {
  const substitutes = new Set<string>();
  const lines = { kind: 'sum', value: sum } as const;
  for (const built of mapped(squares, asNormal)) {
    const order = BigInt(built.square.n);
    const excess = sum - built.lines.value;
    if (excess === 0n) {
      yield built;
      continue;
    }
    const square = withSum(built.square, sum);
    if (excess % order === 0n) {
      yield { ...built, square, lines, rule: [...built.rule, { code: 'shifted', by: excess / order }] };
    } else if (!breaksPositivity(square, sum)) {
      yield {
        ...built,
        square,
        lines,
        walk: undefined,
        rule: [...built.rule, { code: 'shifted-unevenly' }],
        adjusted: true,
      };
    } else {
      const substitute = positiveSquares(built.square, sum).find(({ cells }) => !substitutes.has(`${cells}`));
      if (!substitute) continue;
      substitutes.add(`${substitute.cells}`);
      yield {
        ...built,
        square: substitute,
        lines,
        walk: undefined,
        rule: [{ code: 'substituted', method: built.method }],
        adjusted: true,
      };
    }
  }
}

export function* mapped<From, To>(items: Iterable<From>, change: (item: From) => To): Generator<To, void> {
  for (const item of items) yield change(item);
}

function* take<T>(items: Iterable<T>, count: number): Generator<T, void> {
  let taken = 0;
  for (const item of items) {
    yield item;
    if (++taken === count) return;
  }
}

/** One square of 1 to n². */
export function normalSquare(request: SquareRequest): Square {
  const [{ build }] = planSquares(request);
  return asNormal(build()).square;
}
