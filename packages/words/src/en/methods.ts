export interface MethodWords {
  /** The first is shown. All are understood when typed, in any language. */
  readonly names: readonly [string, ...string[]];
  /** A line short enough for an autocomplete entry. */
  readonly rule: string;
}

const METHODS = {
  auto: { names: ['auto', 'matlab', 'octave'], rule: 'The same square as magic(n) in MATLAB and Octave' },
  merzirac: {
    names: ['merzirac', 'siamese'],
    rule: 'Start top middle, step up 1, right 1; if taken, down 1',
  },
  loubere: {
    names: ['loubere', 'bachet'],
    rule: 'Start above the centre, step up 1, right 1; if taken, up 2',
  },
  horse: {
    names: ['horse', 'knight'],
    rule: 'From a random valid start, step down 2, right (or left) 1; if taken, down 1',
  },
  'doubly-even': {
    names: ['doubly-even'],
    rule: 'Count in reading order, then complement the diagonals of each 4×4 block',
  },
  strachey: {
    names: ['strachey', 'singly-even'],
    rule: 'Tile four odd squares, lift three of them, then swap some columns',
  },
  lozenge: {
    names: ['lozenge', 'diamond'],
    rule: 'Odd numbers fill a central diamond, even numbers the corners',
  },
  moschopoulos: { names: ['moschopoulos'], rule: 'Start top middle, step down 2, right 1; if taken, down 4' },
  lux: { names: ['lux'], rule: 'Walk over 2×2 blocks, filling each in the shape of an L, a U or an X' },
  bordered: {
    names: ['bordered', 'concentric'],
    rule: 'Wrap a magic core in rings of complementary pairs; each inner square is magic',
  },
  composite: {
    names: ['composite', 'product'],
    rule: 'Replace each cell of one magic square with a lifted copy of another',
  },
  'most-perfect': {
    names: ['most-perfect'],
    rule: 'All 2×2 blocks agree, and cells n/2 apart on a diagonal are complements',
  },
  pandiagonal: {
    names: ['pandiagonal', 'panmagic', 'diabolic'],
    rule: 'The diagonals that wrap round the edges reach the sum too',
  },
  random: { names: ['random'], rule: 'A magic square drawn by chance from a seed' },
  walk: { names: ['walk'], rule: 'Your own start, step and break' },
  associative: {
    names: ['associative', 'symmetric'],
    rule: 'Cells opposite each other through the centre have the same total',
  },
  ultramagic: {
    names: ['ultramagic'],
    rule: 'Opposite cells have the same total, and the broken diagonals reach the sum',
  },
  franklin: {
    names: ['franklin'],
    rule: 'Bent and broken diagonals reach the sum, and half rows half of it',
  },
  bimagic: { names: ['bimagic'], rule: 'It stays magic when every number is squared' },
  trimagic: { names: ['trimagic'], rule: 'It stays magic when every number is squared or cubed' },
  prime: { names: ['prime', 'primes'], rule: 'Different primes, with a sum as small as can be' },
  multiplicative: {
    names: ['multiplicative', 'multiplication'],
    rule: 'Every row, column and diagonal has the same product',
  },
} satisfies Record<string, MethodWords>;

export type MethodId = keyof typeof METHODS;

export const methods: Record<MethodId, MethodWords> = METHODS;

/** Each completes "This method builds ...". */
export const orders = {
  all: 'every order but 2',
  'from-3': 'every order from 3',
  odd: 'odd orders (1, 3, 5 ...)',
  'doubly-even': 'multiples of 4 (4, 8, 12 ...)',
  'singly-even': 'orders 4k + 2 (6, 10, 14 ...)',
  products: 'products of two numbers that are both at least 3 (9, 12, 15 ...)',
  pandiagonal: 'every order but 3 and 4k + 2',
  associative: 'every order but 4k + 2',
  ultramagic: 'every order but 3, 4 and 4k + 2',
  'multiples-of-8': 'multiples of 8',
  bimagic: 'orders 8, 16, 32, odd squares (9, 25 ...) and products of those',
  trimagic: 'orders 32 and 1024',
  prime: 'orders 3 to 30',
  multiplicative: 'orders 3 to 100',
};
