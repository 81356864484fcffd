// What players type into a board.

import { Mistake, resultOrMistake } from '../../errors.js';
import { textRows } from '../../grid.js';
import { positionOf } from '../../square.js';
import { listedCells, readGrid } from '../../text/parse/grid-only.js';
import { parseInteger } from '../../text/parse/number.js';
import { PUZZLE_ORDERS } from '../puzzle.js';
import type { Board, BoardPuzzle, Entries } from './board.js';
import { cellsOn } from './board.js';

/** Far above any puzzle's numbers, and short enough for a cell. */
const LARGEST_ENTRY = 9999;

export function entryIn(typed: string): number {
  const value = Number(parseInteger(typed, 'entry'));
  if (Math.abs(value) > LARGEST_ENTRY) throw new Mistake({ code: 'entry-too-large', most: LARGEST_ENTRY });
  return value;
}

export const isBlank = (typed: string) => /^\s*_?\s*$/.test(typed);

/** Why a text can neither fill a cell nor clear it, if it cannot. */
export function refusalOf(typed: string): Mistake | undefined {
  const entry = resultOrMistake(() => isBlank(typed) || entryIn(typed));
  return entry instanceof Mistake ? entry : undefined;
}

/** A text read both ways, since only the board can tell whether it is the square or a list of what is missing. */
export interface TypedCells {
  readonly list: readonly string[];
  /** On one line, and without blanks. */
  readonly isPlainList: boolean;
  readonly square: readonly string[] | Mistake;
}

export function typedCells(text: string): TypedCells {
  return {
    list: listedCells(text),
    isPlainList: !/\n|_/.test(text.trim()),
    square: resultOrMistake(() => textRows(readGrid(text, PUZZLE_ORDERS.max)).flat()),
  };
}

/** The whole square, from an answer that gives it in any form or gives only the missing numbers in reading order. */
function cellsIn(
  { list, isPlainList, square }: TypedCells,
  puzzle: BoardPuzzle,
  board: Board,
): readonly string[] {
  const cells = cellsOn(puzzle, board);
  // The list may be with or without the numbers that hints, or the player, have filled in.
  const versions = [
    cells.map(({ value, isFixed }) => (isFixed ? `${value}` : '_')),
    puzzle.clues.flat(),
    cells.map(({ value }) => `${value ?? '_'}`),
  ];
  const blanks = versions.map((version) => version.filter((cell) => cell === '_').length);
  const fitting = versions[blanks.indexOf(list.length)];
  let next = 0;
  if (fitting) return fitting.map((cell) => (cell === '_' ? list[next++] : cell));

  const whole = isPlainList && list.length < cells.length ? list : square;
  if (whole instanceof Mistake) throw whole;
  if (whole.length === cells.length) return whole;
  throw new Mistake({
    code: 'wrong-number-of-entries',
    given: whole.length,
    blanks: blanks[0],
    cells: cells.length,
  });
}

/** A slip of the keyboard is refused, and costs nothing. A blank clears its cell. */
export function entriesIn(typed: TypedCells, puzzle: BoardPuzzle, board: Board): Entries {
  const values = cellsIn(typed, puzzle, board).map((text) => (text === '_' ? null : entryIn(text)));
  const [clues, cells] = [puzzle.clues.flat(), cellsOn(puzzle, board)];
  const changed = clues.findIndex((clue, cell) => clue !== '_' && values[cell] !== Number(clue));
  if (changed >= 0)
    throw new Mistake({
      code: 'clue-changed',
      clue: clues[changed],
      at: positionOf(puzzle.clues.length, changed),
    });
  return Object.fromEntries(
    values.flatMap((value, cell) => (value === null || cells[cell].isFixed ? [] : [[cell, value]])),
  );
}
