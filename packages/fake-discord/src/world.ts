import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { snowflake } from './snowflake.js';

export interface User {
  readonly id: string;
  readonly username: string;
  readonly permissions: bigint;
  roles?: readonly Role[];
  /** What servers call them. */
  nickname?: string;
  /** The language of their client. `en-US` by default. */
  locale?: string;
}

export interface Role {
  readonly id: string;
  readonly guildId: string;
  readonly name: string;
}

export interface Channel {
  readonly id: string;
  /** Absent in a direct message. */
  readonly guildId: string | undefined;
  /** False where the app is only installed for the user. It can then answer, but not post. */
  botIsMember: boolean;
  appPermissions: bigint;
  attachmentSizeLimit: number;
  /** Makes it a thread. */
  readonly parentId?: string;
  isLocked?: boolean;
  /** Discord sometimes stops a whole server from uploading. */
  uploadsLimited?: boolean;
  /** Discord has refused uploads that were edited into a Components V2 message. */
  layoutUploadsRefused?: boolean;
  /** Makes its server a Community, which alone can choose a language. */
  guildLocale?: string;
}

export const MEMBER_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.UseApplicationCommands |
  Permission.UseExternalApps;
export const APP_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.AttachFiles |
  Permission.EmbedLinks;

export function makeUser(username: string, permissions = 0n): User {
  return { id: snowflake(), username, permissions: MEMBER_PERMISSIONS | permissions };
}

export function userPayload({ id, username }: User) {
  return { id, username, global_name: username, discriminator: '0', avatar: null };
}

export function memberPayload(user: User, guildId: string) {
  return {
    user: userPayload(user),
    nick: user.nickname ?? null,
    roles: (user.roles ?? []).filter((role) => role.guildId === guildId).map(({ id }) => id),
    joined_at: '2020-01-01T00:00:00Z',
    permissions: `${user.permissions}`,
    flags: 0,
  };
}

/** `@everyone` has its server's id. No other role gives a permission, since each user has their own. */
export function rolePayload({ id, guildId, name }: Role) {
  const permissions = id === guildId ? MEMBER_PERMISSIONS : 0n;
  return { id, name, permissions: `${permissions}`, position: 0, colors: { primary_color: 0 } };
}

export function channelPayload({ id, guildId, parentId, isLocked = false }: Channel) {
  if (parentId) {
    const thread_metadata = {
      locked: isLocked,
      archived: isLocked,
      auto_archive_duration: 1440,
      archive_timestamp: '2020-01-01T00:00:00Z',
    };
    return { id, type: 11, guild_id: guildId, parent_id: parentId, name: 'thread', thread_metadata };
  }
  return guildId
    ? { id, type: 0, guild_id: guildId, name: 'general', position: 0, permission_overwrites: [] }
    : { id, type: 1, recipients: [] };
}

/** The bot's permissions are those of `@everyone`, changed in each channel by an overwrite. */
export function guildPayload(id: string, channels: readonly Channel[], roles: readonly Role[], bot: User) {
  const overwrites = ({ appPermissions }: Channel) => [
    { id: bot.id, type: 1, allow: `${appPermissions}`, deny: `${APP_PERMISSIONS & ~appPermissions}` },
  ];
  const chosen = channels.find(({ guildLocale }) => guildLocale)?.guildLocale;
  return {
    id,
    name: 'Study server',
    features: chosen ? ['COMMUNITY'] : [],
    preferred_locale: chosen ?? 'en-US',
    owner_id: '1',
    unavailable: false,
    roles: [{ id, guildId: id, name: '@everyone' }, ...roles].map(rolePayload),
    members: [memberPayload(bot, id)],
    threads: channels.filter(({ parentId }) => parentId).map(channelPayload),
    channels: channels
      .filter(({ parentId }) => !parentId)
      .map((channel) => ({
        ...channelPayload(channel),
        permission_overwrites: overwrites(channel),
      })),
  };
}
