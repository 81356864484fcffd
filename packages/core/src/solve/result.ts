import type { FullGrid } from '../grid.js';
import { eliminate, type Pivots } from '../linear.js';
import type { Deduction, Obstacle } from './deduce.js';
import { equationsOf, type Model } from './model.js';

/** What solving a model came to. */
export interface Result {
  /** `solved` has a solution, and does not know whether it is the only one. */
  readonly status: 'unique' | 'multiple' | 'solved' | 'impossible' | 'gave-up';
  readonly grid?: FullGrid;
  readonly steps: readonly Deduction[];
  /** What filled the blanks that the steps do not reach. */
  readonly rest?: 'search' | 'equations' | 'choice' | undefined;
  /** Why it is impossible, where there is a short reason. */
  readonly reason?: Obstacle | undefined;
}

/** One part of solving. It ends the matter, or leaves a model with the same solutions, or has nothing to add. */
export type Pass = (
  model: Model,
  outOfTime: () => boolean,
) => Result | { readonly model: Model; readonly steps: readonly Deduction[] } | undefined;

export const GAVE_UP: Result = { status: 'gave-up', steps: [] };

export const impossible = (reason: Obstacle, steps: readonly Deduction[] = []): Result => ({
  status: 'impossible',
  reason,
  steps,
});

export const contradictory = ({ requirements }: Model) =>
  impossible(
    requirements.length > 0 ? { code: 'lacks-requirement', requirements } : { code: 'equations-disagree' },
  );

/** A model's equations solved, or the result that stood in the way. */
export function pivotsOf(model: Model, outOfTime: () => boolean): Pivots | Result {
  let pivots: Pivots | undefined = [];
  for (const equation of equationsOf(model)) {
    if (outOfTime()) return GAVE_UP;
    pivots = eliminate([equation], pivots);
    if (!pivots) return contradictory(model);
  }
  return pivots;
}
