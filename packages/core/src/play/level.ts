/** What people choose from, the easiest first. */
export const DIFFICULTIES = ['beginner', 'easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Practice moves in finer steps than the four that people choose from. */
export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_OF = { beginner: 1, easy: 2, medium: 4, hard: 6 } as const satisfies Record<
  Difficulty,
  Level
>;

export const isBeginner = (level: Level) => level === LEVEL_OF.beginner;
export const isHard = (level: Level) => level >= LEVEL_OF.hard;
