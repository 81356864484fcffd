import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { bareLetter, unknownsIn } from '../expression.js';
import { fractionText } from '../grid.js';
import { normalList } from '../number-set.js';
import { formatRows, formatText } from '../text/format.js';
import { ignoredText, nameOf, understoodOf } from '../understood.js';
import { likelyNumbers, progressOf } from './progress.js';
import type { Outcome } from './solve.js';

/** What was asked for, if anything was, in one line. */
export function answerLine({ answers = [], question, inLetters }: Outcome, words: Words): string | undefined {
  const { answer, inThisSolution, joined } = words.solving.answers;
  const told = answers.map(({ wanted, value, choice }) =>
    answer(nameOf(wanted, question, words), value, choice),
  );
  const isOpen = !inLetters && answers.some(({ isCertain }) => !isCertain);
  return told.length === 0 ? undefined : isOpen ? inThisSolution(joined(told)) : joined(told);
}

/** The values of the letters, unless the answer has given them all. */
export function lettersLine({ letters = {}, answers = [] }: Outcome, words: Words): string[] {
  const answered = answers.map(({ wanted }) => typeof wanted === 'object' && bareLetter(wanted));
  return Object.keys(letters).every((letter) => answered.includes(letter))
    ? []
    : [words.solving.letters(letters)];
}

export function headlineOf(
  { status, reason, grid, unused, inLetters, blame }: Outcome,
  words: Words,
): string {
  const { outcomes, partial, impossibleAsRead, impossibleUnder, without, inTermsOf } = words.solving;
  if (grid && unused.length > 0) return partial;
  if (grid) return inLetters ? inTermsOf(inLetters.free, inLetters.sum) : outcomes[status];
  const isOfPart = status === 'impossible' && unused.length > 0;
  const verdict = blame
    ? impossibleUnder(blame.texts.slice(0, 3))
    : isOfPart
      ? impossibleAsRead
      : outcomes[status];
  return [verdict, reason && say(words.obstacles, reason), blame && without[blame.without]]
    .filter(Boolean)
    .join(' ');
}

/** How unfinished work stands, the verdict first. It gives away no cell. */
export function progressText(outcome: Outcome, words: Words, outOfTime: () => boolean): string[] {
  const facts = progressOf(outcome, outOfTime);
  const sentences = facts.map((fact) => say(words.progress, fact));
  // Where a slip has been named, this would read as advice to drop the rule.
  const isUnexplained = facts.some((fact) => fact.code === 'cannot-finish' && !fact.reason);
  const mayBeMisread = isUnexplained && outcome.blame?.without === 'possible';
  return mayBeMisread ? [...sentences, headlineOf({ ...outcome, reason: undefined }, words)] : sentences;
}

/** What was solved, in one line. For a hint, it gives away nothing that the question does not say. */
export function solvedFor(outcome: Outcome, words: Words, isHint = false): string {
  const { question, grid: solution, unmet } = outcome;
  // Where work has gone wrong, a hint judges it by the numbers that were most likely meant.
  const reading = isHint && !solution && likelyNumbers(question) === 'normal' ? 'normal' : outcome.numbers;
  const { grid, operation, target, numbers, demands, wanted, inTermsOf } = question;
  const stated = understoodOf(question);
  const value = target ? fractionText(target.value, grid.decimal) : isHint ? undefined : outcome[operation];
  const met = reading === 'any' && solution ? demands.filter((demand) => !unmet.includes(demand)) : [];
  const letters = inTermsOf.length > 0 || outcome.inLetters ? [] : unknownsIn(question.expressions.values());
  const anyNumbers = operation === 'product' ? 'positive' : 'any';
  return words.answering.understood(
    {
      ...stated,
      lines: { kind: operation, value },
      numbers: reading === 'any' ? anyNumbers : (stated.numbers ?? normalList(grid.n)),
      assumed: numbers === undefined,
      wanted: (wanted.length > 0 ? wanted.map((each) => nameOf(each, question, words)) : letters).slice(
        0,
        12,
      ),
      demands: [...new Set(met.map(({ kind }) => kind))],
    },
    false,
  );
}

/** All that a question needs which asks for no square: the answer, why, and how it was read. */
export const briefAnswer = (outcome: Outcome, words: Words): string[] => [
  answerLine(outcome, words) ?? '',
  ...outcome.steps
    .slice(0, outcome.question.wanted.includes('centre') ? 2 : 1)
    .map(({ fact }) => say(words.deductions, fact)),
  solvedFor(outcome, words),
  ...ignoredText(outcome.unused, words),
];

/** The solution as it is shown. */
export const solutionText = ({ grid, inLetters }: Outcome) =>
  inLetters ? formatRows(inLetters.rows) : grid && formatText(grid);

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
export function workingOf({ steps, rest }: Pick<Outcome, 'steps' | 'rest'>, words: Words): string[] {
  const numbered = steps.map(({ fact }, i) => `${i + 1}. ${say(words.deductions, fact)}`);
  return rest ? [...numbered, say(words.solvingNotes, { code: 'rest-filled', by: rest })] : numbered;
}
