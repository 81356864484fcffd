// A fill-in puzzle in play. Its state is plain data, and each move is a pure function of it.

import Fraction from 'fraction.js';
import { shortcomingsOf } from '../../check/shortcomings.js';
import { compactText } from '../../expression.js';
import { fractionText, isFull, textRows } from '../../grid.js';
import type { Line } from '../../lines.js';
import { linesAskedBy } from '../../question.js';
import type { Random } from '../../random.js';
import { isFullLine, totalSoFar } from '../../solve/progress.js';
import { commonest } from '../../square.js';
import type { Topic } from '../../topic.js';
import type { Run } from '../beginner.js';
import type { Level } from '../level.js';
import type { PuzzleKind } from '../puzzle.js';
import { makePuzzle } from '../puzzle.js';
import { type BoardPuzzle, gridOf, questionOf } from './conditions.js';
import type { HintFact } from './ladder.js';

export interface MadePuzzle extends BoardPuzzle {
  readonly difficulty: PuzzleKind['difficulty'];
}

/** By cell: a whole number, or a fraction such as "7/2". */
export type Entries = Readonly<Record<number, number | string>>;

export const entryOf = (value: Fraction) => (value.d === 1n ? value.valueOf() : value.toFraction());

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
  readonly hint: { readonly cell: number; readonly stage: number; readonly topic?: Topic | undefined } | null;
  /** The hint's words, until the board changes. */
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

const MOST_UNDONE = 50;

/** Any change puts a hint's words away, since they were about the board as it was. Hint still goes on from there. */
export const withChange = (
  board: Board,
  entries: Entries,
  earlier = [...board.earlier, board.entries].slice(-MOST_UNDONE),
): Board => ({ ...board, entries, earlier, changes: board.changes + 1, advice: [] });

export function boardPuzzle(kind: PuzzleKind, random: Random, fewerBlanks = 0, run?: Run): MadePuzzle {
  const { clues, solution, givenSum = null, working } = makePuzzle(kind, random, run);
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
  /** In the puzzle's own notation. */
  readonly value: string | null;
  /** What a blank of the puzzle is called, filled or not. A clue has none. */
  readonly letter: string | undefined;
  /** A clue, or filled by a hint. */
  readonly isFixed: boolean;
  /** Whether it is as in the puzzle's `solution`. */
  readonly isRight: boolean;
}

/** Enough for an empty square of order 6. I and O would pass for numbers. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjkmn';

export function cellsOn(puzzle: BoardPuzzle, { entries, given }: Board): Cell[] {
  const { expressions, grid } = questionOf(puzzle);
  const formulas = new Map([...expressions].map(([cell, each]) => [cell, compactText(each, grid.decimal)]));
  // A cell in letters goes by those, and no other cell may take their names.
  const taken = [...formulas.values()].join('').toUpperCase();
  const free = [...LETTERS].filter((letter) => !taken.includes(letter.toUpperCase()));
  const right = puzzle.solution.flat();
  return puzzle.clues.flat().map((clue, cell) => {
    const letter = clue === '_' ? (formulas.get(cell) ?? free.shift() ?? '?') : undefined;
    const isFixed = clue !== '_' || given.includes(cell);
    const entry = isFixed ? right[cell] : entries[cell];
    const value = entry === undefined ? null : fractionText(new Fraction(entry), grid.decimal);
    return { value, letter, isFixed, isRight: value === right[cell] };
  });
}

export const solvedEntries = ({ solution }: BoardPuzzle): Entries => ({
  ...solution.flat().map((value) => entryOf(new Fraction(value))),
});

/** The puzzle with all that is on the board filled in. */
export const questionOn = (puzzle: BoardPuzzle, board: Board) =>
  questionOf(
    puzzle,
    cellsOn(puzzle, board).map(({ value }) => value),
  );

/** What a full board fails to meet. Undefined while it has a gap. */
export function shortcomingsOn(puzzle: BoardPuzzle, board: Board) {
  const question = questionOn(puzzle, board);
  const numbers = puzzle.conditions?.areNumbersAssumed ? 'any' : question.numbers;
  return isFull(question.grid) ? shortcomingsOf({ ...question, numbers }, question.grid) : undefined;
}

export const isSolved = (puzzle: BoardPuzzle, board: Board) => shortcomingsOn(puzzle, board)?.length === 0;

export interface LineTotal {
  readonly line: Line;
  readonly total: string;
  readonly state: 'open' | 'right' | 'wrong';
}

/** Of the lines that count. Where the player may choose the sum, it is that of most full lines. */
export function totalsOn(puzzle: BoardPuzzle, board: Board): LineTotal[] {
  const question = questionOn(puzzle, board);
  const { grid, operation } = question;
  const totalOf = (line: Line, square = grid) =>
    fractionText(totalSoFar(square, line, operation), grid.decimal);
  const lines = linesAskedBy(question);
  const full = lines.filter((line) => isFullLine(grid, line));
  const ofSolution = totalOf(lines[0], gridOf(puzzle, puzzle.solution.flat()));
  // A hint has just brought the solution up to date, and the marks must agree with its words.
  const isSumFree = puzzle.conditions?.isTotalFree && board.advice.length === 0;
  const target = isSumFree ? commonest(full.map((line) => totalOf(line))) : ofSolution;
  return lines.map((line) => {
    const total = totalOf(line);
    return { line, total, state: !full.includes(line) ? 'open' : total === target ? 'right' : 'wrong' };
  });
}

/** The sum that every line must make, if it is given or a full line shows it. */
export const sumShown = (puzzle: BoardPuzzle, board: Board): string | undefined =>
  puzzle.givenSum ?? totalsOn(puzzle, board).find(({ state }) => state === 'right')?.total;
