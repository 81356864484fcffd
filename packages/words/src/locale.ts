import type { en } from './en/index.js';

/** English gives the catalogue its shape. A language that lacks a message, or misreads a parameter, does not compile. */
export interface Words extends Readonly<typeof en> {}

export const LOCALES = ['en', 'es', 'zh'] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_LOCALE: Locale = 'en';

/** The language for a tag such as `es-419` or `zh_CN.UTF-8`, if we speak it. Our Chinese is the Simplified one. */
export function spokenLocale(tag: string): Locale | undefined {
  const [language, variant = ''] = tag.trim().toLowerCase().split(/[-_.]/);
  if (['tw', 'hk', 'mo', 'hant'].includes(variant)) return undefined;
  return LOCALES.find((locale) => locale === language);
}

export const localeOf = (tag: string): Locale => spokenLocale(tag) ?? DEFAULT_LOCALE;
