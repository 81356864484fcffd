import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  InteractionContextType as Place,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { FatalError } from '../errors.js';
import { inviteLinkOf } from './connection.js';
import type { Services } from './context.js';
import type { Feature } from './feature.js';
import { localised } from './language.js';
import { isRefusal } from './wire.js';

const EVERYWHERE = {
  integration_types: [Install.GuildInstall, Install.UserInstall],
  contexts: [Place.Guild, Place.BotDM, Place.PrivateChannel],
};

/** What Discord adds to a command. Any field that is not here counts as a difference, which only costs an upload. */
const ADDED_FIELDS = new Set([
  'id',
  'application_id',
  'guild_id',
  'version',
  'dm_permission',
  'default_permission',
]);

const PORTAL_BOXES = { [Install.GuildInstall]: 'Guild Install', [Install.UserInstall]: 'User Install' };

/** A bot that is in more is past its trials, and learns of a server's copies when one is used. */
const MOST_SERVERS_TO_SEARCH = 10;

const routeOf = (applicationId: string, guildId: string | undefined) =>
  guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);

export const isOutsideServer = (error: unknown) =>
  isRefusal(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);

export const notInServer = (applicationId: string) =>
  `The bot is not in the server that DISCORD_GUILD_ID names. Invite it: ${inviteLinkOf(applicationId)}`;

function commandsOf(features: readonly Feature[]) {
  return features
    .flatMap(({ command, placement, messageCommand }) => [
      { type: ApplicationCommandType.ChatInput, ...command.definition(), ...placement },
      ...(messageCommand
        ? [
            {
              type: ApplicationCommandType.Message,
              ...localised('name', messageCommand.name),
            },
          ]
        : []),
    ])
    .map((command) => ({ ...EVERYWHERE, ...command }));
}

/** The commands that Discord has, those that it should have, and the names of those in which the two differ. */
export async function readRegistration(
  features: readonly Feature[],
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
) {
  const existing = (await rest.get(routeOf(applicationId, guildId), {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as APIApplicationCommand[];
  // The portal makes this one for an Activity, and an upload without it is refused.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = [...commandsOf(features), ...entryPoints];

  // Where a command appears is a matter for global commands only.
  const ignored = guildId ? new Set([...ADDED_FIELDS, ...Object.keys(EVERYWHERE)]) : ADDED_FIELDS;
  const missingFrom = (others: readonly object[]) => {
    const fingerprints = new Set(others.map((other) => fingerprint(other, ignored)));
    return (command: object) => !fingerprints.has(fingerprint(command, ignored));
  };
  const differing = [...wanted.filter(missingFrom(existing)), ...existing.filter(missingFrom(wanted))];
  return { existing, wanted, outdated: [...new Set(differing.map(({ name }) => name))] };
}

/** Registers the commands, unless Discord has them already: it allows only 200 creations a day. False if that failed. */
export async function registerCommands(features: readonly Feature[], services: Services): Promise<boolean> {
  const { connection, config, log } = services;
  const { applicationId, client } = connection;
  const guildId = config.DISCORD_GUILD_ID;
  let hasNone = false;
  try {
    const { existing, wanted, outdated } = await readRegistration(
      features,
      client.rest,
      applicationId,
      guildId,
    );
    hasNone = existing.length === 0;
    if (outdated.length > 0) {
      await client.rest.put(routeOf(applicationId, guildId), { body: wanted });
      log.info({ commands: wanted.length, guildId }, 'Registered the commands');
    }
  } catch (err) {
    if (guildId && isOutsideServer(err)) throw new FatalError(notInServer(applicationId));
    const fix = isRefusal(err) && !guildId ? await missingPortalSetting(client.rest) : undefined;
    if (fix && hasNone) throw new FatalError(`Discord refused the commands. ${fix}`);
    log.error({ err }, `Could not register the commands. ${fix ?? 'The next start tries again.'}`);
    return false;
  }
  if (!guildId && client.guilds.cache.size <= MOST_SERVERS_TO_SEARCH)
    await Promise.all(client.guilds.cache.map(({ id }) => clearServerCopies(services, id)));
  return true;
}

/** Commands from a run with DISCORD_GUILD_ID would show beside the global ones. */
export function clearServerCopies(
  { connection: { client, applicationId }, tasks }: Services,
  guildId: string,
): Promise<void> {
  const route = Routes.applicationGuildCommands(applicationId, guildId);
  return tasks.start(`clear commands ${guildId}`, async () => {
    if (((await client.rest.get(route)) as unknown[]).length > 0) await client.rest.put(route, { body: [] });
  });
}

async function missingPortalSetting(rest: REST): Promise<string | undefined> {
  const application = await rest.get(Routes.currentApplication()).catch(() => ({}));
  const fix = untickedInstalls(application as Partial<APIApplication>);
  return fix && `${fix} Then start the bot again.`;
}

/** What to tick, if anything. Commands that are for one server need no user install. */
export function untickedInstalls(
  { integration_types_config: ticked }: Partial<APIApplication>,
  guildId?: string,
): string | undefined {
  const needed = guildId ? [Install.GuildInstall] : EVERYWHERE.integration_types;
  const missing = needed.filter((type) => ticked && !(type in ticked));
  if (missing.length === 0) return undefined;
  return `In the developer portal, under Installation, tick ${missing.map((type) => PORTAL_BOXES[type]).join(' and ')}.`;
}

/** The same for equal commands, whatever the order of their fields and the defaults that Discord adds or drops. */
function fingerprint(command: object, ignored: ReadonlySet<string>): string {
  const canonical = (key: string, value: unknown) => {
    const isDefault =
      value === false || value === null || value === '' || (Array.isArray(value) && value.length === 0);
    if (isDefault || ignored.has(key)) return undefined;
    return typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  };
  return JSON.stringify(command, canonical);
}
