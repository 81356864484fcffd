import type { Fact, LineValue, Words } from '@magic-square/words';
import { type FullGrid, isGrid } from '../grid.js';
import type { Random } from '../random.js';
import type { Position, Square } from '../square.js';
import { magicConstant } from '../square.js';
import { verify } from '../verify.js';
import type { Story } from './story.js';
import type { Move, Walk } from './walk.js';

export type MethodId = keyof Words['methods'];

/** Editors complete the ids. Any other string is looked up among the aliases. */
export type MethodName = MethodId | (string & {});

/** One part of the line that says how a square was made. */
export type Clause = Fact<Words['clauses']>;

export const DIRECTIONS = ['right', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What only some methods let a request choose. */
export const PARAMETERS = ['start', 'direction', 'step', 'break'] as const;

export interface SquareRequest {
  readonly n: number;
  /** A method's id or alias, in any letter case. `auto` by default. */
  readonly method?: MethodName | undefined;
  readonly start?: Position | undefined;
  readonly direction?: Direction | undefined;
  /** A walk's moves. */
  readonly step?: Move | undefined;
  readonly break?: Move | undefined;
  /** Chosen afresh when left out. */
  readonly seed?: number | undefined;
  /** How many different squares. Fewer come when fewer exist. */
  readonly count?: number | undefined;
  /** A line sum other than the normal constant. */
  readonly sum?: bigint | undefined;
}

/** All that a method is, but for its names and its rule in words. Nothing outside its own file asks which method it has. */
export interface Method {
  readonly id: MethodId;
  readonly orders: Orders;
  readonly parameters: readonly (typeof PARAMETERS)[number][];
  readonly guarantee: Guarantee;
  /** A search takes too long for an event loop, however small the square. */
  cost(n: number): 'formula' | 'search';
  /** Whether another seed can give another square. */
  varies(request: SquareRequest): boolean;
  /** A plan for each different square. It refuses a request at once, and leaves the building to the plans. */
  plans(request: SquareRequest, random: Random): Iterable<Plan>;
  /** For a method that has one square of each order. */
  readonly onlySquare?: (n: number) => Square;
  /** For a walk: each way in which it is walked, but for mirror images. */
  readonly walks?: (n: number) => Walk[];
  /** For a method that is only a name for others. */
  readonly standsFor?: (n: number) => Method;
  /** What its pictures show of its guarantee. */
  readonly shows?: Proof;
}

/** The sums of these powers, a bent or a broken diagonal, a pair of opposite cells, or the products. */
export type Proof = 'squares' | 'cubes' | 'bent' | 'broken' | 'opposite' | 'products';

/** How to make one square, and how to tell that. */
export interface Plan {
  build(): Square | FullGrid;
  tell(story: Story, square: Square): void;
  readonly rule: Clause;
  /** The parameters that reproduce it. */
  readonly choices?: Pick<SquareRequest, (typeof PARAMETERS)[number]>;
  readonly walk?: Walk;
  /** Whether the seed had a part in it. */
  readonly seeded?: boolean;
}

export interface Orders {
  readonly name: keyof Words['orders'];
  include(n: number): boolean;
  /** For a kind of square: whether it is proved that no method could build this order. */
  ruleOut?(n: number): boolean;
}

export const ODD: Orders = { name: 'odd', include: (n) => n % 2 === 1 };
export const DOUBLY_EVEN: Orders = { name: 'doubly-even', include: (n) => n % 4 === 0 };
export const SINGLY_EVEN: Orders = { name: 'singly-even', include: (n) => n % 4 === 2 && n > 2 };
export const FROM_THREE: Orders = { name: 'from-3', include: (n) => n >= 3 };

/** What a method promises. Each of its squares is verified for exactly this. */
export interface Guarantee {
  /** Whether the numbers are 1 to n². Only such a square can be taught, judged or moved to another sum. */
  readonly isNormal: boolean;
  /** What all the lines of a square share, or `undefined` if it breaks the promise. */
  verified(square: Square | FullGrid): LineValue | undefined;
}

export const normalSum = (n: number): LineValue => ({ kind: 'sum', value: BigInt(magicConstant(n)) });

/** A normal magic square that also passes these tests. */
export function normalAnd(...tests: readonly ((square: Square) => boolean)[]): Guarantee {
  return {
    isNormal: true,
    verified: (square) =>
      !isGrid(square) && tests.every((test) => test(square)) && verify(square)
        ? normalSum(square.n)
        : undefined,
  };
}

export const NORMAL = normalAnd();

interface FixedRule extends Pick<Method, 'id' | 'orders' | 'guarantee'>, Pick<Plan, 'tell'> {
  build(n: number): Square;
}

/** A method that leaves nothing to choose, and so has one square of each order. */
export function fixedMethod({
  build,
  tell,
  ...about
}: FixedRule): Method & Required<Pick<Method, 'onlySquare'>> {
  return {
    ...about,
    parameters: [],
    cost: () => 'formula',
    varies: () => false,
    plans: ({ n }) => [{ build: () => build(n), tell, rule: { code: 'method', method: about.id } }],
    onlySquare: build,
  };
}

interface Kind extends Pick<Method, 'id' | 'orders' | 'guarantee' | 'shows'>, Partial<Pick<Method, 'cost'>> {
  build(n: number): Square | FullGrid;
}

/** A method that is known by what its square is, and has no steps to follow by hand. */
export function kindMethod({ build, ...about }: Kind): Method {
  const { id } = about;
  const tell = (story: Story, square: Square) =>
    story.reveal(square, { code: 'promise-kind', method: id, sum: magicConstant(square.n) });
  return {
    parameters: [],
    cost: () => 'formula',
    varies: () => false,
    plans: ({ n }) => [{ build: () => build(n), tell, rule: { code: 'method', method: id } }],
    ...about,
  };
}
