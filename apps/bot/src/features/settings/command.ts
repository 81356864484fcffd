import { Mistake } from '@magic-square/core/errors';
import { LOCALES } from '@magic-square/words';
import { command } from '../../discord/command.js';
import { NEEDED_PERMISSIONS } from '../../discord/connection.js';
import type { CommandContext } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import { choiceField, roleField, type Values } from '../../discord/fields.js';
import { StoreUnavailable } from '../../errors.js';
import type { Chosen } from '../../server-settings.js';
import { ANSWER_POLICIES } from '../../store/schema.js';
import { FOR_MANAGERS, managedServer } from '../managing.js';
import { settingsView } from './view.js';

const NAMES = ['answers', 'teachers', 'language'] as const;
const COLUMNS = { answers: 'answers', teachers: 'teachers_role', language: 'locale' } as const;

const OPTIONS = {
  answers: choiceField(ANSWER_POLICIES),
  teachers: roleField,
  language: choiceField(LOCALES),
  reset: choiceField([...NAMES, 'all']),
};

export const settings: Feature = {
  command: command({ name: 'settings', about: (words) => words.bot.settings.command, options: OPTIONS, run }),
  placement: FOR_MANAGERS,
};

async function run(context: CommandContext, values: Values<typeof OPTIONS>): Promise<void> {
  const { interaction, answer, settings, words } = context;
  const guildId = managedServer(context);
  // The role that everyone has shares its server's id.
  if (values.teachers === guildId) throw new Mistake({ code: 'everyone-a-teacher' });
  const changes = changesIn(values);
  const isChanged = Object.keys(changes).length > 0;
  const chosen = await (isChanged ? settings.change(guildId, changes) : settings.of(guildId));
  if (!chosen) throw new StoreUnavailable('database-down');
  const missing = NEEDED_PERMISSIONS.filter((permission) => !interaction.appPermissions.has(permission));
  await answer.send('private', settingsView({ chosen, isChanged, missing }, words));
}

/** `reset:all` spares whatever is set in the same command. */
function changesIn({ reset, ...given }: Values<typeof OPTIONS>): Partial<Chosen> {
  if (reset && reset !== 'all' && given[reset]) throw new Mistake({ code: 'set-and-reset', name: reset });
  const changed = NAMES.filter((name) => given[name] || reset === name || reset === 'all');
  return Object.fromEntries(changed.map((name) => [COLUMNS[name], given[name] ?? null]));
}
