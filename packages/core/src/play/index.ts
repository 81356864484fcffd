export { refuseBeginnerWalk } from './beginner.js';
export {
  type Board,
  cellsOn,
  isSolved,
  type LineTotal,
  shortcomingsOn,
  solvedEntries,
  sumShown,
  totalsOn,
} from './board/board.js';
export { type BoardPuzzle, questionOf } from './board/conditions.js';
export { type Ladder, ladderFor, RUNGS, rungOf } from './board/ladder.js';
export { afterMove, type BoardMove } from './board/moves.js';
export { type BoardInPlay, ownBoard, withOwnHint } from './board/own.js';
export { refusalOf, typedCells } from './board/typed.js';
export { MAX_WORKSHEET_PUZZLES, NUMBER_KINDS, PUZZLE_ORDERS, SEEDED_SHEET_OPTIONS } from './choices.js';
export {
  type Attempt,
  afterDailyMove,
  attemptAt,
  type DailyBoards,
  type DailyMove,
  type DailyPuzzle,
  type DailyPuzzles,
  makeDailyPuzzles,
  type Progress,
  TIERS,
  type Tier,
} from './daily.js';
export { DIFFICULTIES, type Difficulty, LEVEL_OF, LEVELS, type Level } from './level.js';
export { type Asked, askedBy, askedIn } from './practice/asked.js';
export { BUILD_CHOICES, type Build, cellsBuilt, cellsOffered } from './practice/build.js';
export { type Exercise, isRightWithHelp } from './practice/exercise.js';
export { levelNear, type Rating, SKILLS, type Skill } from './practice/rating.js';
export {
  afterSittingMove,
  type Course,
  choosesWalks,
  type Finished,
  homeworkExercise,
  isOver,
  opened,
  openSecrets,
  type Sitting,
  type SittingMove,
} from './practice/sitting.js';
export type { Puzzle } from './puzzle.js';
export { type GivenAnswer, isSameFact, judge, type Verdict } from './quiz/judge.js';
export { type Figure, type QuizFact, type QuizQuestion, verbatim } from './quiz/question.js';
export { QUIZ_MODES, type QuizMode, quizQuestion, type RoundQuestion } from './quiz/quiz.js';
export {
  type Accuracy,
  accuracyBySkill,
  accuracyOf,
  commonestSlips,
  tally,
} from './report.js';
export {
  DAILY_POINTS,
  dailyPoints,
  quizPoints,
  type RoundStanding,
  roundStanding,
  type Turnout,
  UNOPPOSED_ROUNDS_A_DAY,
} from './scoring.js';
export { isSecret, type Secret, type Sent, secretOfPuzzle, secretOfQuestion } from './secret.js';
export type { Slip } from './slips.js';
export { type TeachersPuzzle, teachersPuzzles, warningsOn } from './teachers-puzzles.js';
export {
  makeWorksheet,
  ownWorksheet,
  type SheetOptions,
  type Worksheet,
  type WorksheetRequest,
} from './worksheet.js';
export { type PrintedPuzzle, type PrintedSheet, printedSheet, worksheetWarnings } from './worksheet-text.js';
