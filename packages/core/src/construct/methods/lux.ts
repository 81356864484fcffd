import { range, type Square, squareFrom } from '../../square.js';
import { fixedMethod, NORMAL, SINGLY_EVEN } from '../method.js';
import type { Story } from '../story.js';
import { blockCells } from '../story.js';
import { crossesEdge } from '../walk.js';
import { siameseWalk } from '../walking.js';
import { merzirac } from './merzirac.js';

export const lux = fixedMethod({
  id: 'lux',
  orders: SINGLY_EVEN,
  guarantee: NORMAL,
  build,
  tell,
});

/** The order in which each letter fills its 2×2 block, in reading order. */
export const STROKES = { L: [4, 1, 2, 3], U: [1, 4, 2, 3], X: [1, 4, 3, 2] } as const;

/** Rows of L down to the middle, one row of U, then rows of X. The middle L and the U below it trade places. */
export function luxLetter(n: number, blockRow: number, blockColumn: number): keyof typeof STROKES {
  const middle = (n - 2) / 4;
  if (blockRow > middle + 1) return 'X';
  const uRow = blockColumn === middle ? middle : middle + 1;
  return blockRow === uRow ? 'U' : 'L';
}

function build(n: number): Square {
  const half = n / 2;
  const visits = merzirac.onlySquare(half).cells;
  return squareFrom(n, (row, column) => {
    const stroke = STROKES[luxLetter(n, row >> 1, column >> 1)];
    return 4 * (visits[(row >> 1) * half + (column >> 1)] - 1) + stroke[(row & 1) * 2 + (column & 1)];
  });
}

function tell(story: Story, { n, cells }: Square): void {
  const half = n / 2;
  story.blockSide = 2;
  const blocks = range(half * half).map((index) => {
    const [row, column] = [Math.floor(index / half), index % half];
    const own = blockCells(n, 2 * row, 2 * column, 2);
    const stroke = own.toSorted((a, b) => cells[a] - cells[b]);
    const corners = stroke.map((cell) => own.indexOf(cell));
    return { index, stroke, letter: luxLetter(n, row, column), corners, from: cells[stroke[0]] };
  });
  for (const { letter, stroke } of blocks) for (const cell of stroke) story.write(cell, letter);
  const marked = blocks.filter(({ letter }) => letter === 'U').flatMap(({ stroke }) => stroke);
  story.say('stage', { code: 'label-blocks', hasX: n > 6 }, { marked });

  blocks.sort((a, b) => a.from - b.from);
  for (const [visit, { letter, stroke, corners, from }] of blocks.entries()) {
    for (const [i, cell] of stroke.entries()) story.write(cell, from + i);
    const wraps = visit > 0 && crossesEdge(half, blocks[visit - 1].index, siameseWalk(half).step);
    const kind = visit === 0 ? 'stage' : visit % half === 0 ? 'break' : wraps ? 'wrap' : 'step';
    const arrows = stroke.slice(1).map((to, i) => ({ from: stroke[i], to }));
    story.say(kind, { code: 'fill-letter', reachedBy: kind, from, letter, corners }, { arrows });
  }
}
