import { hasPatterns } from '../../patterns.js';
import { magicConstant, mod, range, type Square, squareFrom } from '../../square.js';
import { fixedMethod, normalAnd } from '../method.js';
import { mostPerfect } from './most-perfect.js';

export const pandiagonal = fixedMethod({
  id: 'pandiagonal',
  orders: {
    name: 'pandiagonal',
    include: (n) => n !== 3 && n % 4 !== 2,
    ruleOut: (n) => n === 3 || n % 4 === 2,
  },
  guarantee: normalAnd(hasPatterns('pandiagonal')),
  build,
  tell: (story, square) =>
    story.reveal(square, { code: 'promise-pandiagonal', sum: magicConstant(square.n) }),
});

function build(n: number): Square {
  if (n % 4 === 0) return mostPerfect.onlySquare(n);
  const digits = pandiagonalDigits(n);
  return squareFrom(
    n,
    (row, column) => n * digits[mod(row + 2 * column, n)] + digits[mod(row - 2 * column, n)] + 1,
  );
}

/**
 * The digits 0 to n − 1 for an odd order. When 3 divides n, a broken diagonal meets only every third digit, so
 * the three classes need equal sums: a 3×3 magic square, then triples that run forwards and backwards in turn.
 */
function pandiagonalDigits(n: number): number[] {
  if (n % 3 !== 0) return range(n);
  const balancedStart = [7, 0, 5, 2, 4, 6, 3, 8, 1];
  return range(n).map((i) => {
    if (i < balancedStart.length) return balancedStart[i];
    return Math.floor(i / 3) % 2 === 0 ? i : i + 2 - 2 * (i % 3);
  });
}
