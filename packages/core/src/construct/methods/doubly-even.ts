import type { Square } from '../../square.js';
import { range } from '../../square.js';
import { DOUBLY_EVEN, fixedMethod, NORMAL } from '../method.js';
import type { Story } from '../story.js';
import { bothWays } from '../story.js';

export const doublyEven = fixedMethod({
  id: 'doubly-even',
  orders: DOUBLY_EVEN,
  guarantee: NORMAL,
  build,
  tell,
});

/** Whether a cell lies on a diagonal of its 4×4 block. */
export function isOnBlockDiagonal(row: number, column: number): boolean {
  return ((row + 1) & 2) === ((column + 1) & 2);
}

function build(n: number): Square {
  const cells = new Uint32Array(n * n);
  for (let row = 0; row < n; row++) fillRow(cells, n, row);
  return { n, cells };
}

/** Block by block. In a row, either the outer or the inner two cells of each block are on its diagonals. */
function fillRow(cells: Uint32Array, n: number, row: number): void {
  const size = n * n;
  const outerMarked = isOnBlockDiagonal(row, 0);
  for (let cell = row * n; cell < (row + 1) * n; cell += 4) {
    cells[cell] = outerMarked ? size - cell : cell + 1;
    cells[cell + 1] = outerMarked ? cell + 2 : size - cell - 1;
    cells[cell + 2] = outerMarked ? cell + 3 : size - cell - 2;
    cells[cell + 3] = outerMarked ? size - cell - 3 : cell + 4;
  }
}

function tell(story: Story, { n }: Square): void {
  story.blockSide = 4;
  for (const row of range(n)) {
    const first = row * n;
    for (const column of range(n)) story.write(first + column, first + column + 1);
    const fact = { code: 'count-along', row: row + 1, from: first + 1, to: first + n } as const;
    story.say(row === 0 ? 'stage' : 'step', fact, { arrows: [{ from: first, to: first + n - 1 }] });
  }
  const marked = range(n * n).filter((cell) => isOnBlockDiagonal(Math.floor(cell / n), cell % n));
  story.say('stage', { code: 'mark-diagonals', n }, { marked: [], waiting: marked });

  for (const cell of marked.slice(0, marked.length / 2)) {
    const opposite = n * n - 1 - cell;
    story.swap(cell, opposite);
    const fact = { code: 'complement', value: cell + 1, pair: n * n + 1 } as const;
    story.say(cell === 0 ? 'stage' : 'step', fact, {
      arrows: bothWays(cell, opposite),
      waiting: marked.filter((each) => each > cell && each < opposite),
    });
  }
}
