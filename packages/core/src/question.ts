import type { Fact, Requirement, Words } from '@magic-square/words';
import type { vocabulary } from '@magic-square/words/input';
import type Fraction from 'fraction.js';
import type { Expression } from './expression.js';
import type { Grid } from './grid.js';
import { withBlanks } from './grid.js';

/** A square, and all that is asked of it. Text and options both come to this. */
export interface Question {
  readonly grid: Grid;
  /** What the text calls it. */
  readonly title?: string | undefined;
  /** By cell. These cells are blank in the grid. */
  readonly expressions: ReadonlyMap<number, Expression>;
  /** What all the lines have in common. */
  readonly operation: 'sum' | 'product';
  readonly target?: Target | undefined;
  /** 1 to n², any at all, or all n² of them, each to be used once. Absent when the question does not say. */
  readonly numbers?: 'normal' | 'any' | readonly Fraction[] | undefined;
  readonly requirements: readonly Requirement[];
  readonly demands: readonly Demand[];

  // What a reply must own up to.
  readonly assumptions: readonly Assumption[];
  readonly unused: readonly Unused[];
  /** Where an option won over the text. */
  readonly overruled: readonly Note[];
  /** Of a paste in a judge's format. */
  readonly layoutFaults: readonly Fact<Words['layoutFaults']>[];
}

/** What each line must come to. */
export interface Target {
  readonly value: Fraction;
  readonly written: string;
}

/** A wish that steers no search, but that an answer can be checked against. */
export interface Demand {
  readonly kind: keyof typeof vocabulary.demands;
  readonly text: string;
}

/** A choice that the reader made. */
export type Assumption = Fact<Words['assumptions']>;

export type Note = Fact<Words['solvingNotes']>;

export type Option = Question['operation'] | 'numbers';

/** Text that holds a number or a condition, and that was not understood. */
export interface Unused {
  readonly text: string;
  /** The option that might say the same. */
  readonly option?: Option | undefined;
}

/** Asks only that the grid be magic. */
export const questionAbout = (grid: Grid): Question => ({
  grid,
  expressions: new Map(),
  operation: 'sum',
  requirements: [],
  demands: [],
  assumptions: [],
  unused: [],
  overruled: [],
  layoutFaults: [],
});

/** With each cell that holds this number as a blank. */
export function withBlanksAt(question: Question, mark: bigint): Question {
  const { grid, assumptions } = question;
  const blanks = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === mark * grid.denominator);
  if (blanks.length === 0) return question;
  return {
    ...question,
    grid: withBlanks(grid, blanks),
    assumptions: [...assumptions, { code: 'blank-mark', mark: `${mark}` }],
  };
}

/** Writes an option as its user would type it, such as `sum:18` or `--sum 18`. */
export type Spell = (option: Option, value: string) => string;

const MOST_QUOTED = 3;

/** Owns up to the text that an answer did not use. Where there are options, it names the one that would say it. */
export function ignoredText(unused: readonly Unused[], { answering }: Words, spell?: Spell): string[] {
  // What an option could say is likeliest to matter.
  const quoted = unused
    .toSorted((a, b) => Number(!a.option) - Number(!b.option))
    .slice(0, MOST_QUOTED)
    .map(({ text, option }) => answering.ignored(text, option, spell));
  return unused.length > MOST_QUOTED
    ? [...quoted, answering.moreIgnored(unused.length - MOST_QUOTED)]
    : quoted;
}
