import { isFull } from './grid.js';
import type { Question } from './question.js';
import { range, total } from './square.js';

export interface CubeFindings {
  readonly n: number;
  /** Every row, column and pillar, and the four space diagonals, reach `sum`. */
  readonly magic: boolean;
  /** The numbers are 1 to n³, once each. */
  readonly normal: boolean;
  readonly sum: number;
  /** How many lines of each kind miss it. */
  readonly failing: Readonly<Record<'rows' | 'columns' | 'pillars' | 'diagonals', number>>;
}

/** Layers run from the top, and each row by row. */
export function examineCube(layers: readonly ArrayLike<number>[]): CubeFindings {
  const n = layers.length;
  const sum = (n * (n ** 3 + 1)) / 2;
  const all = range(n);
  const at = (layer: number, row: number, column: number) => layers[layer][row * n + column];
  const misses = (valueAt: (t: number) => number) =>
    Number(all.reduce((soFar, t) => soFar + valueAt(t), 0) !== sum);
  const countOver = (valueAt: (a: number, b: number, t: number) => number) =>
    total(all.flatMap((a) => all.map((b) => misses((t) => valueAt(a, b, t)))));
  const ways = [(t: number) => t, (t: number) => n - 1 - t];
  const failing = {
    rows: countOver(at),
    columns: countOver((a, b, t) => at(a, t, b)),
    pillars: countOver((a, b, t) => at(t, a, b)),
    diagonals: total(ways.flatMap((down) => ways.map((across) => misses((t) => at(t, down(t), across(t)))))),
  };
  return {
    n,
    sum,
    failing,
    magic: total(Object.values(failing)) === 0,
    normal: countInRange(layers) === n ** 3,
  };
}

/** How many of 1 to n³ are there. */
function countInRange(layers: readonly ArrayLike<number>[]): number {
  const seen = new Uint8Array(layers.length ** 3 + 1);
  for (const layer of layers) for (let cell = 0; cell < layer.length; cell++) seen[layer[cell]] = 1;
  return seen.subarray(1).reduce((a, b) => a + b, 0);
}

/** n squares of order n are a cube if most of 1 to n³ is in them, and most of their rows have a cube's sum. */
export function cubeIn(questions: readonly Question[]): CubeFindings | undefined {
  const n = questions.length;
  if (n < 3 || !questions.every(({ grid }) => grid.n === n && grid.denominator === 1n && isFull(grid)))
    return undefined;
  const layers = questions.map(({ grid }) => grid.cells.map(Number));
  const findings = examineCube(layers);
  return 3 * countInRange(layers) > 2 * n ** 3 && 2 * findings.failing.rows < n * n ? findings : undefined;
}
