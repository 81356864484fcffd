import type { RegisteredCommand } from '@magic-square/fake-discord';

/** The languages that a test user's client can be in, by Discord's tags. */
export const LANGUAGES = { 'en-US': 'English', 'es-ES': 'Español', 'zh-CN': '中文' };

/** The commands with the descriptions and choices that a client in this language shows. */
export function describedIn(locale: string, commands: readonly RegisteredCommand[]): RegisteredCommand[] {
  return JSON.parse(JSON.stringify(commands), (_, part) => {
    const description = part?.description_localizations?.[locale];
    const name = part?.value !== undefined && part.name_localizations?.[locale];
    return description || name
      ? { ...part, ...(description && { description }), ...(name && { name }) }
      : part;
  });
}
