// What can be asked of a puzzle or a sheet. The command line lists these at every start, without loading the solver.

export const NUMBER_KINDS = ['whole', 'negatives', 'decimals', 'fractions'] as const;
export type NumberKind = (typeof NUMBER_KINDS)[number];

export const PUZZLE_ORDERS = { min: 3, max: 6 } as const;

export const isPuzzleOrder = (n: number) =>
  Number.isInteger(n) && n >= PUZZLE_ORDERS.min && n <= PUZZLE_ORDERS.max;

export const MAX_WORKSHEET_PUZZLES = 24;

/** They say which puzzles to make, and so mean nothing beside a teacher's own. */
export const SEEDED_SHEET_OPTIONS = ['order', 'count', 'difficulty', 'numbers', 'seed', 'rising'];
