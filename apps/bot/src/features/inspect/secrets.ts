import { Mistake } from '@magic-square/core/errors';
import { isSecret, type Secret, type Sent } from '@magic-square/core/play';

/** The puzzles that are still open. */
export interface Secrets {
  readonly daily: readonly Secret[];
  readonly questions: readonly Secret[];
  readonly homework: readonly Secret[];
}

export function refuseSecrets(squares: readonly Sent[], { daily, questions, homework }: Secrets): void {
  const isAmong = (secret: Secret) => squares.some((square) => isSecret(square, secret));
  if (daily.some(isAmong)) throw new Mistake({ code: 'daily-still-open' });
  if (questions.some(isAmong)) throw new Mistake({ code: 'question-still-open' });
  if (homework.some(isAmong)) throw new Mistake({ code: 'homework-still-open' });
}
