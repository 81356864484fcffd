import { range, type Square } from '../../square.js';
import { multiply } from '../../transform.js';
import { fixedMethod, NORMAL } from '../method.js';
import type { Story } from '../story.js';
import { blockCells } from '../story.js';
import { auto } from './auto.js';

export const composite = fixedMethod({
  id: 'composite',
  orders: { name: 'products', include: (n) => blocksPerSide(n) !== undefined },
  guarantee: NORMAL,
  build,
  tell,
});

/** The smallest factor of at least 3 that leaves one of at least 3. */
function blocksPerSide(n: number): number | undefined {
  for (let factor = 3; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return undefined;
}

function build(n: number): Square {
  const blocks = blocksPerSide(n) ?? 1;
  return multiply(auto.onlySquare(blocks), auto.onlySquare(n / blocks));
}

function tell(story: Story, { n, cells }: Square): void {
  const order = blocksPerSide(n) ?? 1;
  const side = n / order;
  story.blockSide = side;
  const middle = (side >> 1) * (side + 1);
  const blocks = range(order * order).map((i) =>
    blockCells(n, Math.floor(i / order) * side, (i % order) * side, side),
  );
  blocks.sort(([a], [b]) => cells[a] - cells[b]);
  for (const [i, block] of blocks.entries()) story.write(block[middle], i + 1);
  story.say('stage', { code: 'number-blocks', side, order });

  for (const [i, block] of blocks.entries()) {
    for (const cell of block) story.write(cell, cells[cell]);
    if (i === 0) {
      story.say('stage', { code: 'first-block', side });
    } else {
      const arrows = [{ from: blocks[i - 1][middle], to: block[middle] }];
      story.say('step', { code: 'next-block', block: i + 1, by: side * side }, { arrows });
    }
  }
}
