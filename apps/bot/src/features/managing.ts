// What the commands for a server's managers and teachers share.

import { Mistake } from '@magic-square/core/errors';
import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { AnyContext } from '../discord/context.js';
import type { Feature } from '../discord/feature.js';
import { converted, textField } from '../discord/fields.js';
import { StoreUnavailable } from '../errors.js';
import { chosenFor, isManager, teaches } from './chosen.js';
import { parseZone, zonesMatching } from './zones.js';

export const FOR_MANAGERS: Feature['placement'] = {
  default_member_permissions: `${PermissionFlagsBits.ManageGuild}`,
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

/** A server can open a command to anyone, so the permission is checked here too. */
export function managedServer({ interaction }: AnyContext): string {
  if (!interaction.guildId) throw new Mistake({ code: 'needs-server' });
  if (!isManager(interaction)) throw new Mistake({ code: 'needs-manager' });
  return interaction.guildId;
}

/** Likewise, for what the teachers' role may do too. */
export async function taughtServer(context: AnyContext): Promise<string> {
  const { interaction } = context;
  if (!interaction.guildId) throw new Mistake({ code: 'needs-server' });
  const chosen = await chosenFor(context);
  if (teaches(interaction, chosen)) return interaction.guildId;
  throw chosen ? new Mistake({ code: 'needs-teacher' }) : new StoreUnavailable('database-down');
}

export const zoneField = converted(
  textField(({ options }) =>
    zonesMatching(options.getFocused()).map((zone) => ({ name: zone, value: zone })),
  ),
  parseZone,
);
