import { hasPatterns, MOST_PERFECT } from '../../patterns.js';
import { range, type Square, squareFrom } from '../../square.js';
import { DOUBLY_EVEN, fixedMethod, normalAnd } from '../method.js';
import type { Story } from '../story.js';

export const mostPerfect = fixedMethod({
  id: 'most-perfect',
  orders: DOUBLY_EVEN,
  guarantee: normalAnd(hasPatterns(...MOST_PERFECT)),
  build,
  tell,
});

/**
 * One base-n digit of a most-perfect square. `along` counts up, then down from the far end, so that cells n/2
 * apart are complements. Every other line `across` is complemented, so that all 2×2 blocks agree.
 */
function foldedDigit(n: number, along: number, across: number): number {
  const folded = along < n / 2 ? along : (3 * n) / 2 - 1 - along;
  return across % 2 === 0 ? folded : n - 1 - folded;
}

function build(n: number): Square {
  return squareFrom(n, (row, column) => n * foldedDigit(n, column, row) + foldedDigit(n, row, column) + 1);
}

function tell(story: Story, { n }: Square): void {
  for (const row of range(n)) {
    for (const column of range(n)) story.write(row * n + column, n * foldedDigit(n, column, row));
    const arrows = [{ from: row * n, to: row * n + n - 1 }];
    if (row === 0) story.say('stage', { code: 'write-multiples', n }, { arrows });
    else story.say('step', { code: 'exchange-halves', row: row + 1 }, { arrows });
  }
  for (const column of range(n)) {
    const amounts = range(n).map((row) => foldedDigit(n, row, column) + 1);
    for (const [row, amount] of amounts.entries()) story.add(row * n + column, amount);
    const arrows = [{ from: column, to: n * (n - 1) + column }];
    story.say(column === 0 ? 'stage' : 'step', { code: 'add-down', column: column + 1, amounts }, { arrows });
  }
}
