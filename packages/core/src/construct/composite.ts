import { type Square, squareFrom } from '../square.js';
import { auto } from './auto.js';

/** The smallest factor of at least 3 that leaves one of at least 3. */
export function blocksPerSide(n: number): number | undefined {
  for (let factor = 3; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return undefined;
}

export function composite(n: number): Square {
  const blocks = blocksPerSide(n) ?? 1;
  const side = n / blocks;
  const outer = auto(blocks).cells;
  const inner = auto(side).cells;
  return squareFrom(n, (row, column) => {
    const block = Math.floor(row / side) * blocks + Math.floor(column / side);
    return (outer[block] - 1) * side * side + inner[(row % side) * side + (column % side)];
  });
}
