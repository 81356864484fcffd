export {
  answerLine,
  briefAnswer,
  countText,
  headlineOf,
  lettersLine,
  notesOn,
  progressText,
  solutionText,
  solvedFor,
  workingOf,
} from './describe.js';
export { READINGS, type SolveOptions, withOptions } from './options.js';
export { solutionOf } from './published.js';
export { complete, type Outcome, SEARCH_LIMIT_MS, solutionsOf } from './solve.js';
