import type { Fact, Words } from '@magic-square/words';
import { commonest, range } from '../../../square.js';

export interface StageFault {
  readonly fact: Fact<Words['diagnosing']['stages']>;
  /** Those that the stage got wrong. */
  readonly cells: readonly number[];
}

export function cellsWhere(n: number, holds: (cell: number) => boolean): number[] {
  const cells = [];
  for (let cell = 0; cell < n * n; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

const MOST_SAMPLED = 500;

/** All the cells of a small square, and some from every part of a large one. */
export const sampleOf = (n: number): number[] =>
  // The stride is a prime above any order, so no cell comes twice.
  range(Math.min(n * n, MOST_SAMPLED)).map((i) => (i * 7919) % (n * n));

/** The commonest value, and what share of them all it is. */
export function usualOf(values: readonly number[]): { value: number; share: number } {
  const value = commonest(values);
  return { value, share: values.filter((each) => each === value).length / values.length };
}

export const shareOf = (cells: readonly number[], holds: (cell: number) => boolean) =>
  cells.filter(holds).length / cells.length;
