import { localeOf, type Words } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { refusingWith } from './errors.js';

export interface LocaleOption {
  /** The language of sentences and errors, such as `es` or `zh-CN`. English by default, and for any that we lack. */
  readonly locale?: string | undefined;
}

/** Runs one call of the library in its caller's language. */
export function speaking<T>({ locale = '' }: LocaleOption, call: (words: Words) => T): T {
  const words = wordsFor(localeOf(locale));
  return refusingWith(words.mistakes, () => call(words));
}
