import type { Locale, Words } from '@magic-square/words';
import { english, spokenLocale } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import type { Guild } from 'discord.js';
import { GuildFeature, Locale as Tag } from 'discord-api-types/v10';

/** Discord itself falls back from es-419 to es-ES. */
const TAGS: Record<Exclude<Locale, 'en'>, Tag> = { es: Tag.SpanishES, zh: Tag.ChineseCN };

/** A name or a description as Discord registers it: in English, and in each other language. */
export function localised<Field extends 'name' | 'description'>(
  field: Field,
  text: (words: Words) => string,
) {
  const others = Object.entries(TAGS).map(([locale, tag]) => [tag, text(wordsFor(locale as Locale))]);
  const inEnglish = { [field]: text(english) } as Record<Field, string>;
  return { ...inEnglish, [`${field}_localizations`]: Object.fromEntries(others) };
}

/** Only a Community server can choose its language. Any other says en-US, whatever its members speak. */
export function serverLocale(
  guild: Guild | null | undefined,
  tag: string | null | undefined,
): Locale | undefined {
  const isChosen = tag !== Tag.EnglishUS || guild?.features?.includes(GuildFeature.Community);
  return tag && isChosen ? spokenLocale(tag) : undefined;
}
