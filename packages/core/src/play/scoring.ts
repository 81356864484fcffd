export const DAILY_POINTS = { own: 100, easier: 50, stage: 5, miss: 5, least: 10 } as const;

export function dailyPoints(
  tier: 'own' | 'easier',
  { stages, misses }: { stages: number; misses: number },
): number {
  const { [tier]: full, stage, miss, least } = DAILY_POINTS;
  return Math.max(least, full - stages * stage - misses * miss);
}

/** The speed bonus is small enough that, in a game of five, one more right answer always wins. */
export function quizPoints(correct: boolean, shareOfTimeLeft: number): number {
  return correct ? 100 + Math.round(20 * Math.min(1, Math.max(0, shareOfTimeLeft))) : 0;
}

/** Right answers that someone gives alone count for the leaderboard this many times a day, so they cannot be farmed. */
export const UNOPPOSED_ROUNDS_A_DAY = 5;

/** How a closed round's answers count. `practice` is never ranked. */
export type RoundStanding = 'contested' | 'unopposed' | 'practice';

export interface Turnout {
  readonly players: number;
  /** Of a lone player: how many such rounds have counted for them. */
  readonly unopposedToday: number;
}

export function roundStanding(isSolo: boolean, { players, unopposedToday }: Turnout): RoundStanding {
  if (isSolo) return 'practice';
  if (players > 1) return 'contested';
  return unopposedToday < UNOPPOSED_ROUNDS_A_DAY ? 'unopposed' : 'practice';
}
