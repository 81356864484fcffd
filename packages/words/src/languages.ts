// Every language's messages. A program that is to speak English only need not load this.
import { en } from './en/index.js';
import { es } from './es/index.js';
import type { Locale, Words } from './locale.js';
import { zh } from './zh/index.js';

export { BUILDING_MISTAKES } from './building-mistakes.js';

const LANGUAGES: Record<Locale, Words> = { en, es, zh };

export function wordsFor(locale: Locale): Words {
  return LANGUAGES[locale];
}
