import type { Words } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { crossesEdge, moved, movesWithin } from '../construct/walk.js';
import type { FullGrid } from '../grid.js';
import { cellsOf, type Line, linesOf } from '../lines.js';
import { numeratorAt, numeratorsOf, packedCells } from '../packed.js';
import { groupsAgree, isBordered, MOST_PERFECT, type Pattern } from '../patterns.js';
import { isPrime } from '../prime.js';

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
  bordered: ({ grid, magic }) =>
    magic &&
    grid.n >= 5 &&
    isBordered(
      grid.n,
      (cell) => numeratorAt(grid, cell),
      (a, b) => a + b,
    ),
  bimagic: (square) => isPatterned(square) && powersAgree(square.grid, 2n),
  trimagic: ({ grid }, found) => found.includes('bimagic') && powersAgree(grid, 3n),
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
  'all-prime': ({ grid, isConsecutive }) =>
    !isConsecutive &&
    grid.denominator === 1n &&
    grid.cells.every((value) => value > 1n) &&
    arePrime(grid.cells),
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

function has(grid: FullGrid, pattern: Pattern): boolean {
  const packed = packedCells(grid);
  return packed
    ? groupsAgree({ n: grid.n, cells: packed }, pattern, (a, b) => a + b)
    : groupsAgree(grid, pattern, (a, b) => a + b);
}

function powersAgree(grid: FullGrid, power: bigint): boolean {
  const sumOf = (line: Line) =>
    cellsOf(grid.n, line).reduce((sum, cell) => sum + numeratorAt(grid, cell) ** power, 0n);
  const [first, ...others] = linesOf(grid.n);
  const sum = sumOf(first);
  return others.every((line) => sumOf(line) === sum);
}

/** Of whole numbers that follow each other. */
function isKnightsTour(grid: FullGrid): boolean {
  const { n } = grid;
  const numbers = numeratorsOf(grid);
  const unit = Number(grid.denominator);
  const leadsOn = (cell: number) =>
    KNIGHT_MOVES.some(
      (move) => !crossesEdge(n, cell, move) && numbers[moved(n, cell, move)] === numbers[cell] + unit,
    );
  // Only the last number may lead nowhere.
  let ends = 0;
  for (let cell = 0; cell < n * n && ends < 2; cell++) if (!leadsOn(cell)) ends++;
  return ends === 1;
}

const KNIGHT_MOVES = movesWithin(2).filter(([rows, columns]) => Math.abs(rows * columns) === 2);
