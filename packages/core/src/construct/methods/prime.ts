import { countDistinct, type FullGrid, gridSums, integerGrid, isGrid, isMagic } from '../../grid.js';
import { linesOf } from '../../lines.js';
import { isPrime } from '../../prime.js';
import { searchCompletions } from '../../search/search.js';
import { range, total } from '../../square.js';
import { kindMethod } from '../method.js';

const LARGEST_ORDER = 30;

export const prime = kindMethod({
  id: 'prime',
  orders: { name: 'prime', include: (n) => n >= 3 && n <= LARGEST_ORDER, ruleOut: () => false },
  guarantee: {
    isNormal: false,
    verified: (grid) =>
      isGrid(grid) && isMagic(grid) && countDistinct(grid.cells) === grid.n ** 2 && grid.cells.every(isPrime)
        ? { kind: 'sum', value: gridSums(grid)[0] }
        : undefined,
  },
  cost: () => 'search',
  build: (n) => (n === 3 ? orderThree() : smallestSquare(n)),
});

/** Every square of order 3 is its centre, plus and minus two differences, their sum and their difference. */
function orderThree(): FullGrid {
  for (let centre = 3; ; centre += 2) {
    for (const a of isPrime(BigInt(centre)) ? range(centre) : []) {
      for (const b of range(a)) {
        const values = [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a].map((offset) => centre + offset);
        if (new Set(values).size === 9 && values.every((value) => isPrime(BigInt(value))))
          return integerGrid(3, values);
      }
    }
  }
}

/** Tries each sum from the least that the primes allow. 2 is left out, since it would change its lines' parity. */
function smallestSquare(n: number): FullGrid {
  const primes: number[] = [];
  for (let odd = 3; primes.length < n * n + 8 * n; odd += 2) if (isPrime(BigInt(odd))) primes.push(odd);
  const least = Math.ceil(total(primes.slice(0, n * n)) / n);
  for (let sum = least + ((least + n) % 2); ; sum += 2) {
    for (const chosen of setsOf(primes, n * n, n * sum)) {
      const { solutions } = searchCompletions(
        {
          n,
          clues: new Uint32Array(n * n),
          missing: chosen.map((value) => value >> 1),
          lines: linesOf(n),
          groups: [],
        },
        () => false,
      );
      if (solutions.length > 0)
        return integerGrid(
          n,
          solutions[0].map((code) => 2 * code + 1),
        );
    }
  }
}

/** Each way to choose so many of these ascending numbers with this total. */
function* setsOf(numbers: readonly number[], count: number, wanted: number): Generator<number[]> {
  const least = total(numbers.slice(0, count));
  if (least === wanted) yield numbers.slice(0, count);
  if (least >= wanted || count === 0) return;
  const room = wanted - least + numbers[count - 1];
  for (let last = count; last < numbers.length && numbers[last] <= room; last++) {
    for (const rest of setsOf(numbers.slice(0, last), count - 1, wanted - numbers[last]))
      yield [...rest, numbers[last]];
  }
}
