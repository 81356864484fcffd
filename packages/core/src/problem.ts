import type { Fact, Requirement, Words } from '@magic-square/words';
import type { vocabulary } from '@magic-square/words/input';
import type Fraction from 'fraction.js';
import { Mistake, resultOrMistake } from './errors.js';
import type { Expression } from './expression.js';
import type { FullGrid, Grid } from './grid.js';
import { withBlanks } from './grid.js';

/** What a question asks of a square. */
export interface Conditions {
  /** As it was written. */
  readonly sum?: string | undefined;
  /** `true` when the lines share a product that is not given. */
  readonly product?: string | true | undefined;
  /** All n² numbers, each to be used once. */
  readonly numbers?: readonly Fraction[] | undefined;
  readonly require?: readonly Requirement[];
}

/** A wish that steers no search, but that an answer can be checked against. */
export interface Demand {
  readonly kind: keyof typeof vocabulary.demands;
  readonly text: string;
}

export type Option = Exclude<keyof Conditions, 'require'>;

/** Text that holds a number or a condition, and that was not understood. */
export interface Unused {
  readonly text: string;
  /** The option that might say the same. */
  readonly option?: Option | undefined;
}

/** A choice that the reader made, and that the reply must own up to. */
export type Assumption = Fact<Words['assumptions']>;

/** All that was written in and round a square, besides its numbers. */
export interface Setting {
  readonly title?: string | undefined;
  /** By cell. These cells are blank in the grid. */
  readonly expressions: ReadonlyMap<number, Expression>;
  readonly conditions: Conditions;
  readonly demands: readonly Demand[];
  readonly assumptions: readonly Assumption[];
  readonly unused: readonly Unused[];
  /** Of a paste in a judge's format. */
  readonly layoutFaults?: readonly Fact<Words['layoutFaults']>[];
}

/** One square of a question. */
export interface Problem extends Setting {
  readonly grid: Grid;
}

/** A grid as `parse` gives it, so that `check` and `solve` answer the question that was pasted. */
export interface ParsedGrid extends Grid {
  /** For `check` and `solve` only. Its fields may change. */
  readonly setting?: Setting;
}

export function problemOf({ setting, ...grid }: ParsedGrid): Problem {
  const bare = { expressions: new Map(), demands: [], assumptions: [], unused: [] };
  return { ...bare, ...setting, conditions: { ...setting?.conditions, sum: grid.statedSum }, grid };
}

const DEMANDS: Record<Demand['kind'], (grid: FullGrid) => boolean> = {
  distinct: ({ cells }) => new Set(cells.map(String)).size === cells.length,
  whole: ({ cells, denominator }) => cells.every((value) => value % denominator === 0n),
  positive: ({ cells }) => cells.every((value) => value > 0n),
};

export const meets = (grid: FullGrid, { kind }: Demand) => DEMANDS[kind](grid);

/** With each cell that holds this number as a blank. */
export function withBlanksAt(problem: Problem, mark: bigint): Problem {
  const { grid, assumptions } = problem;
  const blanks = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === mark * grid.denominator);
  if (blanks.length === 0) return problem;
  return {
    ...problem,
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

/** Does the same for each square of a question. Among several, a refusal says which one it is about. */
export function eachSquare<Item, Result>(
  squares: readonly Item[],
  work: (square: Item, index: number) => Result,
): Result[] {
  return squares.map((square, i) => {
    const result = resultOrMistake(() => work(square, i));
    if (!(result instanceof Mistake)) return result;
    if (squares.length === 1) throw result;
    throw new Mistake({ ...result.fact, inSquare: i + 1 });
  });
}
