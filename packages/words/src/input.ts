// What people type is understood in every language, whichever one they are answered in.
import { zoneNaming } from './en/calendar.js';
import { methods as englishMethods } from './en/methods.js';
import { glossary as spanish, zoneNaming as spanishZones } from './es/glossary.js';
import { methods as spanishMethods } from './es/methods.js';
import type { Glossary } from './glossary.js';
import { glossary as chinese, zoneNaming as chineseZones } from './zh/glossary.js';
import { methods as chineseMethods } from './zh/methods.js';

export { calendar } from './en/calendar.js';
export { moveWords } from './en/moves.js';
export { numeral as englishNumeral } from './en/numeral.js';
export type { Glossary, Rewrite, Rewrites } from './glossary.js';

export const GLOSSARIES: readonly Glossary[] = [spanish, chinese];

export const ZONE_NAMING = [zoneNaming, spanishZones, chineseZones];

export const METHOD_WORDS = { en: englishMethods, es: spanishMethods, zh: chineseMethods };
