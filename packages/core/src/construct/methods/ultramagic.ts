import { hasPatterns } from '../../patterns.js';
import { mod, range, type Square, squareFrom, total } from '../../square.js';
import { alternatingSquare } from '../alternating.js';
import { kindMethod, normalAnd } from '../method.js';

const exists = (n: number) => n % 4 !== 2 && n !== 3 && n !== 4;

export const ultramagic = kindMethod({
  id: 'ultramagic',
  orders: { name: 'ultramagic', include: exists, ruleOut: (n) => !exists(n) },
  guarantee: normalAnd(hasPatterns('associative', 'pandiagonal')),
  shows: 'broken',
  build: (n) => (n % 2 === 0 ? evenSquare(n) : oddSquare(n)),
});

function evenSquare(n: number): Square {
  return alternatingSquare(n, (index) => {
    const depth = Math.min(index, n - 1 - index);
    const isLow = [0, 3].includes(depth % 4) !== (n % 8 !== 0 && [0, 4, 5].includes(depth));
    return isLow ? n / 2 - 1 - depth : n / 2 + depth;
  });
}

/** Two knight's-move patterns of digits, counted from the centre. */
function oddSquare(n: number): Square {
  const half = (n - 1) / 2;
  const upper = digitsFor(n);
  const digits = [0, ...upper, ...upper.map((digit) => -digit).reverse()];
  return squareFrom(n, (row, column) => {
    const [x, y] = [row - half, column - half];
    return (n * n + 1) / 2 + n * digits[mod(x + 2 * y, n)] + digits[mod(x - 2 * y, n)];
  });
}

/**
 * For places 1 to (n − 1)/2. When 3 divides n, a broken diagonal meets only every third place, so those places must
 * add up to 0. Multiples of 3 do by symmetry. The others take small digits, with signs that make them cancel.
 */
function digitsFor(n: number): number[] {
  const places = range((n - 1) / 2).map((i) => i + 1);
  if (n % 3 !== 0) return places;
  const small = places.slice(0, n / 3);
  if (total(small) % 2 === 1) small[small.length - 1]++;
  const large = places.filter((digit) => !small.includes(digit));
  let lacking = total(small) / 2;
  return places.map((place) => {
    const digit = (place % 3 === 0 ? large : small).pop() ?? 0;
    if (place % 3 === 0) return digit;
    const isPlus = digit <= lacking;
    if (isPlus) lacking -= digit;
    return isPlus === (place % 3 === 1) ? digit : -digit;
  });
}
