import Fraction from 'fraction.js';
import { type Grid, valueAt } from '../grid.js';
import { SYMMETRIES, sourceCell } from '../symmetry.js';

/** Fewer numbers than this are in too many squares to mark one. */
const FEWEST_CLUES = 4;
/** Every 3×3 of 1 to 9 is this one, turned, so its numbers mark no puzzle either. */
const LO_SHU = ['8', '1', '6', '3', '5', '7', '4', '9', '2'];

/**
 * Whether a grid holds every number that a puzzle shows, however it is turned. `shown` runs row by row. Where those
 * numbers could be any number of other puzzles' too, the grid must have no more.
 */
export function holdsPuzzle(grid: Grid, shown: readonly string[]): boolean {
  const { n, cells } = grid;
  if (shown.length !== n * n) return false;
  const clues = [...shown.entries()].filter(([, text]) => /^-?\d+(?:[./]\d+)?$/.test(text));
  const areIn = (holds: (cell: number, text: string) => boolean | undefined) =>
    SYMMETRIES.some((symmetry) => clues.every(([cell, text]) => holds(sourceCell(n, symmetry, cell), text)));

  const areCommon = clues.length < FEWEST_CLUES || (n === 3 && areIn((cell, text) => LO_SHU[cell] === text));
  const hasOnlyThose = cells.filter((cell) => cell !== null).length === clues.length;
  if (clues.length === 0 || (areCommon && !hasOnlyThose)) return false;
  return areIn((cell, text) => valueAt(grid, cell)?.equals(new Fraction(text)));
}
