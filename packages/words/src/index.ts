export { mistakes as englishMistakes } from './en/mistakes.js';
export { english } from './english.js';
export { type Fact, say } from './facts.js';
export {
  DEFAULT_LOCALE,
  LOCALES,
  type Locale,
  localeOf,
  spokenLocale,
  type Words,
} from './locale.js';
export type { LineValue, Offset, Requirement, Subject } from './nouns.js';
