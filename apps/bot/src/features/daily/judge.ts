import {
  cellName,
  type DailyPuzzle,
  InputError,
  parse,
  parseNumber,
  textRows,
} from '@magic-square/core/internal';

/**
 * Whether an answer is right: the whole square in any form, or only the missing numbers in reading order.
 * A slip of the keyboard is an `InputError`, which costs nothing.
 */
export function isSolution({ clues, solution }: DailyPuzzle, typed: string): boolean {
  const given = clues.flat();
  const n = clues.length;
  const words = typed
    .trim()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const onlyMissing = words.length === given.filter((cell) => cell === '_').length && !/[/|]/.test(typed);
  const cells = onlyMissing
    ? given.map((cell) => (cell === '_' ? (words.shift() ?? '') : cell))
    : textRows(parse(typed)).flat();
  if (cells.length !== given.length)
    throw new InputError(
      `The puzzle is ${n}×${n}. Send the whole square, or only its missing numbers in reading order.`,
    );

  const blank = cells.indexOf('_');
  if (blank >= 0) throw new InputError(`There is still a blank in ${cellName(n, blank)}. Fill in every _.`);
  const values = cells.map((cell) => parseNumber(cell, 'One of your numbers'));
  const changed = given.findIndex((clue, cell) => clue !== '_' && !values[cell]?.equals(clue));
  if (changed >= 0)
    throw new InputError(`The ${given[changed]} in ${cellName(n, changed)} is given. Put it back.`);
  return solution.flat().every((value, cell) => values[cell]?.equals(value));
}
