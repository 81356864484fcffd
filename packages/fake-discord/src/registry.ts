import { ApplicationCommandType, type ApplicationIntegrationType } from 'discord-api-types/v10';
import { Refusal, validated } from './errors.js';
import { commands, type RegisteredCommand } from './schema/commands.js';
import { snowflake } from './snowflake.js';
import type { User } from './world.js';

export interface Application {
  readonly bot: User;
  readonly guildIds: readonly string[];
  readonly installations: readonly ApplicationIntegrationType[];
  commands: RegisteredCommand[];
  now(): number;
}

const CREATIONS_A_DAY = 200;

/** An application's commands: global ones, and those of each server. */
export class Registry {
  readonly #application: Application;
  readonly #creations = new Map<string | undefined, number[]>();

  constructor(application: Application) {
    this.#application = application;
  }

  list(guildId: string | undefined): RegisteredCommand[] {
    if (guildId && !this.#application.guildIds.includes(guildId)) throw new Refusal('missingAccess');
    return this.#application.commands.filter(({ guild_id }) => guild_id === guildId);
  }

  overwrite(guildId: string | undefined, body: unknown): RegisteredCommand[] {
    const application = this.#application;
    const existing = this.list(guildId);
    const recent = (this.#creations.get(guildId) ?? []).filter((at) => application.now() - at < 86_400_000);
    const next = validated(commands, body).map((command): RegisteredCommand => {
      const id = existing.find(({ name, type }) => name === command.name && type === command.type)?.id;
      if (!id && recent.push(application.now()) > CREATIONS_A_DAY) throw new Refusal('tooManyCommands');
      const { integration_types = [], contexts: _, ...local } = command;
      if (!guildId && integration_types.some((type) => !application.installations.includes(type)))
        throw new Refusal('invalidBody', 'integration_types holds one that the application does not support');
      const added = {
        id: id ?? snowflake(),
        application_id: application.bot.id,
        version: snowflake(),
        default_member_permissions: command.default_member_permissions ?? null,
        ...(guildId ? { guild_id: guildId } : { dm_permission: true }),
      };
      return { ...(guildId ? local : command), ...added };
    });
    const isEntryPoint = ({ type }: RegisteredCommand) => type === ApplicationCommandType.PrimaryEntryPoint;
    if (existing.some(isEntryPoint) && !next.some(isEntryPoint)) throw new Refusal('entryPointRemoved');
    this.#creations.set(guildId, recent);
    application.commands = [
      ...application.commands.filter((command) => !existing.includes(command)),
      ...next,
    ];
    return next;
  }
}
