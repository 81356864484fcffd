import { closest, distance } from 'fastest-levenshtein';
import { InputError } from '../errors.js';
import { MAX_ORDER, type Square } from '../square.js';
import { listOf, quote } from '../words.js';
import { auto } from './auto.js';
import { bordered } from './bordered.js';
import { blocksPerSide, composite } from './composite.js';
import { doublyEven } from './doubly-even.js';
import { lozenge } from './lozenge.js';
import { lux } from './lux.js';
import { mostPerfect } from './most-perfect.js';
import { pandiagonal } from './pandiagonal.js';
import { strachey } from './strachey.js';
import { fillWalk, loubereWalk, merziracWalk, moschopoulosWalk } from './walk.js';

export type MethodId = keyof typeof TABLE;

interface Row {
  readonly aliases: readonly string[];
  /** One line, short enough for an autocomplete entry. */
  readonly rule: string;
  /** Completes "This method builds ...". */
  readonly orders: string;
  readonly supports: (n: number) => boolean;
  /** Absent for the methods that need a seed. */
  readonly build?: (n: number) => Square;
}

export interface Method extends Row {
  readonly id: MethodId;
}

const ODD = { orders: 'odd orders (1, 3, 5 ...)', supports: (n: number) => n % 2 === 1 };
const DOUBLY_EVEN = { orders: 'multiples of 4 (4, 8, 12 ...)', supports: (n: number) => n % 4 === 0 };
const SINGLY_EVEN = {
  orders: 'orders 4k + 2 (6, 10, 14 ...)',
  supports: (n: number) => n % 4 === 2 && n > 2,
};
const FROM_THREE = { orders: 'every order from 3', supports: (n: number) => n >= 3 };

const TABLE = {
  auto: {
    aliases: ['matlab', 'octave'],
    rule: 'The same square as magic(n) in MATLAB and Octave',
    orders: 'every order but 2',
    supports: (n) => n !== 2,
    build: auto,
  },
  merzirac: {
    aliases: ['siamese'],
    rule: 'Start top middle, step up 1, right 1; if taken, down 1',
    ...ODD,
    build: (n) => fillWalk(n, merziracWalk(n)),
  },
  loubere: {
    aliases: ['bachet'],
    rule: 'Start above the centre, step up 1, right 1; if taken, up 2',
    ...ODD,
    build: (n) => fillWalk(n, loubereWalk(n)),
  },
  horse: {
    aliases: ['knight'],
    rule: 'From a random valid start, step down 2, right (or left) 1; if taken, down 1',
    ...ODD,
  },
  'doubly-even': {
    aliases: [],
    rule: 'Count in reading order, then complement the diagonals of each 4×4 block',
    ...DOUBLY_EVEN,
    build: doublyEven,
  },
  strachey: {
    aliases: ['singly-even'],
    rule: 'Tile four odd squares, lift three of them, then swap some columns',
    ...SINGLY_EVEN,
    build: strachey,
  },
  lozenge: {
    aliases: ['diamond'],
    rule: 'Odd numbers fill a central diamond, even numbers the corners',
    ...ODD,
    build: lozenge,
  },
  moschopoulos: {
    aliases: [],
    rule: 'Start top middle, step down 2, right 1; if taken, down 4',
    ...ODD,
    build: (n) => fillWalk(n, moschopoulosWalk(n)),
  },
  lux: {
    aliases: [],
    rule: 'Walk over 2×2 blocks, filling each in the shape of an L, a U or an X',
    ...SINGLY_EVEN,
    build: lux,
  },
  bordered: {
    aliases: ['concentric'],
    rule: 'Wrap a magic core in rings of complementary pairs; each inner square is magic',
    ...FROM_THREE,
    build: bordered,
  },
  composite: {
    aliases: ['product'],
    rule: 'Replace each cell of one magic square with a lifted copy of another',
    orders: 'products of two numbers that are both at least 3 (9, 12, 15 ...)',
    supports: (n) => blocksPerSide(n) !== undefined,
    build: composite,
  },
  'most-perfect': {
    aliases: [],
    rule: 'All 2×2 blocks agree, and cells n/2 apart on a diagonal are complements',
    ...DOUBLY_EVEN,
    build: mostPerfect,
  },
  pandiagonal: {
    aliases: ['panmagic', 'diabolic'],
    rule: 'The diagonals that wrap round the edges reach the sum too',
    orders: 'every order but 3 and 4k + 2, where no such square exists',
    supports: (n) => n !== 3 && n % 4 !== 2,
    build: pandiagonal,
  },
  random: {
    aliases: [],
    rule: 'A magic square drawn by chance from a seed',
    ...FROM_THREE,
  },
} as const satisfies Record<string, Row>;

export const METHODS: readonly Method[] = Object.entries(TABLE).map(([id, row]) => ({
  id: id as MethodId,
  ...row,
}));

export const NAMES_NOTE =
  'The names merzirac and loubere follow the classic C teaching programs. Historians credit the first walk ' +
  'to de la Loubère and the second to Bachet de Méziriac, so go by the moves.';

/** A name without its case, accents, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

export function methodsFor(n: number): Method[] {
  return METHODS.filter((method) => method.supports(n));
}

/** The methods that can build order n. */
export function methodIds(n: number): MethodId[] {
  return methodsFor(n).map(({ id }) => id);
}

/** The method of that name or alias, which must be able to build order n. */
export function methodFor(n: number, name = 'auto'): Method {
  checkOrder(n);
  const method = methodNamed(name, methodsFor(n));
  if (method.supports(n)) return method;
  throw new InputError(
    `The ${method.id} method builds ${method.orders}. For order ${n}, use ${listOf(methodIds(n), 'or')}.`,
  );
}

const BY_NAME = new Map(
  METHODS.flatMap((method) =>
    [method.id, ...method.aliases].map((name) => [plainName(name), method] as const),
  ),
);

export function methodNamed(name: string, offered = METHODS): Method {
  // Discord submits an autocomplete entry's whole label ("name: rule") when someone edits a command afterwards.
  const wanted = plainName(name.slice(0, 100).split(': ')[0]);
  const method = BY_NAME.get(wanted);
  if (method) return method;

  const nearest = closest(wanted, [...BY_NAME.keys()]);
  const guess =
    distance(wanted, nearest) <= nearest.length / 2 ? ` Did you mean ${BY_NAME.get(nearest)?.id}?` : '';
  const ids = offered.map(({ id }) => id);
  throw new InputError(`There is no method ${quote(name)}.${guess} Choose ${listOf(ids, 'or')}.`);
}

function checkOrder(n: number): void {
  if (!Number.isInteger(n) || n < 1) {
    throw new InputError(
      `The order is the number of rows: a whole number from 1, such as 5. ${n} is not one.`,
    );
  }
  if (n > MAX_ORDER) throw new InputError(`Order ${n} is too large. The largest is ${MAX_ORDER}.`);
  if (n === 2) {
    throw new InputError(
      'There is no magic square of order 2: equal sums would force all four numbers to be the same. Try order 3.',
    );
  }
}
