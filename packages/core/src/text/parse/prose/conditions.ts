// The last step: a square's clauses become its question. One that does not fit the square, or another, is quoted.

import Fraction from 'fraction.js';
import { bareLetter, type Expression, unknownsIn } from '../../../expression.js';
import { blanksOf, type Grid, isFull } from '../../../grid.js';
import { isLetter } from '../../../linear.js';
import { keyOfSet } from '../../../number-set.js';
import {
  type Assumption,
  type Question,
  questionAbout,
  type Source,
  withBlanksAt,
} from '../../../question.js';
import type { Cells } from '../cells.js';
import { listsDecimal, parseTarget } from '../number.js';
import type { Clause } from './clauses.js';
import type { Statement } from './rule.js';

/** With repeats every blank is tried in turn, which is of no use in a larger square. */
const LARGEST_WITH_REPEATS = 10;

function lettersNamedIn({ equation, wanted = [], inTermsOf = [] }: Statement = {}): string[] {
  const formulas = [equation, ...wanted].filter((each) => typeof each === 'object');
  return [...unknownsIn(formulas).filter(isLetter), ...inTermsOf];
}

export function questionFrom(cells: Cells, all: readonly Clause[]): Question {
  const letters = unknownsIn(cells.expressions.values());
  const refused = new Set(
    all.filter(
      ({ statement }) => !statement || lettersNamedIn(statement).some((each) => !letters.includes(each)),
    ),
  );
  const saying = <Key extends keyof Statement>(key: Key) =>
    all.flatMap((clause) => {
      const value = refused.has(clause) ? undefined : clause.statement?.[key];
      return value === undefined || value === false
        ? []
        : [{ clause, value: value as NonNullable<Statement[Key]> }];
    });
  const said = <Key extends keyof Statement>(key: Key) => saying(key).map(({ value }) => value);
  const refuse = (sayings: readonly { clause: Clause }[]) => {
    for (const { clause } of sayings) refused.add(clause);
  };

  const [blankNumber] = said('blankNumber');
  const written = withMarks(cells, all);
  const bare = blankNumber === undefined ? written : withBlanksAt(written, blankNumber);
  // Beside real blanks, "the missing number is 0" says what belongs there.
  if (bare === written && !isFull(cells.grid)) refuse(saying('blankNumber'));
  const { grid } = bare;

  const targets = saying('target');
  const disagree =
    new Set(said('operation')).size > 1 ||
    targets.some(({ value }) => !value.value.equals(targets[0].value.value));
  if (disagree)
    refuse([
      ...targets,
      ...saying('operation').filter(({ value }) => value === 'product' && said('operation').includes('sum')),
    ]);
  const [operation = 'sum'] = said('operation');
  const inMargins = operation === 'sum' ? marginTarget(cells) : undefined;
  const [target = inMargins] = said('target');

  const mayRepeat = said('mayRepeat').length > 0 && grid.n <= LARGEST_WITH_REPEATS;
  if (!mayRepeat) refuse(saying('mayRepeat'));
  const sets = saying('set').map(({ clause, value }) => {
    const named = value(operation === 'sum' ? target?.value : undefined);
    return { clause, numbers: numbersToUse(named, grid, mayRepeat) };
  });
  const numbers = sets.find((set) => set.numbers)?.numbers;
  refuse(sets.filter((set) => !set.numbers || keyOfSet(set.numbers) !== keyOfSet(numbers ?? [])));
  if (said('wanted').flat().length !== 1) refuse(saying('choices'));

  const sourcesOf = (condition: Source['condition'], key: keyof Statement): Source[] =>
    saying(key).flatMap(({ clause, value }) =>
      Array.isArray(value) && value.length === 0 ? [] : [{ condition, text: withoutStop(clause) }],
    );
  const unused = all.filter((clause) => refused.has(clause)).map(({ text, offer }) => ({ text, offer }));
  if (cells.wrongTotal) unused.push({ text: cells.wrongTotal, offer: undefined });
  if (inMargins && target && !inMargins.value.equals(target.value))
    unused.push({ text: `${cells.totals}`, offer: { option: 'sum', value: inMargins.written } });
  return {
    ...bare,
    grid: {
      ...grid,
      decimal: grid.decimal || saying('set').some(({ clause }) => listsDecimal(clause.text)),
    },
    operation,
    target,
    numbers: numbers ?? (mayRepeat || said('allowsAnyNumbers').length > 0 ? 'any' : undefined),
    mayRepeat,
    hasDiagonals: said('skipsDiagonals').length === 0,
    requirements: [...new Set(said('requirements').flat())],
    demands: saying('demands').flatMap(({ clause, value }) =>
      value.map((kind) => ({ kind, text: clause.text })),
    ),
    equations: saying('equation').map(({ clause, value }) => ({
      equation: value,
      text: withoutStop(clause),
    })),
    wanted: said('wanted').flat(),
    choices: said('choices').flat(),
    inTermsOf: said('inTermsOf').flat(),
    sources: [
      ...sourcesOf('target', 'target'),
      ...(operation === 'product' && !target ? sourcesOf('operation', 'operation') : []),
      ...sourcesOf('numbers', 'set'),
      ...sourcesOf('requirements', 'requirements'),
      ...sourcesOf('equations', 'equation'),
    ],
    unused,
  };
}

const withoutStop = ({ text }: Clause) => text.replace(/[.!。]$/, '');

function marginTarget({ totals }: Cells): Question['target'] {
  return totals && new Set(totals).size === 1
    ? parseTarget(totals[0].replace(/^\p{Sc}/u, ''), 'sum')
    : undefined;
}

/** One letter in every blank only marks the blanks, unless the text speaks of it. */
function withMarks({ grid, expressions, unit, totals }: Cells, clauses: readonly Clause[]): Question {
  const assumptions: Assumption[] = [];
  if (unit) assumptions.push({ code: 'unit', unit });
  if (totals) assumptions.push({ code: 'totals' });
  const letterAt = (cell: number) => expressions.has(cell) && bareLetter(expressions.get(cell) as Expression);
  const marks = new Set(expressions.size > 1 ? blanksOf(grid).map(letterAt) : []);
  const [mark] = marks;
  if (!mark || marks.size > 1 || clauses.some(({ statement }) => lettersNamedIn(statement).includes(mark)))
    return { ...questionAbout(grid), expressions, assumptions };
  return { ...questionAbout(grid), assumptions: [...assumptions, { code: 'blank-mark', mark }] };
}

/** Nothing if the named numbers do not fit the square. With repeats, a few are enough. */
export function numbersToUse(
  named: readonly Fraction[],
  grid: Grid,
  mayRepeat: boolean,
): readonly Fraction[] | undefined {
  return mayRepeat && named.length > 0 && named.length < 2 * grid.n ** 2 ? named : wholeSet(named, grid);
}

/** All n² numbers, from a set that has them all or that lacks some of the clues. A 0 in the grid may be a blank. */
function wholeSet(
  values: readonly Fraction[],
  { cells, denominator }: Grid,
): readonly Fraction[] | undefined {
  if (values.length === 0 || values.length >= cells.length)
    return values.length === cells.length ? values : undefined;
  const listed = new Set(values.map((value) => value.toFraction()));
  const clues = cells.flatMap((cell) => (cell === null ? [] : [new Fraction(cell, denominator)]));
  const additions = [
    clues,
    clues.filter((clue) => !listed.has(clue.toFraction())),
    clues.filter(({ n }) => n !== 0n),
  ];
  const added = additions.find(({ length }) => values.length + length === cells.length);
  // A full grid lacks nothing, so a few of its own numbers say nothing about it.
  const hasGaps = cells.some((cell) => !cell);
  return added && hasGaps ? [...values, ...added] : undefined;
}
