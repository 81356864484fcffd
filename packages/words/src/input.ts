// What people type is understood in every language, whichever one they are answered in.
import { zoneNaming } from './en/calendar.js';
import { cues, meanings, numeral, programming } from './en/lexicon.js';
import { glossary as spanish, zoneNaming as spanishZones } from './es/glossary.js';
import { lexicon as es } from './es/lexicon.js';
import { methods as spanishMethods } from './es/methods.js';
import type { Glossary } from './glossary.js';
import type { Lexicon } from './lexicon.js';
import { glossary as chinese, zoneNaming as chineseZones } from './zh/glossary.js';
import { lexicon as zh } from './zh/lexicon.js';
import { methods as chineseMethods } from './zh/methods.js';

export { calendar } from './en/calendar.js';
export { moveWords } from './en/moves.js';
export type { Glossary, Rewrite, Rewrites } from './glossary.js';
export type { Cue, Lexicon, WordMeaning } from './lexicon.js';

export const LEXICONS: Readonly<Record<'en' | 'es' | 'zh', Lexicon>> = {
  en: { meanings, cues, numeral, programming },
  es,
  zh,
};

export const GLOSSARIES: readonly Glossary[] = [spanish, chinese];

export const ZONE_NAMING = [zoneNaming, spanishZones, chineseZones];

export const TRANSLATED_METHODS = [spanishMethods, chineseMethods];
