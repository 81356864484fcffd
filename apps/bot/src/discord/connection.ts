import {
  type Channel,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  REST,
  ShardClientUtil,
} from 'discord.js';
import pLimit from 'p-limit';
import type { Config } from '../config.js';
import { FatalError, messageOf } from '../errors.js';
import type { Log } from '../log.js';

export const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of your application, and set the new one.';

export const unreachable = (error: unknown) =>
  `Discord cannot be reached (${messageOf(error)}). Check the network and DISCORD_API_URL.`;

const FATAL_CLOSES: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused this shard. Check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards. Raise SHARD_COUNT.',
};

/** What posting a game's rounds or the daily puzzle in a channel needs. */
export function postingPermissions(channel: Channel | null): bigint[] {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  return [ViewChannel, channel?.isThread() ? SendMessagesInThreads : SendMessages];
}

export const NEEDED_PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
] as const;

/** Always on discord.com, even when the API is reached through a proxy. */
export function inviteLinkOf(applicationId: string): string {
  const query = {
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: `${PermissionsBitField.resolve(NEEDED_PERMISSIONS)}`,
  };
  return `https://discord.com/oauth2/authorize?${new URLSearchParams(query)}`;
}

/** A little under Discord's 50, since its seconds and the client's do not begin together. */
const REQUESTS_A_SECOND = 45;

/** The limit is for the whole bot, so a process takes only as much of it as it has of the shards. */
function shareOfRequests({ SHARD_IDS, SHARD_COUNT }: Config): number {
  const share = SHARD_IDS && SHARD_COUNT ? SHARD_IDS.length / SHARD_COUNT : 1;
  return Math.max(1, Math.floor(share * REQUESTS_A_SECOND));
}

/** Enough to reach that rate over a slow link. */
const CHANNEL_REQUESTS_AT_ONCE = 20;
/** The client's limit of 15 s includes the upload. This one lets 25 MiB through at 0.4 Mbit/s. */
const UPLOAD_TIMEOUT_MS = 10 * 60_000;

/** The discord.js client, and what this process knows of its shards. */
export class Connection {
  readonly client: Client;
  readonly fatal: Promise<FatalError>;
  /** For the routes of an interaction, which Discord exempts from the global rate limit that `client.rest` keeps. */
  readonly replies: REST;
  readonly largeReplies: REST;
  /** The queue for channel routes. A message is made when its turn comes, so a time in it is still true. */
  readonly inTurn = pLimit(CHANNEL_REQUESTS_AT_ONCE);
  readonly #token: string;
  readonly #readyShards = new Set<number>();

  constructor(config: Config, log: Log) {
    const { DISCORD_TOKEN, DISCORD_API_URL, SHARD_COUNT, SHARD_IDS } = config;
    this.#token = DISCORD_TOKEN;
    // Every interaction token gets a rate-limit bucket of its own, so they are swept often.
    const exempt = {
      api: DISCORD_API_URL,
      handlerSweepInterval: 60_000,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    };
    this.replies = new REST(exempt);
    this.largeReplies = new REST({ ...exempt, timeout: UPLOAD_TIMEOUT_MS });
    // discord.js would read these itself, and takes an empty one for 0.
    for (const name of ['SHARD_COUNT', 'SHARDS']) delete process.env[name];
    const client = new Client({
      intents: [GatewayIntentBits.Guilds],
      rest: { api: DISCORD_API_URL, globalRequestsPerSecond: shareOfRequests(config) },
      ...(SHARD_COUNT
        ? { shardCount: SHARD_COUNT, ...(SHARD_IDS && { shards: SHARD_IDS }) }
        : { shards: 'auto' }),
      // An interaction brings everything that its answer needs. Only the bot's own member is ever looked up.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: { maxSize: 1, keepOverLimit: (user) => user.id === user.client.user.id },
        GuildMemberManager: { maxSize: 1, keepOverLimit: (member) => member.id === member.client.user.id },
      }),
    });
    this.client = client;

    client.on(Events.Error, (err) => log.error({ err }, 'Client error'));
    client.on(Events.ShardError, (err, shard) => log.debug({ err, shard }, 'Gateway error'));
    client.on(Events.ShardReady, (shard) => this.#readyShards.add(shard));
    client.on(Events.ShardResume, (shard) => this.#readyShards.add(shard));
    client.on(Events.ShardReconnecting, (shard) => {
      if (this.#readyShards.delete(shard)) log.info({ shard }, 'The gateway connection closed');
    });
    // After a new login, discord.js keeps the servers that removed the bot in between.
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      const current = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !current.has(id));
    });
    // discord.js reports a disconnect only for the codes after which it will not reconnect.
    this.fatal = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }, shard) => {
        this.#readyShards.delete(shard);
        const cause =
          FATAL_CLOSES[code] ??
          `Discord refused the connection: ${GatewayCloseCodes[code]}. Upgrade the bot.`;
        resolve(new FatalError(`${cause} (gateway close ${code})`));
      });
    });
  }

  async open(): Promise<void> {
    const ready = new Promise((resolve) => this.client.once(Events.ClientReady, resolve));
    await this.client.login(this.#token).catch((error: NodeJS.ErrnoException) => {
      if (error.code === DiscordjsErrorCodes.TokenInvalid) throw new FatalError(BAD_TOKEN);
      throw new Error(unreachable(error));
    });
    await ready;
  }

  get isUp(): boolean {
    return this.#readyShards.size > 0 && this.#readyShards.size === this.client.ws.shards.size;
  }

  get applicationId(): string {
    if (!this.client.application) throw new Error('Not logged in yet');
    return this.client.application.id;
  }

  /** Whether this process is receiving a server's interactions right now. `null` stands for direct messages. */
  hears(guildId: string | null): boolean {
    return this.#readyShards.has(
      guildId ? ShardClientUtil.shardIdForGuildId(guildId, this.client.options.shardCount ?? 1) : 0,
    );
  }
}
