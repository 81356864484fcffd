// One thing to do in practice or homework: a question, a board to fill in, or a walk to build.

import { Random } from '../../random.js';
import { positionOf } from '../../square.js';
import { beginnerDeck } from '../beginner.js';
import type { Board } from '../board/board.js';
import { boardPuzzle, FRESH_BOARD, isSolved, puzzleAt } from '../board/board.js';
import type { BoardPuzzle } from '../board/conditions.js';
import type { BoardMove } from '../board/moves.js';
import { afterMove } from '../board/moves.js';
import type { BoardInPlay } from '../board/own.js';
import { isBeginner, type Level } from '../level.js';
import { BEGINNER_PUZZLE } from '../puzzle.js';
import type { GivenAnswer, Verdict } from '../quiz/judge.js';
import { judge } from '../quiz/judge.js';
import type { QuizQuestion } from '../quiz/question.js';
import { verbatim } from '../quiz/question.js';
import { type QuizPlan, quizQuestion, roundRandom } from '../quiz/quiz.js';
import type { Slip } from '../slips.js';
import type { Build, BuildChoice } from './build.js';
import { afterTap, dealtBuild, isBuilt, levelOfChoice, startBuild } from './build.js';
import type { Skill } from './rating.js';

type Activity =
  | { readonly kind: 'question'; readonly question: QuizQuestion }
  | { readonly kind: 'board'; readonly puzzle: BoardPuzzle; readonly board: Board }
  | { readonly kind: 'build'; readonly build: Build };

export type Exercise = Activity & {
  readonly skill: Skill;
  readonly level: Level;
  /** Once it is over. */
  readonly verdict?: Verdict;
};

export type ExerciseMove =
  | { readonly type: 'answer'; readonly given: GivenAnswer }
  | { readonly type: 'board'; readonly move: BoardMove }
  /** A hint at a teacher's square may take a search, so it is worked out elsewhere. */
  | { readonly type: 'hinted'; readonly inPlay: BoardInPlay }
  | { readonly type: 'tap'; readonly value: number; readonly cell: number }
  | { readonly type: 'skip' };

/** One of a set, as a round is one of a game, so that none comes twice. */
export function exerciseOf(skill: Skill | 'mixed', plan: Omit<QuizPlan, 'mode'>, round: number): Exercise {
  const { level, seed } = plan;
  const random = roundRandom(seed, round);
  if (skill === 'fill-in') {
    const puzzle = isBeginner(level)
      ? boardPuzzle(BEGINNER_PUZZLE, random, 0, beginnerDeck(seed).runAt(round - 1))
      : puzzleAt(level, random);
    return { skill, level, kind: 'board', puzzle, board: FRESH_BOARD };
  }
  if (skill === 'build-it-yourself')
    return { skill, level, kind: 'build', build: dealtBuild(level, round - 1, new Random(seed)) };
  const { mode, ...question } = quizQuestion({ ...plan, mode: skill }, round);
  return { skill: mode, level, kind: 'question', question };
}

export function chosenBuild(choice: BuildChoice, random: Random): Exercise {
  return {
    skill: 'build-it-yourself',
    level: levelOfChoice(choice),
    kind: 'build',
    build: startBuild(choice, 0, random),
  };
}

export function afterExerciseMove(exercise: Exercise, move: ExerciseMove): Exercise {
  if (exercise.verdict) return exercise;
  if (move.type === 'skip') return { ...exercise, verdict: { response: null, slip: 'skipped' } };
  if (move.type === 'answer' && exercise.kind === 'question')
    return { ...exercise, verdict: judge(exercise.question, move.given) };
  if ((move.type === 'board' || move.type === 'hinted') && exercise.kind === 'board') {
    const { puzzle, board } =
      move.type === 'hinted'
        ? move.inPlay
        : { puzzle: exercise.puzzle, board: afterMove(exercise.puzzle, exercise.board, move.move) };
    return { ...exercise, puzzle, board, ...(isSolved(puzzle, board) && { verdict: boardVerdict(board) }) };
  }
  if (move.type === 'tap' && exercise.kind === 'build') {
    const build = afterTap(exercise.build, move.value, move.cell);
    return { ...exercise, build, ...(isBuilt(build) && { verdict: buildVerdict(build) }) };
  }
  return exercise;
}

/** Being shown where to look is free. */
function boardVerdict({ tried: [wrong], stages, hints }: Board): Verdict {
  if (wrong) return { response: verbatim(wrong), slip: 'wrong-board' };
  return { response: null, slip: stages > hints ? 'needed-hints' : null };
}

function buildVerdict({ n, first }: Build): Verdict {
  return { response: first && { code: 'tapped', at: positionOf(n, first.cell) }, slip: first?.slip ?? null };
}

/** A board or a walk that was finished, but after a hint or a wrong try. It does not count as right. */
export const isRightWithHelp = ({ mode, slip }: { readonly mode: Skill; readonly slip: Slip | null }) =>
  (mode === 'fill-in' || mode === 'build-it-yourself') && slip !== null && slip !== 'skipped';
