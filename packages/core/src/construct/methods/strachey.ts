import type { Square } from '../../square.js';
import { range } from '../../square.js';
import { fixedMethod, NORMAL, SINGLY_EVEN } from '../method.js';
import type { Story } from '../story.js';
import { blockCells, bothWays } from '../story.js';
import { merzirac } from './merzirac.js';

export const strachey = fixedMethod({
  id: 'strachey',
  orders: SINGLY_EVEN,
  guarantee: NORMAL,
  build,
  tell,
});

/** How many times (n/2)² each quadrant gains: top left, top right, bottom left, bottom right. */
export const QUADRANT_LIFTS = [0, 2, 3, 1] as const;

/** The column ranges, end excluded, in which a row of the top half trades places with the bottom half. */
function swappedColumns(n: number, row: number): [from: number, to: number][] {
  const k = (n - 2) / 4;
  const shift = row === k ? 1 : 0;
  return [
    [shift, k + shift],
    [n - k + 1, n],
  ];
}

function build(n: number): Square {
  const half = n / 2;
  const tile = merzirac.onlySquare(half).cells;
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

function tell(story: Story, { n }: Square): void {
  const half = n / 2;
  story.blockSide = half;
  const tile = merzirac.onlySquare(half).cells;
  const quadrants = range(4).map((corner) => blockCells(n, (corner >> 1) * half, (corner & 1) * half, half));
  const centreOf = (corner: number) => quadrants[corner][(half * half - 1) / 2];
  for (const [corner, cells] of quadrants.entries()) {
    for (const [i, cell] of cells.entries()) story.write(cell, tile[i]);
    const fact = { code: 'tile-quarter', corner, order: half } as const;
    if (corner === 0) story.say('stage', fact);
    else story.say('step', fact, { arrows: [{ from: centreOf(0), to: centreOf(corner) }] });
  }
  const byLift = range(4).sort((a, b) => QUADRANT_LIFTS[a] - QUADRANT_LIFTS[b]);
  for (const lift of [1, 2, 3]) {
    const [corner, by] = [byLift[lift], lift * half * half];
    for (const cell of quadrants[corner]) story.add(cell, by);
    const arrows = [{ from: centreOf(byLift[lift - 1]), to: centreOf(corner) }];
    story.say(lift === 1 ? 'stage' : 'step', { code: 'lift-quarter', corner, by }, { arrows });
  }
  for (const row of range(half)) {
    const columns = swappedColumns(n, row).flatMap(([from, to]) => range(to - from).map((i) => from + i));
    const pairs = columns.map((column) => [row * n + column, (row + half) * n + column]);
    for (const [top, bottom] of pairs) story.swap(top, bottom);
    const where = { rows: [row + 1, row + half + 1], columns: columns.map((column) => column + 1) };
    const arrows = pairs.flatMap(([top, bottom]) => bothWays(top, bottom));
    story.say(
      row === 0 ? 'stage' : 'step',
      { code: 'swap-rows', ...where, shifted: columns[0] > 0 },
      { arrows },
    );
  }
}
