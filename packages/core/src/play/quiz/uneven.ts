// Magic squares whose numbers are unevenly spaced, so that neither a gap nor a number out of place can be seen at a glance.

import { shuffledSquare } from '../../construct/methods/shuffle.js';
import type { Random } from '../../random.js';
import { range, total } from '../../square.js';
import type { Run } from '../beginner.js';
import { areDistinct, type Magic, NUMBERS, runFor, wideRunFor } from './numbers.js';
import type { Turn } from './question.js';

/** Three runs of three numbers, which every magic square of order 3 is made of. */
function threeRuns({ n, step }: Run, random: Random): number[] {
  const leap = step + random.between(1, 8);
  return Array.from(
    shuffledSquare(n, random).cells,
    (value) => ((value - 1) % 3) * step + Math.floor((value - 1) / 3) * leap,
  );
}

const permutationsOf = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, i) => permutationsOf(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

/** Every way to choose one cell of each row, column and diagonal. */
const transversalsOf = (n: number) =>
  permutationsOf(range(n))
    .filter((columns) => columns.filter((column, row) => column === row).length === 1)
    .filter((columns) => columns.filter((column, row) => column === n - 1 - row).length === 1)
    .map((columns) => columns.map((column, row) => row * n + column));

const TRANSVERSALS: Record<number, number[][]> = { 4: transversalsOf(4), 5: transversalsOf(5) };

/** Adding a number to the cells of a transversal adds it to every line. */
function layered({ n, step }: Run, random: Random): number[] {
  const values = Array<number>(n * n).fill(0);
  for (const cells of TRANSVERSALS[n]) {
    const layer = random.below(24 + 6 * step);
    for (const cell of cells) values[cell] += layer;
  }
  return values;
}

export function unevenMagicFor(turn: Turn): Magic {
  const { n } = NUMBERS[turn.level];
  const [run, draw] = n === 3 ? [wideRunFor(turn), threeRuns] : [runFor(turn), layered];
  for (;;) {
    const drawn = draw(run, turn.random);
    if (!areDistinct(drawn)) continue;
    const sorted = drawn.toSorted((a, b) => a - b);
    if (sorted.every((value, i) => value === sorted[0] + i * run.step)) continue;
    const values = drawn.map((value) => value - sorted[0] + run.first);
    return { n, values, sum: total(values) / n };
  }
}
