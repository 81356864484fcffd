import { linesOf } from '../src/lines.js';
import { range } from '../src/square.js';

/** A search for a normal square with these clues, where 0 is a blank. */
export const normalPuzzle = (n, clues = new Uint32Array(n * n)) => {
  const given = new Set(clues);
  const missing = range(n * n + 1).filter((value) => value > 0 && !given.has(value));
  return { n, clues, missing, lines: linesOf(n), groups: [] };
};
