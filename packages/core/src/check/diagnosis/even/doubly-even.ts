// Count through the cells, choose half of them, and give those the complement of their count.

import { isOnBlockDiagonal } from '../../../construct/methods/doubly-even.js';
import type { StageFault } from './fault.js';
import { cellsWhere, sampleOf, shareOf, usualOf } from './fault.js';

type Choice = (cell: number) => boolean;

/** Courses flip the diagonals of each block, or the four corners and the centre, or else all the other cells. */
function rightChoices(n: number): Choice[] {
  const isOuter = (index: number) => index < n / 4 || index >= (3 * n) / 4;
  const choices: Choice[] = [
    (cell) => isOnBlockDiagonal(Math.floor(cell / n), cell % n),
    (cell) => isOuter(Math.floor(cell / n)) === isOuter(cell % n),
  ];
  return choices.flatMap((flips) => [flips, (cell) => !flips(cell)]);
}

export function doublyEvenFault(n: number, values: Float64Array): StageFault | undefined {
  const alongRows = (cell: number) => cell + 1;
  const downColumns = (cell: number) => (cell % n) * n + Math.floor(cell / n) + 1;
  return faultWith(n, values, alongRows) ?? faultWith(n, values, downColumns);
}

function faultWith(
  n: number,
  values: Float64Array,
  countOf: (cell: number) => number,
): StageFault | undefined {
  const [pair, sample] = [n * n + 1, sampleOf(n)];
  const isKept = (cell: number) => values[cell] === countOf(cell);
  const isFlipped = (cell: number) => values[cell] === pair - countOf(cell);
  const isEither = (cell: number) => isKept(cell) || isFlipped(cell);

  if (sample.every(isEither) && cellsWhere(n, isEither).length === n * n) {
    // Plain counting, up or down, shows no method.
    if (sample.every(isKept) || sample.every(isFlipped)) return undefined;
    const isOnLongDiagonal = (cell: number) =>
      cell % (n + 1) === 0 || Math.floor(cell / n) + (cell % n) === n - 1;
    const isOnlyLong = cellsWhere(n, (cell) => isFlipped(cell) !== isOnLongDiagonal(cell)).length === 0;
    const misses = rightChoices(n).map((flips) => cellsWhere(n, (cell) => isFlipped(cell) !== flips(cell)));
    return isOnlyLong
      ? { fact: { code: 'long-diagonals' }, cells: misses[0] }
      : { fact: { code: 'choice' }, cells: misses.reduce((a, b) => (b.length < a.length ? b : a)) };
  }

  for (const flips of rightChoices(n)) {
    const [kept, flipped] = [sample.filter((cell) => !flips(cell)), sample.filter(flips)];
    const shift = usualOf(kept.map((cell) => values[cell] - countOf(cell)));
    const taken = usualOf(flipped.map((cell) => values[cell] + countOf(cell)));
    const cells = () => cellsWhere(n, (cell) => !(flips(cell) ? isFlipped : isKept)(cell));
    if (shift.share < 1) continue;
    if (shift.value === 0 && taken.share === 1 && taken.value !== pair)
      return { fact: { code: 'complement', pair, used: taken.value }, cells: cells() };
    if (shift.value === 0 && shareOf(flipped, isEither) <= 0.5)
      return { fact: { code: 'complement', pair, used: undefined }, cells: cells() };
    if (Math.abs(shift.value) === 1 && taken.share === 1)
      return { fact: { code: 'count', first: 1 + shift.value }, cells: cells() };
  }
  return undefined;
}
