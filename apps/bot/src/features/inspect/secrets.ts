import { Mistake } from '@magic-square/core/errors';
import type { Grid } from '@magic-square/core/grid';
import { holdsPuzzle } from '@magic-square/core/play';

/** The cells that each open puzzle shows. */
export interface Secrets {
  readonly daily: readonly (readonly string[])[];
  readonly questions: readonly (readonly string[])[];
  readonly homework: readonly (readonly string[])[];
}

/** A grid with a clue left out may still be solved into the puzzle, so its solution counts too. */
export function refuseSecrets(
  squares: readonly { readonly question: { readonly grid: Grid }; readonly grid?: Grid }[],
  { daily, questions, homework }: Secrets,
): void {
  const grids = squares.flatMap(({ question, grid }) => (grid ? [question.grid, grid] : [question.grid]));
  const isAmong = (shown: readonly string[]) => grids.some((grid) => holdsPuzzle(grid, shown));
  if (daily.some(isAmong)) throw new Mistake({ code: 'daily-still-open' });
  if (questions.some(isAmong)) throw new Mistake({ code: 'question-still-open' });
  if (homework.some(isAmong)) throw new Mistake({ code: 'homework-still-open' });
}
