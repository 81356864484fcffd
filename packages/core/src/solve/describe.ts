import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { unknownsIn } from '../expression.js';
import { cellText, fractionText } from '../grid.js';
import { numberListOf } from '../number-set.js';
import { positionOf } from '../square.js';
import type { DeductionFact } from './deduce.js';
import type { Outcome } from './solve.js';

export function headlineOf({ status, reason, grid, unused }: Outcome, words: Words): string {
  const { outcomes, partial, impossibleAsRead } = words.solving;
  if (grid) return unused.length > 0 ? partial : outcomes[status];
  const verdict = status === 'impossible' && unused.length > 0 ? impossibleAsRead : outcomes[status];
  return reason ? `${verdict} ${say(words.obstacles, reason)}` : verdict;
}

/** What was solved, in one line. For a hint, it gives away nothing that the question does not say. */
export function solvedFor(outcome: Outcome, words: Words, isHint = false): string {
  const { question, numbers: reading, grid: solution } = outcome;
  const { title, grid, operation, target, numbers, assumptions } = question;
  const stated = target && fractionText(target.value, grid.decimal);
  const value = stated ?? (isHint && reading === 'any' ? undefined : outcome[operation]);
  const set =
    typeof numbers === 'object'
      ? numberListOf(numbers, grid.decimal)
      : { shown: ['1'], last: `${grid.n ** 2}` };
  const met =
    reading === 'any' && solution ? question.demands.filter((demand) => !outcome.unmet.includes(demand)) : [];
  return words.answering.understood(
    {
      title,
      n: grid.n,
      lines: { kind: operation, value },
      numbers: reading === 'any' ? (operation === 'product' ? 'positive' : 'any') : set,
      assumed: numbers === undefined,
      letters: unknownsIn(question.expressions.values()).slice(0, 12),
      requirements: question.requirements,
      demands: [...new Set(met.map(({ kind }) => kind))],
      assumptions,
    },
    false,
  );
}

/** How many solutions there are, if they were counted. */
export function countText(outcome: Outcome, { solving }: Words): string | undefined {
  const { count, countUpToSymmetry = null, countIsLowerBound = false, numbers, grid } = outcome;
  if (count === undefined) return undefined;
  if (countIsLowerBound && grid && numbers === 'any') return solving.countNeedsSet;
  return solving.count(count, countUpToSymmetry, countIsLowerBound);
}

export function notesOn({ notes }: Outcome, words: Words): string[] {
  return notes.map((note) => say(words.solvingNotes, note));
}

/** The numbered steps, and then what filled the rest. */
export function workingOf({ steps, rest }: Outcome, words: Words): string[] {
  const numbered = steps.map(({ fact }, i) => `${i + 1}. ${say(words.deductions, fact)}`);
  return rest ? [...numbered, say(words.solvingNotes, { code: 'rest-filled', by: rest })] : numbered;
}

const RESTATING: readonly DeductionFact['code'][] = [
  'sum-given',
  'sum-of-set',
  'product-given',
  'product-of-set',
];

/** The first step that finds something. Without one, a cell of the solution. */
export function hintFor({ steps, rest, grid, question }: Outcome): DeductionFact | undefined {
  const step = steps.find(({ fact }) => !RESTATING.includes(fact.code));
  const cell = question.grid.cells.indexOf(null);
  return (
    step?.fact ?? (grid && rest && { code: rest, value: cellText(grid, cell), at: positionOf(grid.n, cell) })
  );
}
