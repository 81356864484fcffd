export { countText, headlineOf, hintFor, notesOn, solvedFor, workingOf } from './describe.js';
export { READINGS, type SolveOptions } from './options.js';
export { solutionOf } from './published.js';
export { complete, type Outcome, SEARCH_LIMIT_MS, solutionsOf } from './solve.js';
