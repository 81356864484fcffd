// Tile the quarters with one odd square, lift three of them, and swap some columns between top and bottom.

import { QUADRANT_LIFTS } from '../../../construct/methods/strachey.js';
import { mod, range } from '../../../square.js';
import { verify } from '../../../verify.js';
import type { StageFault } from './fault.js';
import { cellsWhere, sampleOf } from './fault.js';

export function stracheyFault(n: number, values: Float64Array): StageFault | undefined {
  const [half, k] = [n / 2, (n - 2) / 4];
  const [size, lower] = [half * half, half * n];
  const rowOf = (cell: number) => Math.floor(cell / n) % half;
  const quarterOf = (cell: number) => 2 * Number(cell >= lower) + Number(cell % n >= half);
  // Swapped or not, the smaller of two cells on the left has had nothing added.
  const tile = new Uint32Array(size).map((_, place) => {
    const cell = Math.floor(place / half) * n + (place % half);
    return mod(Math.min(values[cell], values[cell + lower]) - 1, size) + 1;
  });
  const liftOf = (cell: number) => values[cell] - tile[rowOf(cell) * half + (cell % half)];
  const sample = sampleOf(n);
  const isVaried = new Set(sample.map((cell) => values[cell])).size > Math.min(size, sample.length) / 2;
  if (!isVaried || new Set(sample.map(liftOf)).size > 4) return undefined;

  if (!verify({ n: half, cells: tile }))
    return { fact: { code: 'tile', order: half }, cells: cellsWhere(n, (cell) => quarterOf(cell) === 0) };

  const isKept = (cell: number) => liftOf(cell) === QUADRANT_LIFTS[quarterOf(cell)] * size;
  const isSwapped = (cell: number) => liftOf(cell) === QUADRANT_LIFTS[quarterOf(cell) ^ 2] * size;
  const mislifted = cellsWhere(n, (cell) => !isKept(cell) && !isSwapped(cell));
  // A few such cells are a slip of the pen, and no stage.
  if (mislifted.length > 0)
    return mislifted.length < size ? undefined : { fact: { code: 'lift', size }, cells: mislifted };
  const copied = cellsWhere(n, (cell) => values[cell] === values[(cell + lower) % (n * n)]);
  if (copied.length > 0) return { fact: { code: 'copied' }, cells: copied };

  // Courses differ in which k - 1 columns they swap on the right, and in how far they shift the middle row.
  const swappedOnRight = range(n).filter((column) => column >= half && isSwapped(column));
  const onRight = new Set(
    swappedOnRight.length === k - 1 ? swappedOnRight : range(k - 1).map((i) => n - 1 - i),
  );
  const missesWith = (shift: number) =>
    cellsWhere(n, (cell) => {
      const column = (cell % n) - (rowOf(cell) === k ? shift : 0);
      return isSwapped(cell) !== (onRight.has(cell % n) || (column >= 0 && column < k));
    });
  const [byOne, toCentre] = [missesWith(1), missesWith(k)];
  const cells = toCentre.length < byOne.length ? toCentre : byOne;
  return { fact: missesWith(0).length === 0 ? { code: 'unshifted' } : { code: 'columns', left: k }, cells };
}
