import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApplicationIntegrationType } from 'discord-api-types/v10';
import { Gateway } from './gateway.js';
import { Interaction, type Trigger } from './interaction.js';
import { Messages } from './messages.js';
import { Rest } from './rest.js';
import { type Portal, routesOf } from './routes.js';
import type { RegisteredCommand } from './schema/commands.js';
import type { Modal } from './schema/components.js';
import { snowflake } from './snowflake.js';
import {
  APP_PERMISSIONS,
  type Channel,
  guildPayload,
  makeUser,
  memberPayload,
  type Role,
  rolePayload,
  type User,
  userPayload,
} from './world.js';

export interface Options {
  /** The only token that logs in. By default any does. */
  readonly token?: string;
  /** The id of the application and its bot. By default a new one. */
  readonly botId?: string;
  /** The clock for deadlines and token lifetimes. */
  readonly now?: () => number;
}

/** Discord on loopback: enough of its gateway and REST API for an unmodified client. Emits `change` as things happen. */
export class FakeDiscord extends EventEmitter<{ change: [] }> {
  readonly bot: User;
  readonly channels = new Map<string, Channel>();
  readonly roles: Role[] = [];
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  readonly messages = new Messages(
    () => this.origin,
    () => this.emit('change'),
  );
  commands: RegisteredCommand[] = [];
  readonly cachedModals = new Map<string, Modal>();
  readonly lastTaps = new Map<string, number>();
  /** The boxes that are ticked under Installation in the developer portal. */
  installations = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];
  /** The portal's other settings, as the API names them. */
  readonly portal: Portal = { bot_require_code_grant: false, interactions_endpoint_url: null };
  /** The round trip is spent half each way. */
  readonly network = { roundTripMs: 0 };
  readonly now: () => number;
  readonly rest: Rest;
  readonly gateway: Gateway;
  readonly #server = createServer((request, response) => this.rest.serve(request, response));
  readonly #token: string | undefined;
  /** By server and user id. Whoever has used the bot in a server is a member of it. */
  readonly #members = new Map<string, User>();

  static async start(options: Options = {}): Promise<FakeDiscord> {
    const discord = new FakeDiscord(options);
    await once(discord.#server.listen(0, '127.0.0.1'), 'listening');
    return discord;
  }

  private constructor({ token, botId = snowflake(), now = Date.now }: Options) {
    super();
    this.setMaxListeners(0);
    this.bot = { ...makeUser('magic-square'), id: botId };
    this.#token = token;
    this.now = now;
    this.rest = new Rest(this, routesOf(this));
    this.gateway = new Gateway(this.#server, {
      accepts: (given) => this.accepts(given),
      guilds: () => this.guildIds.map((id) => this.#guild(id)),
      members: (guildId, ids) =>
        ids
          .flatMap((id) => this.#members.get(`${guildId} ${id}`) ?? [])
          .map((user) => memberPayload(user, guildId)),
      ready: () => ({
        v: 10,
        user: { ...userPayload(this.bot), bot: true },
        application: { id: this.bot.id, flags: 0 },
        resume_gateway_url: this.gatewayUrl,
      }),
    });
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The value for the client's `rest.api`. */
  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  get gatewayUrl(): string {
    return this.origin.replace('http', 'ws');
  }

  /** The servers that the bot is in. */
  get guildIds(): string[] {
    return [
      ...new Set(
        [...this.channels.values()].flatMap(({ guildId, botIsMember }) => (botIsMember && guildId) || []),
      ),
    ];
  }

  accepts(token: string): boolean {
    return token !== '' && token === (this.#token ?? token);
  }

  /** By default, a channel in a new server that the bot has joined. `guildId: undefined` makes a direct message. */
  addChannel(settings: Partial<Channel> = {}): Channel {
    const defaults = {
      guildId: snowflake(),
      botIsMember: true,
      appPermissions: APP_PERMISSIONS,
      attachmentSizeLimit: 10 * 2 ** 20,
    };
    const channel = { id: snowflake(), ...defaults, ...settings };
    this.channels.set(channel.id, channel);
    if (channel.guildId && channel.botIsMember)
      this.gateway.dispatch('GUILD_CREATE', this.#guild(channel.guildId), channel.guildId);
    return channel;
  }

  addRole(guildId: string, name: string, id = snowflake()): Role {
    const role = { id, guildId, name };
    this.roles.push(role);
    this.gateway.dispatch('GUILD_ROLE_CREATE', { guild_id: guildId, role: rolePayload(role) }, guildId);
    return role;
  }

  removeBotFrom(guildId: string): void {
    for (const channel of this.#channelsOf(guildId)) channel.botIsMember = false;
    this.gateway.dispatch('GUILD_DELETE', { id: guildId }, guildId);
  }

  addBotTo(guildId: string): void {
    for (const channel of this.#channelsOf(guildId)) channel.botIsMember = true;
    this.gateway.dispatch('GUILD_CREATE', this.#guild(guildId), guildId);
  }

  /** An outage looks like a removal, but for its `unavailable` flag. */
  startOutage(guildId: string): void {
    this.gateway.dispatch('GUILD_DELETE', { id: guildId, unavailable: true }, guildId);
  }

  interact(trigger: Trigger): Interaction {
    for (const [token, { isExpired }] of this.interactions) {
      if (!isExpired) break;
      this.interactions.delete(token);
    }
    this.#members.set(`${trigger.channel.guildId} ${trigger.user.id}`, trigger.user);
    const interaction = new Interaction(trigger, this);
    this.interactions.set(interaction.token, interaction);
    this.deliver(interaction);
    return interaction;
  }

  /** Sends an interaction to the bot. Call it again for a repeated delivery. */
  deliver(interaction: Interaction): void {
    // An application gets its interactions at that address or by the gateway, never both.
    if (this.portal.interactions_endpoint_url) return;
    const payload = interaction.payload();
    const dispatch = () =>
      this.gateway.dispatch('INTERACTION_CREATE', payload, interaction.trigger.channel.guildId);
    if (this.network.roundTripMs > 0) setTimeout(dispatch, this.network.roundTripMs / 2);
    else dispatch();
  }

  /** Resolves with the first truthy result of `look`, which runs now, after every change and ten times a second. */
  async until<T>(look: () => T, timeoutMs = 60_000): Promise<Exclude<NonNullable<T>, false>> {
    const deadline = performance.now() + timeoutMs;
    for (let found = look(); ; found = look()) {
      if (found) return found as Exclude<NonNullable<T>, false>;
      if (performance.now() >= deadline)
        throw new Error(`Waited in vain for ${look}. Refused: ${this.rest.refusals.join(', ') || 'nothing'}`);
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          this.off('change', wake);
          resolve();
        };
        const timer = setTimeout(wake, 100);
        this.on('change', wake);
      });
    }
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  #channelsOf(guildId: string): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.guildId === guildId);
  }

  #guild(id: string) {
    const roles = this.roles.filter(({ guildId }) => guildId === id);
    return guildPayload(id, this.#channelsOf(id), roles, this.bot);
  }
}
