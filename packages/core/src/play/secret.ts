import Fraction from 'fraction.js';
import { type Grid, valueAt } from '../grid.js';
import { SYMMETRIES, sourceCell } from '../symmetry.js';

/** Fewer numbers than this are in too many squares to mark one, so a grid must have just those. */
const FEWEST_CLUES = 4;

/** Whether a grid holds every number that a puzzle shows, however it is turned. `shown` runs row by row. */
export function holdsPuzzle(grid: Grid, shown: readonly string[]): boolean {
  const { n, cells } = grid;
  if (shown.length !== n * n) return false;
  const clues = [...shown.entries()].filter(([, text]) => /^-?\d+(?:[./]\d+)?$/.test(text));
  const hasOnlyThose = cells.filter((cell) => cell !== null).length === clues.length;
  if (clues.length === 0 || (clues.length < FEWEST_CLUES && !hasOnlyThose)) return false;
  return SYMMETRIES.some((symmetry) =>
    clues.every(([cell, text]) => valueAt(grid, sourceCell(n, symmetry, cell))?.equals(new Fraction(text))),
  );
}
