import { describeMistake, Mistake } from '@magic-square/core/errors';
import type { Words } from '@magic-square/words';

/** A reason not to run that a restart will not cure. Its message is one line for the operator. */
export class FatalError extends Error {}

/** No fault of the user's. Its code says what to tell them, and its cause is for the log. */
class Trouble extends Error {
  readonly code: keyof Words['bot']['troubles'];

  constructor(code: Trouble['code'], options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}

/** A polite refusal to take on more work. */
export class Busy extends Trouble {}

export class StoreUnavailable extends Trouble {}

/** A worker crashed or overran. */
export class WorkerFailure extends Trouble {}

/** Whether an error is no bug of ours. */
export function isExpected(error: unknown): boolean {
  return error instanceof Mistake || error instanceof Busy || error instanceof StoreUnavailable;
}

/** What went wrong, in a word that holds nothing a user typed. */
export function codeOf(error: unknown): string {
  if (error instanceof Mistake) return error.fact.code;
  return error instanceof Trouble ? error.code : 'bug';
}

/** What to tell the user. The text of an exception never reaches them. */
export function explanationOf(error: unknown, words: Words): string {
  if (error instanceof Mistake) return describeMistake(error.fact, words);
  return words.bot.troubles[error instanceof Trouble ? error.code : 'bug'];
}

/** For an operator. A connection that failed at several addresses has a code and no message. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return `${error}`;
  return error.message || ('code' in error ? `${error.code}` : error.name);
}
