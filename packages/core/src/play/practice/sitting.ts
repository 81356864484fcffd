// One player's way through practice or a piece of homework.

import { Random } from '../../random.js';
import { FRESH_BOARD } from '../board/board.js';
import type { BoardPuzzle } from '../board/conditions.js';
import type { Level } from '../level.js';
import type { Verdict } from '../quiz/judge.js';
import { type Secret, secretOfPuzzle, secretOfQuestion } from '../secret.js';
import { type Asked, askedIn } from './asked.js';
import { BUILD_CHOICES } from './build.js';
import type { Exercise, ExerciseMove } from './exercise.js';
import { afterExerciseMove, chosenBuild, exerciseOf, isRightWithHelp } from './exercise.js';
import type { Rating, Skill } from './rating.js';
import { afterAnswer, levelFor, skillFor } from './rating.js';

export interface Course {
  readonly skill: Skill | 'mixed';
  /** Homework has a level and an end. Practice adapts, and goes on. */
  readonly homework?: Homework;
}

export interface Homework {
  readonly level: Level;
  readonly questions: number;
  /** The teacher's own, in place of questions that we make. */
  readonly squares?: readonly BoardPuzzle[] | undefined;
}

export interface Sitting extends Course {
  /** Tells it from one that the player had before being forgotten. Older sittings have none. */
  readonly id?: string;
  /** Below 2³⁹. */
  readonly seed: number;
  /** Of the current exercise, from 1. */
  readonly number: number;
  /** `null` while the player chooses a walk. */
  readonly exercise: Exercise | null;
  /** What was open when the player turned to another skill. Each is taken up when its skill next comes. */
  readonly setAside?: readonly { readonly exercise: Exercise; readonly spentMs: number }[];
  /** What the latest practice questions showed. */
  readonly recent: readonly string[];
  readonly right: number;
  /** Finished, but not unaided. Older sittings have no count. */
  readonly helped?: number;
  readonly rightInARow: number;
  readonly spentMs: number;
  readonly activeAt: number;
}

export type SittingMove =
  | ExerciseMove
  | { readonly type: 'next' }
  | { readonly type: 'back' }
  | { readonly type: 'choose'; readonly choice: number };

/** An exercise that has just ended. */
export interface Finished extends Verdict, Pick<Exercise, 'skill' | 'level'> {
  readonly asked: Asked;
  readonly spentMs: number;
  /** The player's, now that it counts. */
  readonly ratings: readonly Rating[];
  readonly endsHomework: boolean;
}

/** Within so many practice questions none comes twice. The smallest level has one more. */
const REMEMBERED = 10;
/** After this the player is taken to have been away. */
const LONGEST_PAUSE_MS = 5 * 60_000;

const randomFor = ({ seed, number }: Sitting) => new Random(seed + number);

/** Elsewhere a walk is dealt, and cannot be given back. */
export const choosesWalks = ({ skill, homework }: Course) => skill === 'build-it-yourself' && !homework;

/** The exercise of a piece of homework that has this number, from 1. */
export function homeworkExercise(
  skill: Course['skill'],
  homework: Homework,
  seed: number,
  number: number,
): Exercise {
  const { level, questions, squares } = homework;
  return squares
    ? { skill: 'fill-in', level, kind: 'board', puzzle: squares[number - 1], board: FRESH_BOARD }
    : exerciseOf(skill, { level, rounds: questions, seed }, number);
}

function movedOn(sitting: Sitting, ratings: readonly Rating[], now: number): Sitting {
  const next = { ...sitting, number: sitting.number + 1, exercise: null, spentMs: 0, activeAt: now };
  const { homework, seed, number } = next;
  if (homework) return { ...next, exercise: homeworkExercise(next.skill, homework, seed, number) };
  const random = randomFor(next);
  const skill = next.skill === 'mixed' ? skillFor(ratings, random) : next.skill;
  const { setAside = [] } = next;
  const waiting = setAside.find(({ exercise }) => exercise.skill === skill);
  if (waiting) return { ...next, ...waiting, setAside: setAside.filter((each) => each !== waiting) };
  if (choosesWalks(next)) return next;
  const level = levelFor(ratings, skill, random);
  for (;;) {
    const exercise = exerciseOf(skill, { level, rounds: 1, seed: random.below(2 ** 32) }, 1);
    if (exercise.kind !== 'question') return { ...next, exercise };
    const { prompt, figure } = exercise.question;
    const shown = `${Object.values(prompt)} ${figure.cells.filter((cell) => /\d/.test(cell))}`;
    if (!next.recent.includes(shown))
      return { ...next, exercise, recent: [...next.recent, shown].slice(-REMEMBERED) };
  }
}

export const isOver = ({ homework, number, exercise }: Sitting) =>
  number === homework?.questions && exercise?.verdict !== undefined;

/** An exercise that is still open is taken up, unless another skill is wanted. A mix has room for any. */
function canResume(earlier: Sitting, { skill }: Course): boolean {
  const { exercise } = earlier;
  if (exercise?.verdict && !isOver(earlier)) return false;
  return skill === earlier.skill || skill === exercise?.skill || (skill === 'mixed' && exercise !== null);
}

function withOpenSetAside(sitting: Sitting): Sitting {
  const { exercise, spentMs, setAside = [] } = sitting;
  return exercise && !exercise.verdict
    ? { ...sitting, setAside: [...setAside, { exercise, spentMs }] }
    : sitting;
}

export function opened(
  course: Course,
  earlier: Sitting | undefined,
  ratings: readonly Rating[],
  seed: number,
  now: number,
): Sitting {
  if (earlier && canResume(earlier, course)) return { ...earlier, ...course, activeAt: now };
  const fresh = {
    // Only a part of the seed, since the whole would give the answers away.
    id: (now + (seed % 2 ** 20)).toString(36),
    seed,
    recent: [],
    number: 0,
    exercise: null,
    right: 0,
    rightInARow: 0,
    spentMs: 0,
    activeAt: now,
  };
  return movedOn({ ...fresh, ...(earlier && withOpenSetAside(earlier)), ...course }, ratings, now);
}

/** `number` is the exercise that the player saw. A tap on an earlier one does nothing. */
export function afterSittingMove(
  sitting: Sitting,
  number: number,
  move: SittingMove,
  ratings: readonly Rating[],
  now: number,
): { sitting: Sitting; finished?: Finished } {
  const { exercise: before } = sitting;
  if (number !== sitting.number || isOver(sitting)) return { sitting };
  if (move.type === 'next') return { sitting: before?.verdict ? movedOn(sitting, ratings, now) : sitting };
  if (move.type === 'back')
    return { sitting: choosesWalks(sitting) ? movedOn(sitting, ratings, now) : sitting };
  if (move.type === 'choose')
    return {
      sitting: {
        ...sitting,
        exercise: before ?? chosenBuild(BUILD_CHOICES[move.choice], randomFor(sitting)),
        activeAt: now,
      },
    };
  if (!before || before.verdict) return { sitting };

  const exercise = afterExerciseMove(before, move);
  const spentMs = sitting.spentMs + Math.min(LONGEST_PAUSE_MS, Math.max(0, now - sitting.activeAt));
  const next = { ...sitting, exercise, spentMs, activeAt: now };
  const { skill, level, verdict } = exercise;
  if (!verdict) return { sitting: next };
  const isRight = verdict.slip === null;
  return {
    sitting: {
      ...next,
      right: next.right + Number(isRight),
      helped: (next.helped ?? 0) + Number(isRightWithHelp({ mode: skill, slip: verdict.slip })),
      rightInARow: isRight ? next.rightInARow + 1 : 0,
    },
    finished: {
      ...verdict,
      skill,
      level,
      spentMs,
      asked: askedIn(exercise),
      // A teacher's square has no level of ours.
      ratings: sitting.homework?.squares ? ratings : afterAnswer(ratings, skill, level, isRight),
      endsHomework: isOver(next),
    },
  };
}

/** The grid that is being asked about, and each of the teacher's squares that is still to come. */
export function openSecrets({ exercise, homework, number }: Sitting): Secret[] {
  const coming = (homework?.squares ?? []).slice(number).map(secretOfPuzzle);
  if (!exercise || exercise.verdict || exercise.kind === 'build') return coming;
  return [
    exercise.kind === 'board' ? secretOfPuzzle(exercise.puzzle) : secretOfQuestion(exercise.question),
    ...coming,
  ];
}
