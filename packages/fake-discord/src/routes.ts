import { PermissionFlagsBits } from 'discord-api-types/v10';
import { Refusal, validated } from './errors.js';
import type { Payload } from './http.js';
import type { Interaction } from './interaction.js';
import type { Messages } from './messages.js';
import { isPrivate, type Message, messagePayload } from './messages.js';
import type { Application } from './registry.js';
import { Registry } from './registry.js';
import { messageBody } from './schema/message.js';
import type { Channel } from './world.js';

interface Call extends Payload {
  /** The parts of the path that the route's `*`s matched. */
  readonly at: readonly (string | undefined)[];
}

export interface Portal {
  bot_require_code_grant: boolean;
  interactions_endpoint_url: string | null;
  privacy_policy_url?: string;
}

/** The part of Discord that the routes read and change. */
interface Routed extends Application {
  readonly portal: Portal;
  readonly channels: ReadonlyMap<string, Channel>;
  readonly interactions: ReadonlyMap<string, Interaction>;
  readonly messages: Messages;
  readonly gateway: { readonly identifies: number };
  readonly gatewayUrl: string;
}

/** Returns the body of the response, or nothing for 204. */
export type Handler = (call: Call) => object | undefined;

const NONCE_WINDOW_MS = 5 * 60_000;

/** The REST routes, keyed by method and path. */
export function routesOf(discord: Routed): Record<string, Handler> {
  const { messages } = discord;
  const nonces = new Map<string, { message: Message; at: number }>();
  const registry = new Registry(discord);

  const webhook = (token = '') => {
    const interaction = discord.interactions.get(token);
    if (!interaction) throw new Refusal('expiredToken');
    return interaction;
  };
  const writable = (id = ''): Channel => {
    const channel = discord.channels.get(id);
    if (!channel) throw new Refusal('unknownChannel');
    if (!channel.botIsMember || !(channel.appPermissions & PermissionFlagsBits.ViewChannel))
      throw new Refusal('missingAccess');
    const needed = channel.parentId
      ? PermissionFlagsBits.SendMessagesInThreads
      : PermissionFlagsBits.SendMessages;
    if (!(channel.appPermissions & needed)) throw new Refusal('missingPermissions');
    if (channel.isLocked) throw new Refusal('lockedThread');
    return channel;
  };
  const posted = (channelId: string | undefined, id: string | undefined): Message => {
    const message = messages.find(id);
    if (message?.channel !== writable(channelId) || isPrivate(message)) throw new Refusal('unknownMessage');
    return message;
  };

  return {
    'GET /gateway/bot': () => ({
      url: discord.gatewayUrl,
      shards: 1,
      session_start_limit: {
        total: 1000,
        remaining: 1000 - discord.gateway.identifies,
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
    'GET /applications/@me': () => ({
      id: discord.bot.id,
      name: discord.bot.username,
      ...discord.portal,
      integration_types_config: Object.fromEntries(discord.installations.map((type) => [type, {}])),
    }),
    'GET /applications/*/commands': () => registry.list(undefined),
    'GET /applications/*/guilds/*/commands': ({ at: [, guildId] }) => registry.list(guildId),
    'PUT /applications/*/commands': ({ body }) => registry.overwrite(undefined, body),
    'PUT /applications/*/guilds/*/commands': ({ at: [, guildId], body }) => registry.overwrite(guildId, body),

    'POST /interactions/*/*/callback': ({ at: [id, token = ''], body, uploads }) => {
      const interaction = discord.interactions.get(token);
      if (!interaction || interaction.id !== id) throw new Refusal('unknownInteraction');
      return void interaction.acknowledge(body, uploads);
    },
    'POST /webhooks/*/*': ({ at: [, token], body, uploads }) =>
      messagePayload(webhook(token).followUp(body, uploads)),
    'PATCH /webhooks/*/*/messages/*': ({ at: [, token, id = ''], body, uploads }) =>
      messagePayload(webhook(token).edit(id, body, uploads)),
    'DELETE /webhooks/*/*/messages/*': ({ at: [, token, id = ''] }) =>
      void messages.delete(webhook(token).message(id)),

    'POST /channels/*/messages': ({ at: [id], body, uploads }) => {
      const channel = writable(id);
      const parsed = validated(messageBody, body);
      const earlier = parsed.enforce_nonce ? nonces.get(`${parsed.nonce}`) : undefined;
      if (earlier && discord.now() - earlier.at < NONCE_WINDOW_MS) return messagePayload(earlier.message);
      const message = messages.create({ channel, author: discord.bot, origin: undefined }, parsed, uploads);
      if (parsed.nonce) nonces.set(`${parsed.nonce}`, { message, at: discord.now() });
      return messagePayload(message);
    },
    'PATCH /channels/*/messages/*': ({ at: [channelId, id], body, uploads }) =>
      messagePayload(messages.edit(posted(channelId, id), validated(messageBody, body), uploads)),
    'DELETE /channels/*/messages/*': ({ at: [channelId, id] }) => void messages.delete(posted(channelId, id)),
  };
}
