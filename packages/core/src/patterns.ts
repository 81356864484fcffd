// What a square can have beyond its lines. Each pattern is some groups of cells that all have one total.

import type { Requirement } from '@magic-square/words';
import { range, type Square } from './square.js';

/** Computed and not listed, since a large square has millions. */
interface Groups {
  readonly count: number;
  readonly size: number;
  cellAt(group: number, i: number): number;
}

/** Rows and columns wrap round the edges. */
const wrapped = (n: number, row: number, column: number) => (row % n) * n + (column % n);

/** The groups of each cover the square evenly. So when they agree, each has its share of the line sum. */
const PATTERNS = {
  /** The diagonals that wrap round, falling to the right and then to the left. */
  pandiagonal: (n) => ({
    count: 2 * n,
    size: n,
    cellAt: (group, i) => wrapped(n, i, group < n ? group + i : group - i),
  }),
  /** Cells opposite each other. A centre is its own opposite. */
  associative: (n) => ({
    count: Math.ceil((n * n) / 2),
    size: 2,
    cellAt: (group, i) => (i === 0 ? group : n * n - 1 - group),
  }),
  /** V shapes that point right, down, left and up. */
  'bent-diagonals': (n) => ({
    count: 4 * n,
    size: n,
    cellAt(group, i) {
      const depth = Math.min(i, n - 1 - i);
      const across = group < 2 * n ? group + depth : group - depth;
      return group % (2 * n) < n ? wrapped(n, i, across) : wrapped(n, across, i);
    },
  }),
  /** Of the rows, and then of the columns. */
  'half-lines': (n) => ({
    count: 4 * n,
    size: n / 2,
    cellAt(group, i) {
      const along = (group % 2) * (n / 2) + i;
      return group < 2 * n ? wrapped(n, group >> 1, along) : wrapped(n, along, group >> 1);
    },
  }),
  /** Every 2×2 block. */
  blocks: (n) => ({
    count: n * n,
    size: 4,
    cellAt: (group, i) => wrapped(n, Math.floor(group / n) + (i >> 1), group + (i % 2)),
  }),
  /** Cells n/2 apart on a diagonal. */
  'diagonal-pairs': (n) => ({
    count: (n * n) / 2,
    size: 2,
    cellAt: (group, i) => (i === 0 ? group : wrapped(n, Math.floor(group / n) + n / 2, group + n / 2)),
  }),
} satisfies Record<string, (n: number) => Groups>;

export type Pattern = keyof typeof PATTERNS;

export const MOST_PERFECT: readonly Pattern[] = ['blocks', 'diagonal-pairs'];

/** The patterns that a question can ask for. */
export const REQUIREMENTS: readonly Requirement[] = ['pandiagonal', 'associative'];

/** The different cells of one group. */
export function groupOf(n: number, pattern: Pattern, group: number): number[] {
  const { size, cellAt } = PATTERNS[pattern](n);
  return [...new Set(range(size).map((i) => cellAt(group, i)))];
}

export function groupsOf(n: number, pattern: Pattern): number[][] {
  return range(PATTERNS[pattern](n).count).map((group) => groupOf(n, pattern, group));
}

/** Whether all the groups come to the same, when their numbers are combined in this way. */
export function groupsAgree<T>(
  { n, cells }: { readonly n: number; readonly cells: ArrayLike<T> },
  pattern: Pattern,
  combine: (a: T, b: T) => T,
): boolean {
  const { count, size, cellAt } = PATTERNS[pattern](n);
  const totalOf = (group: number) => {
    let total = cells[cellAt(group, 0)];
    for (let i = 1; i < size; i++) total = combine(total, cells[cellAt(group, i)]);
    return total;
  };
  const first = totalOf(0);
  for (let group = 1; group < count; group++) if (totalOf(group) !== first) return false;
  return true;
}

/** A test of a normal square. */
export const hasPatterns =
  (...patterns: readonly Pattern[]) =>
  (square: Square) =>
    patterns.every((pattern) => groupsAgree(square, pattern, (a, b) => a + b));

/** A magic square stays magic without its ring exactly when the two ends of every inner line have one total. */
export function isBordered<T>(n: number, valueAt: (cell: number) => T, add: (a: T, b: T) => T): boolean {
  const ends = (first: number, last: number) => add(valueAt(first), valueAt(last));
  for (let near = 0, far = n - 1; far - near >= 4; near++, far--) {
    const pair = ends(near * n + near, far * n + far);
    if (ends(near * n + far, far * n + near) !== pair) return false;
    for (let i = near + 1; i < far; i++) {
      if (ends(i * n + near, i * n + far) !== pair || ends(near * n + i, far * n + i) !== pair) return false;
    }
  }
  return true;
}
