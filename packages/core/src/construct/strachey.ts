import type { Square } from '../square.js';
import { fillWalk, merziracWalk } from './walk.js';

/** How many times (n/2)² each quadrant gains: top left, top right, bottom left, bottom right. */
export const QUADRANT_LIFTS = [0, 2, 3, 1] as const;

/** The column ranges, end excluded, in which a row of the top half trades places with the bottom half. */
export function swappedColumns(n: number, row: number): [from: number, to: number][] {
  const k = (n - 2) / 4;
  const shift = row === k ? 1 : 0;
  return [
    [shift, k + shift],
    [n - k + 1, n],
  ];
}

export function strachey(n: number): Square {
  const half = n / 2;
  const tile = fillWalk(half, merziracWalk(half)).cells;
  const cells = new Uint32Array(n * n);
  for (let row = 0; row < half; row++) {
    const top = row * n;
    const bottom = (row + half) * n;
    tileRow(tile.subarray(row * half, row * half + half), cells, top, bottom);
    for (const [from, to] of swappedColumns(n, row)) {
      const held = cells.slice(top + from, top + to);
      cells.copyWithin(top + from, bottom + from, bottom + to);
      cells.set(held, bottom + from);
    }
  }
  return { n, cells };
}

/** Writes one row of the tile into all four quadrants. */
function tileRow(source: Uint32Array, cells: Uint32Array, top: number, bottom: number): void {
  const half = source.length | 0;
  const unit = Math.imul(half, half);
  const topLeft = (QUADRANT_LIFTS[0] * unit) | 0;
  const topRight = (QUADRANT_LIFTS[1] * unit) | 0;
  const bottomLeft = (QUADRANT_LIFTS[2] * unit) | 0;
  const bottomRight = (QUADRANT_LIFTS[3] * unit) | 0;
  for (let i = 0, above = top | 0, below = bottom | 0; i < half; i++, above++, below++) {
    const value = source[i] | 0;
    cells[above] = value + topLeft;
    cells[above + half] = value + topRight;
    cells[below] = value + bottomLeft;
    cells[below + half] = value + bottomRight;
  }
}
