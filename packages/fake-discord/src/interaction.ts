import { randomBytes } from 'node:crypto';
import {
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  InteractionResponseType as Response,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { Refusal, validated } from './errors.js';
import type { Upload } from './http.js';
import { isThinking, type Message, type Messages, messagePayload } from './messages.js';
import { choices, type OptionChoice } from './schema/commands.js';
import { type Modal, modal } from './schema/components.js';
import { messageBody } from './schema/message.js';
import { snowflake } from './snowflake.js';
import { type Channel, channelPayload, memberPayload, type User, userPayload } from './world.js';

export const ACKNOWLEDGE_WITHIN_MS = 3000;
const TOKEN_LIFETIME_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const BETWEEN_TAPS_MS = { double: 200, deliberate: 5 * 60_000 };

export interface Trigger {
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The command's full name, as shown above its answer. */
  readonly name?: string;
  /** The message whose component was used. */
  readonly source?: Message | undefined;
  /** Whether it is the second half of a double tap. */
  readonly isSecondTap?: boolean;
}

interface Surroundings {
  readonly bot: User;
  readonly messages: Messages;
  readonly now: () => number;
  /** The forms that each user has opened. */
  readonly cachedModals: Map<string, Modal>;
  /** The time in the id of each user's latest tap. */
  readonly lastTaps: Map<string, number>;
}

const callback = z.object({ type: z.enum(Response), data: z.looseObject({}).default({}) });

/** One interaction, and the rules for answering it. */
export class Interaction {
  readonly id: string;
  readonly token = randomBytes(48).toString('base64url');
  readonly trigger: Trigger;
  /** The type of the first response, once there is one. */
  response: Response | undefined;
  modal: Modal | undefined;
  choices: OptionChoice[] | undefined;
  /** The messages that this interaction made or changed, in order. */
  readonly #touched = new Set<string>();
  #originalId: string | undefined;
  #followUps = 0;
  readonly #createdAt: number;
  readonly #world: Surroundings;

  constructor(trigger: Trigger, world: Surroundings) {
    this.trigger = trigger;
    this.#world = world;
    this.#createdAt = world.now();
    this.id = snowflake(this.#datedAt());
  }

  /** A script taps at once where a person would read first. So that it need not wait, its taps are dated apart. */
  #datedAt(): number {
    const { type, user, isSecondTap } = this.trigger;
    if (type !== InteractionType.MessageComponent && type !== InteractionType.ModalSubmit)
      return this.#createdAt;
    const last = this.#world.lastTaps.get(user.id) ?? 0;
    if (isSecondTap) return last + BETWEEN_TAPS_MS.double;
    const time = Math.max(this.#createdAt, last + BETWEEN_TAPS_MS.deliberate);
    this.#world.lastTaps.set(user.id, time);
    return time;
  }

  /** The messages that it has made or changed and that still exist, without a "thinking" placeholder. */
  get replies(): Message[] {
    return [...this.#touched]
      .flatMap((id) => this.#world.messages.find(id) ?? [])
      .filter((each) => !isThinking(each));
  }

  get isExpired(): boolean {
    return this.#world.now() - this.#createdAt > TOKEN_LIFETIME_MS;
  }

  payload(): object {
    const { type, user, channel, data, source } = this.trigger;
    const { guildId, botIsMember } = channel;
    return {
      id: this.id,
      application_id: this.#world.bot.id,
      type,
      token: this.token,
      version: 1,
      data,
      channel: channelPayload(channel),
      channel_id: channel.id,
      ...(guildId
        ? { guild_id: guildId, member: memberPayload(user, guildId) }
        : { user: userPayload(user) }),
      ...(source && { message: messagePayload(source) }),
      app_permissions: `${channel.appPermissions}`,
      attachment_size_limit: channel.attachmentSizeLimit,
      locale: user.locale ?? 'en-US',
      ...(guildId && { guild_locale: channel.guildLocale ?? 'en-US' }),
      context: guildId ? 0 : botIsMember ? 1 : 2,
      entitlements: [],
      authorizing_integration_owners: botIsMember ? { 0: guildId ?? '0' } : { 1: user.id },
    };
  }

  /** The first response. */
  acknowledge(body: unknown, uploads: readonly Upload[]): void {
    if (this.response) throw new Refusal('alreadyAcknowledged');
    if (this.#world.now() - this.#createdAt > ACKNOWLEDGE_WITHIN_MS) throw new Refusal('unknownInteraction');
    const { type, data } = validated(callback, body);
    if (!this.#allowedResponses().includes(type))
      throw new Refusal('invalidBody', `type ${type} cannot answer this interaction`);

    let message: Message | undefined;
    if (type === Response.ApplicationCommandAutocompleteResult)
      this.choices = validated(choices, data.choices);
    else if (type === Response.Modal) this.modal = this.#asCached(validated(modal, data));
    else if (type === Response.ChannelMessageWithSource) message = this.#post(data, uploads);
    else if (type === Response.DeferredChannelMessageWithSource)
      message = this.#post({ flags: (Number(data.flags) & MessageFlags.Ephemeral) | MessageFlags.Loading });
    else if (type === Response.UpdateMessage) message = this.#edit(this.trigger.source, data, uploads);
    else message = this.trigger.source;
    this.#originalId = message?.id;
    this.response = type;
  }

  followUp(body: unknown, uploads: readonly Upload[]): Message {
    this.#checkToken();
    // Discord lets the first follow-up to a deferral fill the placeholder, and with it inherit its privacy.
    const original = this.#world.messages.find(this.#originalId);
    if (original && isThinking(original)) return this.#edit(original, body, uploads);
    if (!this.trigger.channel.botIsMember && this.#followUps === USER_INSTALL_FOLLOW_UPS)
      throw new Refusal('tooManyFollowUps');
    const message = this.#post(body, uploads);
    this.#followUps++;
    return message;
  }

  /** One of this interaction's messages, by its id or as `@original`. */
  message(id: string): Message {
    this.#checkToken();
    const wanted = id === '@original' ? this.#originalId : id;
    const message =
      wanted === this.#originalId || this.#touched.has(id) ? this.#world.messages.find(wanted) : undefined;
    if (!message) throw new Refusal('unknownMessage');
    return message;
  }

  edit(id: string, body: unknown, uploads: readonly Upload[]): Message {
    return this.#edit(this.message(id), body, uploads);
  }

  #allowedResponses(): Response[] {
    const { type, source } = this.trigger;
    if (type === InteractionType.ApplicationCommandAutocomplete)
      return [Response.ApplicationCommandAutocompleteResult];
    return [
      Response.ChannelMessageWithSource,
      Response.DeferredChannelMessageWithSource,
      ...(source ? [Response.UpdateMessage, Response.DeferredMessageUpdate] : []),
      ...(type === InteractionType.ModalSubmit ? [] : [Response.Modal]),
    ];
  }

  /** A phone shows the form that it first saw under a custom id. */
  #asCached(form: Modal): Modal {
    const key = `${this.trigger.user.id} ${form.custom_id}`;
    const shown = this.#world.cachedModals.get(key) ?? form;
    this.#world.cachedModals.set(key, shown);
    return shown;
  }

  #checkToken(): void {
    if (!this.response) throw new Refusal('unknownWebhook');
    if (this.isExpired) throw new Refusal('expiredToken');
  }

  #post(body: unknown, uploads: readonly Upload[] = []): Message {
    const { channel, user, name } = this.trigger;
    const header = { channel, author: this.#world.bot, origin: { user, name } };
    const parsed = validated(messageBody, body);
    const isForcedPrivate =
      channel.guildId && !channel.botIsMember && !(user.permissions & PermissionFlagsBits.UseExternalApps);
    const flags = (parsed.flags ?? 0) | (isForcedPrivate ? MessageFlags.Ephemeral : 0);
    const message = this.#world.messages.create(header, { ...parsed, flags }, uploads);
    this.#touched.add(message.id);
    return message;
  }

  #edit(message: Message | undefined, body: unknown, uploads: readonly Upload[]): Message {
    if (!message || !this.#world.messages.find(message.id)) throw new Refusal('unknownMessage');
    this.#world.messages.edit(message, validated(messageBody, body), uploads);
    this.#touched.add(message.id);
    return message;
  }
}
