import { englishMistakes, type Fact, say, type Words } from '@magic-square/words';

/** A mistake in what was asked for. Its message names the cause and the fix, and is safe to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The kind of mistake, such as `order-too-large`. Every `InputError` that we throw has one. */
  declare readonly code?: string;
}

export type MistakeFact = Fact<Words['mistakes']> & {
  /** Which of several squares it is about, from 1. */
  readonly inSquare?: number;
};

export function describeMistake(fact: MistakeFact, { mistakes }: Pick<Words, 'mistakes'>): string {
  const problem = say(mistakes, fact);
  return fact.inSquare ? mistakes['in-square']({ number: fact.inSquare, problem }) : problem;
}

/** An `InputError` that can be told in any language. Its own message is the English one. */
export class Mistake extends InputError {
  override readonly code: MistakeFact['code'];
  readonly fact: MistakeFact;

  constructor(fact: MistakeFact) {
    super(describeMistake(fact, { mistakes: englishMistakes }));
    this.code = fact.code;
    this.fact = fact;
  }
}

/** The result, or the mistake that stood in its way, for a caller that has something else to try. */
export function resultOrMistake<T>(call: () => T): T | Mistake {
  try {
    return call();
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}

/** Does the same for each square of a question. Among several, a refusal says which one it is about. */
export function eachSquare<Item, Result>(
  squares: readonly Item[],
  answer: (square: Item, index: number) => Result,
): Result[] {
  return squares.map((square, i) => {
    const result = resultOrMistake(() => answer(square, i));
    if (!(result instanceof Mistake)) return result;
    if (squares.length === 1) throw result;
    throw new Mistake({ ...result.fact, inSquare: i + 1 });
  });
}

/** Runs a call whose mistake, if it throws one, is to have its message from this table. */
export function refusingWith<T>(table: Partial<Words['mistakes']>, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof Mistake)
      error.message = describeMistake(error.fact, { mistakes: { ...englishMistakes, ...table } });
    throw error;
  }
}
