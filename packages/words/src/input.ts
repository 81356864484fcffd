// What people type is understood in every language, whichever one they are answered in.
import { glossary as spanish } from './es/glossary.js';
import { methods as spanishMethods } from './es/methods.js';
import type { Glossary } from './glossary.js';
import { glossary as chinese } from './zh/glossary.js';
import { methods as chineseMethods } from './zh/methods.js';

export { calendar } from './en/calendar.js';
export { vocabulary } from './en/vocabulary.js';
export type { Glossary, Rule, Rules } from './glossary.js';

export const GLOSSARIES: readonly Glossary[] = [spanish, chinese];

export const TRANSLATED_METHODS = [spanishMethods, chineseMethods];
