import type { Fact, Words } from '@magic-square/words';
import type { MethodId } from '../../construct/method.js';
import type { Arrow } from '../../construct/story.js';
import type { Random } from '../../random.js';
import type { Level } from '../level.js';
import type { Slip } from '../slips.js';

/** A grid to draw. Cells run row by row: numbers, `?`, option letters, or `_` for an empty cell. */
export interface Figure {
  readonly cells: readonly string[];
  readonly marked: readonly number[];
  /** Whether the line sums stand in the margins. */
  readonly sums?: boolean;
  /** The lines that the words name by their number. */
  readonly numbered?: readonly ('row' | 'column')[];
  readonly move?: { readonly taken: Arrow; readonly tried?: Arrow };
}

export type QuizFact = Fact<Words['questions']>;

/** Plain data, to be stored as it is: a seed would change its meaning when the generator changes. */
export interface QuizQuestion {
  readonly prompt: QuizFact;
  readonly figure: Figure;
  /** Empty when the answer is a number to type. */
  readonly options: readonly QuizFact[];
  readonly answer: QuizFact;
  /** The wrong answers that it foresees. */
  readonly traps?: readonly Trap[];
  /** A line each. */
  readonly working: readonly QuizFact[];
  readonly reveal: Figure;
}

export type Trap = readonly [response: QuizFact, slip: Slip];

/** A number or a letter, which is the same in every language. */
export const verbatim = (value: number | string) => ({ code: 'verbatim', text: `${value}` }) as const;

/** What `work` gives if one of the numbers loses its minus sign, or if all do. */
export function signTraps(numbers: readonly number[], work: (misread: readonly number[]) => number): Trap[] {
  const misreadings = numbers.flatMap((value, i) => (value < 0 ? [numbers.with(i, -value)] : []));
  if (misreadings.length > 1) misreadings.push(numbers.map(Math.abs));
  return misreadings.map((misread) => [verbatim(work(misread)), 'sign']);
}

/** A question's place in its game. */
export interface Turn {
  readonly level: Level;
  readonly method: MethodId | undefined;
  /** Counted from 0. */
  readonly index: number;
  readonly rounds: number;
  /** The same sequence in every round. Each takes its own card from a deck shuffled so, and none comes twice. */
  readonly dealer: Random;
  readonly random: Random;
}

export type QuestionMaker = (turn: Turn) => QuizQuestion;

/** Four evenly spaced numbers, of which the answer is as likely to be any. */
export function optionsAround(answer: number, gap: number, random: Random): QuizFact[] {
  const lowest = answer - gap * random.below(4);
  return random.shuffled([0, 1, 2, 3].map((i) => verbatim(lowest + i * gap)));
}
