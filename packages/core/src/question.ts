import type { Fact, Requirement, Words } from '@magic-square/words';
import type Fraction from 'fraction.js';
import type { Expression } from './expression.js';
import type { Grid } from './grid.js';
import { fractionText, withBlanks } from './grid.js';
import type { StatedEquation } from './linear.js';
import { linesOf } from './lines.js';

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
  /** Whether a number may be used more than once. A set may then be of any size. */
  readonly mayRepeat: boolean;
  /** Whether the diagonals are among the lines. */
  readonly hasDiagonals: boolean;
  readonly requirements: readonly Requirement[];
  readonly equations: readonly StatedEquation[];
  readonly demands: readonly Demand[];

  // What it asks for, besides the square.
  readonly wanted: readonly Wanted[];
  readonly choices: readonly { readonly letter: string; readonly value: Fraction }[];
  /** The letters that the solution is to keep. */
  readonly inTermsOf: readonly string[];
  /** Set for a question such as "What is the magic constant of a 6×6?" */
  readonly needsNoSquare?: boolean;
  /** Whether the text asks for a hint, and not the answer. */
  readonly wantsHint?: boolean;

  // What a reply must own up to.
  readonly assumptions: readonly Assumption[];
  readonly unused: readonly Unused[];
  readonly sources: readonly Source[];
  /** Where an option won over the text. */
  readonly overruled: readonly Note[];
  /** Whether the text points to a program as the square's maker. */
  readonly isProgramOutput?: boolean;
  /** Of a paste in a judge's format. */
  readonly layoutFaults: readonly Fact<Words['layoutFaults']>[];
}

/** What each line must come to. */
export interface Target {
  readonly value: Fraction;
  readonly written: string;
}

/** As a decimal, if it was written as one. */
export const targetText = ({ value, written }: Target) => fractionText(value, /[.,]/.test(written));

/** A wish that steers no search, but that an answer can be checked against. */
export interface Demand {
  readonly kind: keyof Words['demands'];
  readonly text: string;
}

/** The line total, the centre, or an expression in the square's letters. */
export type Wanted = 'total' | 'centre' | Expression;

/** The words that a condition came from. */
export interface Source {
  readonly condition: keyof Pick<Question, 'operation' | 'target' | 'numbers' | 'requirements' | 'equations'>;
  readonly text: string;
}

/** A choice that the reader made. */
export type Assumption = Fact<Words['assumptions']>;

export type Note = Fact<Words['solvingNotes']>;

export type Option = Question['operation'] | 'numbers';

/** Text that holds a number or a condition, and that was not understood. */
export interface Unused {
  readonly text: string;
  readonly offer?: Offer | undefined;
}

/** What such text may have meant, as an option. */
export interface Offer {
  readonly option: Option;
  readonly value: string;
}

/** Asks only that the grid be magic. */
export const questionAbout = (grid: Grid): Question => ({
  grid,
  expressions: new Map(),
  operation: 'sum',
  mayRepeat: false,
  hasDiagonals: true,
  requirements: [],
  equations: [],
  wanted: [],
  choices: [],
  inTermsOf: [],
  sources: [],
  demands: [],
  assumptions: [],
  unused: [],
  overruled: [],
  layoutFaults: [],
});

export const linesAskedBy = ({ grid: { n }, hasDiagonals }: Question) =>
  linesOf(n).slice(0, hasDiagonals ? undefined : 2 * n);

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
