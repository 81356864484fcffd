import { type MethodId, NORMAL } from '../construct/method.js';
import { methodsFor } from '../construct/methods.js';
import type { FamousSquare } from '../famous.js';
import { famousSquares } from '../famous.js';
import type { FullGrid } from '../grid.js';
import { packedCells } from '../packed.js';
import { symmetryBetween } from '../symmetry.js';
import type { Diagnosis } from './diagnosis/diagnose.js';

type Known =
  | { readonly kind: 'famous'; readonly id: FamousSquare['id'] }
  | { readonly kind: 'method'; readonly id: MethodId };

export type Match = Known & { readonly orientation: 'same' | 'rotated' | 'reflected' };

/** The famous squares and fixed methods that give this square, in any rotation or reflection. */
export function recognise(grid: FullGrid, normalMagic: boolean, diagnosis: Diagnosis | null): Match[] {
  const { n } = grid;
  if (n < 3 || grid.denominator !== 1n) return [];
  const matches: Match[] = [];
  const consider = (known: Known, symmetry: number | undefined) => {
    if (symmetry !== undefined) matches.push({ ...known, orientation: orientationOf(symmetry) });
  };
  for (const { id, grid: famous } of famousSquares())
    consider({ kind: 'famous', id }, symmetryBetween(famous, grid));
  if (!normalMagic) return matches;

  const square = { n, cells: packedCells(grid) ?? Uint32Array.from(grid.cells, Number) };
  for (const { id, onlySquare, standsFor, guarantee } of methodsFor(n)) {
    // A broken promise shows at once, and a large square is slow to build.
    if (!onlySquare || standsFor || (guarantee !== NORMAL && !guarantee.verified(square))) continue;
    consider({ kind: 'method', id }, symmetryBetween(onlySquare(n), square));
  }
  // A walk with many starts has no one square to compare with.
  const walked = diagnosis?.kind === 'walk' && diagnosis.known;
  if (walked && !matches.some(({ id }) => id === walked.method)) {
    const { method: id, orientation } = walked;
    matches.push({
      kind: 'method',
      id,
      orientation: orientation === 'same' || orientation === 'rotated' ? orientation : 'reflected',
    });
  }
  return matches;
}

/** Each bit of a symmetry is one reflection, and two reflections make a rotation. */
function orientationOf(symmetry: number): Match['orientation'] {
  if (symmetry === 0) return 'same';
  return (symmetry ^ (symmetry >> 1) ^ (symmetry >> 2)) & 1 ? 'reflected' : 'rotated';
}
