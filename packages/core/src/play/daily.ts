import type { Random } from '../random.js';
import type { Board, MadePuzzle } from './board/board.js';
import { boardPuzzle, FRESH_BOARD, isSolved, puzzleAt, solvedEntries } from './board/board.js';
import type { BoardPuzzle } from './board/conditions.js';
import { type HintFact, RUNGS } from './board/ladder.js';
import type { BoardMove } from './board/moves.js';
import { afterMove } from './board/moves.js';
import type { Level } from './level.js';
import type { PuzzleKind } from './puzzle.js';
import { dailyPoints } from './scoring.js';

export const TIERS = ['own', 'easier'] as const;
export type Tier = (typeof TIERS)[number];

export interface DailyPuzzle extends MadePuzzle {
  /** Only a puzzle from before the board has its hints ready made, each with the cell that it fills. */
  readonly hints?: readonly { readonly fact: HintFact; readonly cell: number | null }[];
}

export type DailyPuzzles = Readonly<Record<Tier, DailyPuzzle>>;
export type DailyBoards = Readonly<Record<Tier, Board>>;

/** Monday to Sunday, each with the level of its easier puzzle. */
const WEEK: readonly (PuzzleKind & { readonly easier: Level })[] = [
  { n: 3, difficulty: 'easy', numbers: 'whole', easier: 1 },
  { n: 4, difficulty: 'easy', numbers: 'whole', easier: 2 },
  { n: 4, difficulty: 'medium', numbers: 'whole', easier: 2 },
  { n: 5, difficulty: 'medium', numbers: 'whole', easier: 2 },
  { n: 5, difficulty: 'hard', numbers: 'whole', easier: 2 },
  { n: 5, difficulty: 'hard', numbers: 'negatives', easier: 3 },
  { n: 6, difficulty: 'hard', numbers: 'negatives', easier: 3 },
];

/** `weekday` is 0 for Monday. The two never share their numbers, so neither gives the other away. */
export function makeDailyPuzzles(
  weekday: number,
  random: Random,
  own: DailyPuzzle = boardPuzzle(WEEK[weekday], random),
): DailyPuzzles {
  const numbersOf = ({ solution }: BoardPuzzle) => `${solution.flat().sort()}`;
  for (;;) {
    const easier = puzzleAt(WEEK[weekday].easier, random);
    if (numbersOf(easier) !== numbersOf(own)) return { own, easier };
  }
}

/** One player's go at the puzzles of a day. */
export interface Attempt {
  readonly puzzles: DailyPuzzles;
  readonly boards: DailyBoards;
  /** Of the better puzzle. 0 until one is solved. */
  readonly points: number;
}

/** Buttons from before the board ask for a whole ready-made hint, by its number. */
export type DailyMove = BoardMove | { readonly type: 'ready-hint'; readonly number: number };

export function afterDailyMove({ puzzles, boards, points }: Attempt, tier: Tier, move: DailyMove): Attempt {
  const board = movedBoard(puzzles[tier], boards[tier], move);
  const earned = isSolved(puzzles[tier], board) ? dailyPoints(tier, board) : 0;
  return { puzzles, boards: { ...boards, [tier]: board }, points: Math.max(points, earned) };
}

function movedBoard(puzzle: DailyPuzzle, board: Board, move: DailyMove): Board {
  if (move.type !== 'ready-hint') return afterMove(puzzle, board, move);
  return move.number === board.hints + 1 && !isSolved(puzzle, board) ? withReadyHint(puzzle, board) : board;
}

function withReadyHint({ hints = [] }: DailyPuzzle, board: Board): Board {
  const hint = hints.at(board.hints);
  if (!hint) return board;
  return {
    ...board,
    hints: board.hints + 1,
    stages: board.stages + RUNGS,
    advice: [...board.advice, hint.fact],
    given: [...board.given, ...(hint.cell === null ? [] : [hint.cell])],
  };
}

/** An attempt as it is kept. One with no move yet, or from before the board, has only the counts. */
export interface Progress {
  readonly boards: DailyBoards | null;
  readonly hints: number;
  readonly misses: number;
  readonly points: number;
}

export function attemptAt(puzzles: DailyPuzzles, { boards, hints, misses, points }: Progress): Attempt {
  if (boards) return { puzzles, boards, points };
  const entries = points > 0 ? solvedEntries(puzzles.own) : {};
  let own: Board = { ...FRESH_BOARD, misses, entries };
  for (let i = 0; i < hints; i++) own = withReadyHint(puzzles.own, own);
  return { puzzles, boards: { own, easier: FRESH_BOARD }, points };
}
