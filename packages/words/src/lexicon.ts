import type { cues, meanings } from './en/lexicon.js';

export type WordMeaning = keyof typeof meanings;

export type Cue = keyof typeof cues;

/** The words in which people state a question, in one language. The reader in core has the rules. */
export interface Lexicon {
  /**
   * The words for each meaning, without accents or apostrophes. A word may have several meanings, and the longest
   * match wins. `add_up` is a phrase, and `row/s` is both row and rows.
   */
  readonly meanings: Readonly<Record<WordMeaning, string>>;
  /**
   * More words, and more meanings, for finding the lesson that answers a question. The reader of conditions does not
   * know them, so none can change a condition.
   */
  readonly cues: Readonly<Record<Cue, string> & Partial<Record<WordMeaning, string>>>;
  /** A pattern for a whole number in words, and its value. */
  readonly numeral: readonly [pattern: string, value: (words: string) => string];
  /** Finds talk of a program, or its prompt for the order, in lower case without accents. */
  readonly programming: RegExp;
  /** Whether 1.500 and 1,500 could each be read in two ways. */
  readonly hasDoubtfulThousands?: boolean;
}
