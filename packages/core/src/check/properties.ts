import type { Words } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { type FullGrid, isMagic } from '../grid.js';
import { groupsAgree, MOST_PERFECT, type Pattern } from '../patterns.js';
import { isPrime } from '../prime.js';
import { chunkRows } from '../square.js';

export type Property = keyof Words['properties'];

/** A square, and what is known of it before its properties are tested. */
interface Candidate {
  readonly grid: FullGrid;
  readonly magic: boolean;
  readonly semiMagic: boolean;
  /** Whether its numbers are 1 to n², or 0 to n² − 1. */
  readonly isConsecutive: boolean;
  readonly product: Fraction | undefined;
  /** Of its lines. */
  readonly sums: readonly bigint[];
}

/** `found` holds the properties of the rows above that the square has. */
type Test = (square: Candidate, found: readonly Property[]) => boolean | 'untested';

/** In the order in which they are listed. */
const PROPERTIES: Record<Property, Test> = {
  associative: (square) => isPatterned(square) && has(square.grid, 'associative'),
  pandiagonal: (square) => isPatterned(square) && has(square.grid, 'pandiagonal'),
  ultramagic: (_, found) => found.includes('associative') && found.includes('pandiagonal'),
  'most-perfect': ({ grid, isConsecutive }, found) =>
    found.includes('pandiagonal') &&
    isConsecutive &&
    grid.n % 4 === 0 &&
    MOST_PERFECT.every((pattern) => has(grid, pattern)),
  bordered: ({ grid, magic }) => magic && grid.n >= 5 && isBordered(grid),
  bimagic: (square) => isPatterned(square) && isMagic(powered(square.grid, 2n)),
  trimagic: ({ grid }, found) => found.includes('bimagic') && isMagic(powered(grid, 3n)),
  'franklin-bent-diagonals': ({ grid, semiMagic }) =>
    semiMagic && grid.n >= 4 && grid.n % 2 === 0 && has(grid, 'bent-diagonals'),
  multiplicative: ({ product }) => product !== undefined,
  'add-multiply': ({ magic, product }) => magic && product !== undefined,
  'knights-tour': ({ grid, isConsecutive }) => isConsecutive && grid.n > 1 && isKnightsTour(grid),
  heterosquare: ({ grid, isConsecutive, sums }) =>
    isConsecutive && grid.n > 2 && new Set(sums).size === sums.length,
  antimagic: ({ grid, sums }, found) =>
    found.includes('heterosquare') &&
    sums.every((sum) => sums.every((other) => sum - other < BigInt(sums.length) * grid.denominator)),
  'all-prime': ({ grid: { cells, denominator } }) =>
    denominator === 1n && cells.every((value) => value > 1n) && arePrime(cells),
};

export function propertiesOf(square: Candidate): { properties: Property[]; untested: Property[] } {
  const [properties, untested]: Property[][] = [[], []];
  for (const property of Object.keys(PROPERTIES) as Property[]) {
    const holds = PROPERTIES[property](square, properties);
    if (holds) (holds === true ? properties : untested).push(property);
  }
  return { properties, untested };
}

/** About a second. A test costs about the square of its number's digits. */
const PRIME_TEST_BUDGET = 3_000_000;

function arePrime(cells: readonly bigint[]): boolean | 'untested' {
  const tested = new Set<string>();
  let spent = 0;
  for (const value of cells) {
    const text = `${value}`;
    if (tested.has(text)) continue;
    if (spent > PRIME_TEST_BUDGET) return 'untested';
    if (!isPrime(value)) return false;
    tested.add(text);
    spent += text.length ** 2;
  }
  return true;
}

/** Below order 3 every pattern holds, and says nothing. */
const isPatterned = ({ grid, magic }: Candidate) => magic && grid.n >= 3;

const has = (grid: FullGrid, pattern: Pattern) => groupsAgree(grid, pattern, (a, b) => a + b);

const powered = (grid: FullGrid, power: bigint) => ({
  ...grid,
  cells: grid.cells.map((value) => value ** power),
});

/** Of numbers that follow each other. */
function isKnightsTour({ n, cells, denominator }: FullGrid): boolean {
  const cellOf = new Int32Array(n * n + 1).fill(-1);
  for (const [cell, value] of cells.entries()) cellOf[Number(value / denominator)] = cell;
  return cellOf.every((to, value) => {
    const from = value > 0 ? cellOf[value - 1] : -1;
    return (
      from < 0 ||
      to < 0 ||
      Math.abs((Math.floor(to / n) - Math.floor(from / n)) * ((to % n) - (from % n))) === 2
    );
  });
}

/** A magic square stays magic without its ring exactly when the two ends of every inner line have one total. */
function isBordered({ n, cells }: FullGrid): boolean {
  const rows = chunkRows(n, (cell) => cells[cell]);
  for (let near = 0, far = n - 1; far - near >= 4; near++, far--) {
    const pair = rows[near][near] + rows[far][far];
    if (rows[near][far] + rows[far][near] !== pair) return false;
    for (let i = near + 1; i < far; i++) {
      if (rows[i][near] + rows[i][far] !== pair || rows[near][i] + rows[far][i] !== pair) return false;
    }
  }
  return true;
}
