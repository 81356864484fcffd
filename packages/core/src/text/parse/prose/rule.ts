import type { Requirement } from '@magic-square/words';
import type Fraction from 'fraction.js';
import type { Equation } from '../../../linear.js';
import type { Demand, Question, Target, Wanted } from '../../../question.js';
import type { Meaning, Surroundings, Token } from './tokens.js';

/** What one clause says. A clause that says nothing is understood, and harmless. */
export interface Statement {
  readonly operation?: Question['operation'] | undefined;
  readonly target?: Target | undefined;
  /** Whether the sum has no subject of its own, as in "the total is 20". */
  readonly isBare?: boolean;
  /** The numbers to use, which may follow from the sum. */
  readonly set?: (sum: Fraction | undefined) => readonly Fraction[];
  readonly allowsAnyNumbers?: boolean;
  readonly mayRepeat?: boolean;
  readonly skipsDiagonals?: boolean;
  readonly demands?: readonly Demand['kind'][];
  readonly requirements?: readonly Requirement[];
  readonly equation?: Equation;
  readonly wanted?: readonly Wanted[];
  readonly choices?: Question['choices'];
  readonly inTermsOf?: readonly string[];
  /** The number that stands for a blank. */
  readonly blankNumber?: bigint;
}

/** A clause whose every token a rule's pattern accounts for. */
export interface Matched extends Surroundings {
  readonly tokens: readonly Token[];
  readonly marked: readonly Token[];
  /** Whether it asks if something is so, and does not say it. */
  readonly isAsking: boolean;
  /** Whether it opens its sentence. */
  readonly isFirst: boolean;
  has(...meanings: Meaning[]): boolean;
  count(...meanings: Meaning[]): number;
  written(token: Token): string;
}

export interface ClauseRule {
  readonly patterns: readonly string[];
  /** A rule may still decline what its pattern matched. */
  says(clause: Matched): Statement | false | undefined;
}

/** Words that set the scene in any kind of clause. */
export const SCENE =
  'task|must|can|is|has|in|of|to|that|with|grid|grids|nineCells|size|title|which|everyGrid|each|all';
