// What players type into a board.

import Fraction from 'fraction.js';
import { Mistake, resultOrMistake } from '../../errors.js';
import { textRows } from '../../grid.js';
import { positionOf } from '../../square.js';
import { listedCells, readGrid } from '../../text/parse/grid-only.js';
import { parseInteger, parseNumber } from '../../text/parse/number.js';
import { inFigures } from '../../text/parse/spoken.js';
import { PUZZLE_ORDERS } from '../choices.js';
import { type Board, cellsOn, type Entries, entryOf } from './board.js';
import type { BoardPuzzle } from './conditions.js';

/** Far above any puzzle's numbers, and short enough for a cell. */
const LARGEST_WHOLE_ENTRY = 9999;
/** Of a numerator or a denominator, in a puzzle that someone brought. */
const LARGEST_PART = 999_999_999;

export const fitsCell = ({ n, d }: Fraction) => n <= LARGEST_PART && d <= LARGEST_PART;

export function entryIn(typed: string, takesFractions: boolean): number | string {
  const text = inFigures(typed);
  const value = takesFractions ? parseNumber(text, 'entry') : new Fraction(parseInteger(text, 'entry'));
  const most = takesFractions ? LARGEST_PART : LARGEST_WHOLE_ENTRY;
  if (value.n > most || !fitsCell(value)) throw new Mistake({ code: 'entry-too-large', most });
  return entryOf(value);
}

export const clearsCell = (typed: string) => /^\s*_?\s*$/.test(typed);

/** Why a text can neither fill a cell nor clear it, if it cannot. */
export function refusalOf(typed: string, takesFractions: boolean): Mistake | undefined {
  const entry = resultOrMistake(() => clearsCell(typed) || entryIn(typed, takesFractions));
  return entry instanceof Mistake ? entry : undefined;
}

/** A text read both ways, since only the board can tell whether it is the square or a list of what is missing. */
export interface TypedCells {
  /** Where a comma may be a decimal one, there are two ways to read a list. */
  readonly lists: readonly (readonly string[])[];
  /** On one line, and without blanks. */
  readonly isPlainList: boolean;
  readonly square: readonly string[] | Mistake;
}

export function typedCells(typed: string, takesFractions = false): TypedCells {
  const text = inFigures(typed);
  return {
    lists: takesFractions ? [listedCells(text, '/'), listedCells(text, '/,')] : [listedCells(text)],
    isPlainList: !/\n|_/.test(text.trim()),
    square: resultOrMistake(() => textRows(readGrid(text, PUZZLE_ORDERS.max)).flat()),
  };
}

/** The whole square, from an answer that gives it in any form or gives only the missing numbers in reading order. */
function cellsIn(
  { lists, isPlainList, square }: TypedCells,
  puzzle: BoardPuzzle,
  board: Board,
): readonly string[] {
  const cells = cellsOn(puzzle, board);
  if (!(square instanceof Mistake) && square.length === cells.length) return square;
  // The list may be with or without the numbers that hints, or the player, have filled in.
  const versions = [
    cells.map(({ value, isFixed }) => (isFixed ? `${value}` : '_')),
    puzzle.clues.flat(),
    cells.map(({ value }) => `${value ?? '_'}`),
  ];
  const blanks = versions.map((version) => version.filter((cell) => cell === '_').length);
  const list = lists.find(({ length }) => blanks.includes(length)) ?? lists[0];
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
  const values = cellsIn(typed, puzzle, board).map((text) =>
    text === '_' ? null : entryIn(text, puzzle.conditions !== undefined),
  );
  const [clues, cells] = [puzzle.clues.flat(), cellsOn(puzzle, board)];
  const changed = clues.findIndex(
    (clue, cell) => clue !== '_' && values[cell] !== entryOf(new Fraction(clue)),
  );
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
