import { describeMistake, Mistake } from '@magic-square/core/errors';
import type { Offer } from '@magic-square/core/question';
import type { Words } from '@magic-square/words';
import { DEFAULT_LOCALE, english, LOCALES, spokenLocale } from '@magic-square/words';

/** One run is one request, so it has one language. */
export let words: Words = english;

/** Takes `--lang` out of the arguments and obeys it. That comes first, since the help and the refusals need it. */
export async function chooseLanguage(given: readonly string[]): Promise<string[]> {
  words = english;
  const rest = given.flatMap((each) =>
    each.startsWith('--lang=') ? ['--lang', each.slice('--lang='.length)] : each,
  );
  for (let at = rest.indexOf('--lang'); at >= 0; at = rest.indexOf('--lang')) {
    const [flag = '', text = ''] = rest.splice(at, 2);
    const locale = spokenLocale(text);
    if (!locale) throw new Mistake({ code: 'bad-flag-value', flag, text, values: LOCALES });
    words =
      locale === DEFAULT_LOCALE ? english : (await import('@magic-square/words/languages')).wordsFor(locale);
  }
  return rest;
}

export const worded = ({ fact }: Mistake) => describeMistake(fact, words);

export const asFlag = (option: string, value: string) => `--${option} ${value}`;

export const offerAsFlag = ({ option, value }: Offer) => asFlag(option, value);
