import type { Words } from '@magic-square/words';
import type { NEEDED_PERMISSIONS } from '../../discord/connection.js';
import { lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { Chosen } from '../../server-settings.js';
import { VERSION } from '../../version.js';

interface Status {
  readonly chosen: Chosen;
  readonly isChanged: boolean;
  /** What the invite link asks for, and this channel does not give. */
  readonly missing: readonly (typeof NEEDED_PERMISSIONS)[number][];
}

export function settingsView({ chosen, isChanged, missing }: Status, { bot }: Words): View {
  const { settings } = bot;
  const { answers, teachers_role, locale } = chosen;
  return {
    content: lines(
      isChanged && settings.saved,
      missing.length > 0 && settings.missing(missing.map((name) => settings.permissions[name])),
      settings.answers[answers ?? 'full'],
      teachers_role ? settings.teachers(`<@&${teachers_role}>`) : settings.noTeachers,
      locale ? settings.language(bot.choices[locale]) : settings.noLanguage,
      subtext(settings.version(VERSION)),
    ),
  };
}
