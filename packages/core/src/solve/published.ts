// Solving as the library and the command line's JSON have it, with sentences in place of facts.

import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { FullGrid } from '../grid.js';
import { type LocaleOption, speaking } from '../locale.js';
import { type ParsedGrid, questionOf } from '../text/parse/parse.js';
import type { Count } from './count.js';
import type { DeductionFact } from './deduce.js';
import { headlineOf, notesOn, workingOf } from './describe.js';
import type { SolveOptions } from './options.js';
import type { Outcome } from './solve.js';
import { complete, solutionsOf } from './solve.js';

const RULE_NAMES = {
  'sum-given': 'sum',
  'sum-of-set': 'sum',
  'product-given': 'product',
  'product-of-set': 'product',
  'product-of-line': 'complete line',
  'product-gap': 'one gap',
  'product-centre': 'centre',
  'centre-between': 'centre',
  'centre-halfway': 'centre',
  'letter-from-lines': 'letter',
  'letter-from-cell': 'letter',
  'one-gap': 'one gap',
  'complete-line': 'complete line',
  'centre-from-sum': 'centre',
  'sum-from-centre': 'centre',
  'crossing-lines': 'crossing lines',
  corner: 'corner',
  'block-of-four': 'block of four',
  'only-fit': 'only fit',
  'pairs-round-centre': 'centre',
  'corner-numbers': 'corner',
  'corner-choice': 'choice',
  'letter-from-trick': 'letter',
  'cell-from-letters': 'letter',
} as const satisfies Record<DeductionFact['code'], string>;

export interface Step {
  readonly rule: (typeof RULE_NAMES)[keyof typeof RULE_NAMES] | 'equations' | 'search';
  readonly text: string;
  /** The cell that it fills, counted row by row from 0. Absent when it finds the sum or a letter. */
  readonly cell?: number;
}

export interface Solution
  extends Pick<Outcome, 'status' | 'grid' | 'numbers' | 'sum' | 'product' | 'letters' | keyof Count> {
  /** The value that the text asks for, if every solution has the same. Several are parted by commas. */
  readonly answer?: string;
  /** The letter of the multiple choice that it is. */
  readonly choice?: string;
  /** The solution when letters stay free, such as `x+3`. `grid` is then one case of it. */
  readonly rowsInLetters?: string[][];
  /** What the text round the square calls it. */
  readonly title?: string;
  /** The working, up to its first hundred steps. */
  readonly steps: readonly Step[];
  /** Why it is impossible, where there is a short reason. */
  readonly reason?: string;
  readonly notes: readonly string[];
  /** The pieces of that text which hold a number or a condition, and which the answer ignores. */
  readonly unused: readonly string[];
}

export function solutionOf(outcome: Outcome, words: Words): Solution {
  const {
    steps,
    reason,
    unused,
    unmet,
    question,
    model,
    rest,
    answers = [],
    inLetters,
    blame,
    ...published
  } = outcome;
  return {
    ...(question.title && { title: question.title }),
    ...(answers.length > 0 &&
      answers.every(({ isCertain }) => isCertain) && {
        answer: answers.map(({ value }) => value).join(', '),
      }),
    ...(answers[0]?.choice && { choice: answers[0].choice }),
    ...published,
    ...(inLetters && { rowsInLetters: inLetters.rows }),
    ...(reason && { reason: say(words.obstacles, reason) }),
    steps: steps.map(({ fact, cell }) => ({
      rule: RULE_NAMES[fact.code],
      text: say(words.deductions, fact),
      ...(cell !== undefined && { cell }),
    })),
    notes: [
      ...question.assumptions.map((fact) => say(words.assumptions, fact)),
      ...(blame ? [headlineOf({ ...outcome, reason: undefined }, words)] : []),
      ...notesOn(outcome, words),
      ...workingOf({ ...outcome, steps: [] }, words),
    ],
    unused: unused.map(({ text }) => text),
  };
}

export function solve(puzzle: ParsedGrid, options: SolveOptions & LocaleOption = {}): Solution {
  return speaking(options, (words) => solutionOf(complete(questionOf(puzzle), options), words));
}

/** Each solution once, as it is found, until there are no more or `outOfTime` says stop. Returns whether that was all. */
export function* solutions(
  puzzle: ParsedGrid,
  options: Omit<SolveOptions, 'count'> & LocaleOption = {},
): Generator<FullGrid, boolean> {
  const listing = speaking(options, () => solutionsOf(complete(questionOf(puzzle), options)));
  for (let next = listing.next(); ; next = listing.next()) {
    if (next.done) return next.value;
    if (next.value) yield next.value;
    if (options.outOfTime?.()) return false;
  }
}
