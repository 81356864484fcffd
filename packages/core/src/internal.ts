// What the other packages of this repository share, beyond the published library. It may change at any time.

export { dateText, parseDate } from './birthday/date.js';
export { birthdaySquare } from './birthday/square.js';
export { findingsOf, verdictOf } from './check/describe.js';
export { annealSquare } from './construct/anneal.js';
export { titleOf } from './construct/generate.js';
export { DIRECTIONS } from './construct/horse.js';
export { METHODS, methodFor, methodNamed, methodsFor, NAMES_NOTE, plainName } from './construct/methods.js';
export { checkRequest, shortfall } from './construct/request.js';
export { checkExplainable, MAX_EXPLAINED_ORDER } from './explain/explain.js';
export { type Arrow, opensPart } from './explain/story.js';
export { type FamousSquare, famousSquares } from './famous.js';
export { blanksOf, cellText, integerGrid, isGrid, sumTexts, widestCell } from './grid.js';
export * from './index.js';
export { cellsOf, type Line, linesOf } from './lines.js';
export { type DailyPuzzle, makeDailyPuzzle } from './puzzle/daily.js';
export { DIFFICULTIES, type Difficulty, NUMBER_KINDS, PUZZLE_ORDERS, type Puzzle } from './puzzle/puzzle.js';
export {
  MAX_WORKSHEET_PUZZLES,
  makeWorksheet,
  type Worksheet,
  type WorksheetRequest,
} from './puzzle/worksheet.js';
export type { Figure } from './quiz/question.js';
export {
  isRightNumber,
  QUIZ_MODES,
  type QuizMode,
  type QuizQuestion,
  quizQuestion,
} from './quiz/quiz.js';
export { freshSeed, Random } from './random.js';
export { outcomeOf, SEARCH_LIMIT_MS } from './solve/describe.js';
export { searchCompletions } from './solve/search/search.js';
export { READINGS } from './solve/solve.js';
export { cellName, chunkRows, range } from './square.js';
export {
  betweenSquares,
  formatBuilt,
  formatFixed,
  formatJudge,
  JUDGE_STYLES,
  type JudgeStyle,
  TEXT_FORMATS,
} from './text/format.js';
export { checkInputSize, decodeText, gatherInput } from './text/parse/decode.js';
export { parseInteger, parseNumber } from './text/parse/number.js';
export { parsePosition } from './text/parse/position.js';
export { codeBlocks } from './text/parse/unwrap.js';
export { listOf, plural, quote } from './words.js';
