import { coreOrder } from '../construct/bordered.js';
import { blocksPerSide } from '../construct/composite.js';
import { range, type Square } from '../square.js';
import { blockCells, type Story } from './story.js';

export function tellBordered(story: Story, { n, cells }: Square): void {
  const centred = (order: number) => blockCells(n, (n - order) / 2, (n - order) / 2, order);
  const core = coreOrder(n);
  for (const cell of centred(core)) story.write(cell, cells[cell]);
  const lowest = (n * n - core * core) / 2 + 1;
  story.say(
    'stage',
    `Make a magic core of order ${core} from the middle numbers, ${lowest} to ${lowest + core * core - 1}.`,
  );

  const pair = n * n + 1;
  for (let order = core + 2; order <= n; order += 2) {
    const smalls = centred(order).filter((cell) => !story.numberAt(cell) && 2 * cells[cell] < pair);
    for (const [i, from] of smalls.sort((a, b) => cells[a] - cells[b]).entries()) {
      const to = cells.indexOf(pair - cells[from]);
      story.write(from, cells[from]);
      story.write(to, cells[to]);
      const text = `${cells[from]} goes opposite ${cells[to]}, so that their line gains ${pair}.`;
      const opening = `In the ring of order ${order}, whose small numbers are spread so that its sides balance, `;
      story.say(i === 0 ? 'stage' : 'step', i === 0 ? opening + text : text, { arrows: [{ from, to }] });
    }
  }
}

export function tellComposite(story: Story, { n, cells }: Square): void {
  const count = blocksPerSide(n) ?? 1;
  const side = n / count;
  const middle = (side >> 1) * (side + 1);
  const blocks = range(count * count).map((i) =>
    blockCells(n, Math.floor(i / count) * side, (i % count) * side, side),
  );
  blocks.sort(([a], [b]) => cells[a] - cells[b]);
  for (const [i, block] of blocks.entries()) story.write(block[middle], i + 1);
  story.say(
    'stage',
    `Cut the square into ${side}×${side} blocks, and number them as a magic square of order ${count}.`,
  );

  for (const [i, block] of blocks.entries()) {
    for (const cell of block) story.write(cell, cells[cell]);
    if (i === 0) {
      story.say('stage', `Fill block 1 with a magic square of order ${side}.`);
    } else {
      story.say('step', `Block ${i + 1} is block ${i} with ${side * side} added to every number.`, {
        arrows: [{ from: blocks[i - 1][middle], to: block[middle] }],
      });
    }
  }
}
