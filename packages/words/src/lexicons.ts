// The words that questions are written in. They are many, and only the reader of questions needs them.
import { cues, meanings, programming } from './en/lexicon.js';
import { numeral } from './en/numeral.js';
import { lexicon as es } from './es/lexicon.js';
import type { Lexicon } from './lexicon.js';
import type { Locale } from './locale.js';
import { lexicon as zh } from './zh/lexicon.js';

export type { Cue, Lexicon, WordMeaning } from './lexicon.js';

export const LEXICONS: Readonly<Record<Locale, Lexicon>> = {
  en: { meanings, cues, numeral, programming },
  es,
  zh,
};
