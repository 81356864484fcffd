import { type FullGrid, isMagic } from '../grid.js';
import { chunkRows, mod, range } from '../square.js';
import { isPrime } from './prime.js';

/** What each property means, in the order in which they are listed. */
export const PROPERTIES = {
  associative: 'cells opposite each other through the centre have the same total',
  pandiagonal: 'the diagonals that wrap round the edges reach the sum too',
  ultramagic: 'both associative and pandiagonal',
  'most-perfect': 'all 2×2 blocks agree, and cells n/2 apart on a diagonal are complements',
  bordered: 'it stays magic as each outer ring is removed',
  bimagic: 'it stays magic when every number is squared',
  trimagic: 'it also stays magic when every number is cubed',
  'franklin-bent-diagonals': 'every V-shaped diagonal reaches the sum',
  'all-prime': 'every number is prime',
} as const;

export type Property = keyof typeof PROPERTIES;

interface Findings {
  readonly magic: boolean;
  readonly normal: boolean;
  /** The sum of the rows and columns, if they agree. */
  readonly sum: bigint | undefined;
}

export function propertiesOf(grid: FullGrid, { magic, normal, sum }: Findings): Property[] {
  const { n, cells } = grid;
  const at = (row: number, column: number) => cells[mod(row, n) * n + mod(column, n)];
  /** Whether a path, one cell in each row or column, reaches the sum however far it is slid round the square. */
  const slides = (cellAt: (i: number, shift: number) => bigint) =>
    range(n).every((shift) => range(n).reduce((total, i) => total + cellAt(i, shift), 0n) === sum);
  const powered = (power: bigint) => isMagic({ ...grid, cells: cells.map((value) => value ** power) });
  const bend = (i: number) => Math.min(i, n - 1 - i);

  // Below order 3 every pattern holds, and says nothing.
  const patterned = magic && n >= 3;
  const associative =
    patterned && cells.every((value, i) => value + cells[n * n - 1 - i] === cells[0] + cells[n * n - 1]);
  const pandiagonal = patterned && [1, -1].every((slope) => slides((i, shift) => at(i, shift + slope * i)));
  const bimagic = patterned && powered(2n);
  const found: Record<Property, boolean> = {
    associative,
    pandiagonal,
    ultramagic: associative && pandiagonal,
    'most-perfect': pandiagonal && normal && n % 4 === 0 && isCompactAndComplete(n, at),
    bordered: patterned && n >= 5 && isBordered(grid),
    bimagic,
    trimagic: bimagic && powered(3n),
    'franklin-bent-diagonals':
      n >= 4 &&
      n % 2 === 0 &&
      [1, -1].every(
        (side) =>
          slides((i, shift) => at(i, shift + side * bend(i))) &&
          slides((i, shift) => at(shift + side * bend(i), i)),
      ),
    'all-prime':
      grid.denominator === 1n && cells.every((value) => value > 1n) && [...new Set(cells)].every(isPrime),
  };
  return (Object.keys(PROPERTIES) as Property[]).filter((property) => found[property]);
}

function isCompactAndComplete(n: number, at: (row: number, column: number) => bigint): boolean {
  const pair = BigInt(n * n + 1);
  return range(n).every((row) =>
    range(n).every(
      (column) =>
        at(row, column) + at(row + n / 2, column + n / 2) === pair &&
        at(row, column) + at(row, column + 1) + at(row + 1, column) + at(row + 1, column + 1) === 2n * pair,
    ),
  );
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
