// A fill-in puzzle in play. Its state is plain data, and each move is a pure function of it.

import type { Fact, Words } from '@magic-square/words';
import { textRows } from '../../grid.js';
import type { Line } from '../../lines.js';
import { cellsOf, linesOf } from '../../lines.js';
import type { Random } from '../../random.js';
import { total } from '../../square.js';
import type { Level } from '../level.js';
import type { PuzzleKind } from '../puzzle.js';
import { makePuzzle } from '../puzzle.js';

/** Whole numbers only. Stored as it is: a seed would change its meaning when the generator changes. */
export interface BoardPuzzle {
  readonly difficulty: PuzzleKind['difficulty'];
  /** `_` is a blank. */
  readonly clues: string[][];
  readonly solution: string[][];
  readonly givenSum: string | null;
}

export type HintFact = Fact<Words['hints']>;

/** By cell. */
export type Entries = Readonly<Record<number, number>>;

export interface Board {
  readonly entries: Entries;
  /** What Undo goes back to, the latest last. */
  readonly earlier: readonly Entries[];
  /** Counts every change of the entries, so that an Undo on an old copy is known. */
  readonly changes: number;
  /** The cells that hints have filled. */
  readonly given: readonly number[];
  readonly hints: number;
  /** Of all its hints together. */
  readonly stages: number;
  readonly hint: { readonly cell: number; readonly stage: number } | null;
  readonly advice: readonly HintFact[];
  readonly misses: number;
  /** The wrong answers that have been charged. */
  readonly tried: readonly string[];
}

export const FRESH_BOARD: Board = {
  entries: {},
  earlier: [],
  changes: 0,
  given: [],
  hints: 0,
  stages: 0,
  hint: null,
  advice: [],
  misses: 0,
  tried: [],
};

export function boardPuzzle(kind: PuzzleKind, random: Random, fewerBlanks = 0): BoardPuzzle {
  const { clues, solution, givenSum = null, working } = makePuzzle(kind, random);
  const shown = working.slice(0, fewerBlanks).map(({ cell }) => cell);
  const cells = clues.cells.map((clue, cell) => (shown.includes(cell) ? solution.cells[cell] : clue));
  return {
    difficulty: kind.difficulty,
    clues: textRows({ ...clues, cells }),
    solution: textRows(solution),
    givenSum,
  };
}

const KINDS: Record<Level, PuzzleKind> = {
  1: { n: 3, difficulty: 'easy', numbers: 'whole' },
  2: { n: 3, difficulty: 'easy', numbers: 'whole' },
  3: { n: 4, difficulty: 'easy', numbers: 'whole' },
  4: { n: 4, difficulty: 'medium', numbers: 'whole' },
  5: { n: 5, difficulty: 'medium', numbers: 'whole' },
  6: { n: 4, difficulty: 'hard', numbers: 'negatives' },
  7: { n: 5, difficulty: 'hard', numbers: 'negatives' },
};

export const puzzleAt = (level: Level, random: Random) =>
  boardPuzzle(KINDS[level], random, level === 1 ? 2 : 0);

export interface Cell {
  readonly value: number | null;
  /** What a blank of the puzzle is called, filled or not. A clue has none. */
  readonly letter: string | undefined;
  /** A clue, or filled by a hint. */
  readonly isFixed: boolean;
  readonly isRight: boolean;
}

/** Enough for an empty square of order 6. I and O would pass for numbers. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjkmn';

export function cellsOn({ clues, solution }: BoardPuzzle, { entries, given }: Board): Cell[] {
  const right = solution.flat().map(Number);
  let blanks = 0;
  return clues.flat().map((clue, cell) => {
    const letter = clue === '_' ? LETTERS[blanks++] : undefined;
    const isFixed = clue !== '_' || given.includes(cell);
    const value = isFixed ? right[cell] : (entries[cell] ?? null);
    return { value, letter, isFixed, isRight: value === right[cell] };
  });
}

export const solvedEntries = ({ solution }: BoardPuzzle): Entries => ({ ...solution.flat().map(Number) });

export const isSolved = (puzzle: BoardPuzzle, board: Board) =>
  cellsOn(puzzle, board).every(({ isRight }) => isRight);

export interface LineTotal {
  readonly line: Line;
  readonly total: number;
  readonly state: 'open' | 'right' | 'wrong';
}

export function totalsOn(puzzle: BoardPuzzle, board: Board): LineTotal[] {
  const [n, cells] = [puzzle.clues.length, cellsOn(puzzle, board)];
  const sum = total(puzzle.solution[0].map(Number));
  return linesOf(n).map((line) => {
    const values = cellsOf(n, line).flatMap((cell) => cells[cell].value ?? []);
    const state = values.length < n ? 'open' : total(values) === sum ? 'right' : 'wrong';
    return { line, total: total(values), state };
  });
}

/** The sum that every line must make, if it is given or a full line shows it. */
export const sumShown = (puzzle: BoardPuzzle, board: Board): string | undefined =>
  puzzle.givenSum ??
  totalsOn(puzzle, board)
    .find(({ state }) => state === 'right')
    ?.total.toString();
