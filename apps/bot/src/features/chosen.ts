// What a server's settings mean for one interaction.

import type { Locale } from '@magic-square/words';
import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import { isInstalledInServer } from '../discord/answer.js';
import type { AnyContext } from '../discord/context.js';
import { serverLocale } from '../discord/language.js';
import { type Chosen, DEFAULTS } from '../server-settings.js';

/** An app that only its user installed is no part of the server, and cannot be set up there. */
export async function chosenFor({ interaction, settings }: AnyContext): Promise<Chosen | undefined> {
  const { guildId, guild } = interaction;
  return guildId && (guild || isInstalledInServer(interaction)) ? settings.of(guildId) : DEFAULTS;
}

export const isManager = ({ memberPermissions }: BaseInteraction) =>
  memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;

function hasRole({ member }: BaseInteraction, role: string | null | undefined): boolean {
  if (!member || !role) return false;
  return Array.isArray(member.roles) ? member.roles.includes(role) : member.roles.cache.has(role);
}

export const teaches = (interaction: BaseInteraction, chosen: Chosen | undefined) =>
  isManager(interaction) || hasRole(interaction, chosen?.teachers_role);

/** The language of what a whole channel takes part in: the server's, or else this user's. */
export async function sharedLocale(context: AnyContext): Promise<Locale> {
  const { guild, guildLocale } = context.interaction;
  return (await chosenFor(context))?.locale ?? serverLocale(guild, guildLocale) ?? context.answer.locale;
}
