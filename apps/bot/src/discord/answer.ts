import { type Locale, localeOf } from '@magic-square/words';
import {
  ApplicationIntegrationType,
  type BaseInteraction,
  InteractionResponseType as Callback,
  RESTJSONErrorCodes as Code,
  MessageFlags,
  PermissionFlagsBits,
  type RepliableInteraction,
  Routes,
} from 'discord.js';
import { Busy } from '../errors.js';
import type { Connection } from './connection.js';
import { madeUnique } from './custom-id.js';
import type { Paint } from './files.js';
import type { Message, Modal, Upload } from './message.js';
import { multipart } from './multipart.js';
import type { Destination, RemoteView, View } from './view.js';
import { isRefusal, sendView, wireFormOf } from './wire.js';

/** Where an answer goes: a new message for everyone, one for this user, or the message that was clicked. */
export type Audience = NewMessageAudience | 'in place';
export type NewMessageAudience = 'public' | 'private';

export const audienceOf = (isPrivate: boolean): NewMessageAudience => (isPrivate ? 'private' : 'public');

export const isInstalledInServer = ({ authorizingIntegrationOwners: owners }: BaseInteraction) =>
  owners[ApplicationIntegrationType.GuildInstall] !== undefined;

/** A server can keep the apps that its members bring from answering in public. */
export const isForcedPrivate = (interaction: BaseInteraction) =>
  !isInstalledInServer(interaction) &&
  interaction.memberPermissions?.has(PermissionFlagsBits.UseExternalApps) === false;

export const isOnPrivateMessage = (interaction: BaseInteraction) =>
  (interaction.isMessageComponent() || interaction.isModalSubmit()) &&
  interaction.message?.flags.has(MessageFlags.Ephemeral);

/** Far inside Discord's three seconds, since part of those is spent before the interaction arrives. */
const DEFER_AFTER_MS = 500;
/** A form cannot follow a deferral, so it is waited for longer. */
const DEFER_FORM_AFTER_MS = 1500;
/** A larger upload might not finish in time, so it follows a deferral. */
const LARGEST_DIRECT_BYTES = 200_000;

/**
 * The one way to answer an interaction. A quick answer is sent directly. A slow one is deferred by a timer, so no
 * handler can miss the deadline, and it still reaches the right audience if the deferral was for another.
 */
export class Answer {
  readonly locale: Locale;
  readonly #interaction: RepliableInteraction;
  readonly #connection: Connection;
  readonly #paint: Paint;
  #timer: NodeJS.Timeout | undefined;
  #expected: Audience;
  /** Resolves to the audience of a deferral that still awaits its message. */
  #acknowledged: Promise<Audience | undefined> | undefined;

  constructor(interaction: RepliableInteraction, connection: Connection, paint: Paint) {
    this.#interaction = interaction;
    this.#connection = connection;
    this.#paint = paint;
    this.locale = localeOf(interaction.locale);
    this.#expected = interaction.isMessageComponent() ? 'in place' : 'private';
    this.#deferSoon();
  }

  /** Discord lets any answer have files. Attach Files is honoured where others would see them, for the moderators' sake. */
  destinationFor(audience: Audience): Destination {
    const interaction = this.#interaction;
    const isPrivate =
      audience === 'in place'
        ? isOnPrivateMessage(interaction)
        : audience === 'private' || isForcedPrivate(interaction);
    const mayAttach = isPrivate || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    return {
      locale: this.locale,
      fileLimit: mayAttach ? (interaction.attachmentSizeLimit ?? 10 * 2 ** 20) : 0,
    };
  }

  /** Says where the answer will go, before slow work that might outlast the timer. */
  expect(audience: Audience): void {
    this.#expected = audience;
  }

  async send(audience: Audience, view: View | RemoteView, locale = this.locale): Promise<void> {
    this.expect(audience);
    await sendView(view, { ...this.destinationFor(audience), locale }, this.#paint, (message) =>
      this.#deliver(audience, message),
    );
  }

  tell(content: string): Promise<void> {
    return this.send('private', { content });
  }

  /** Says that the answer will be a form, before looking up what goes in it. */
  expectForm(): void {
    clearTimeout(this.#timer);
    this.#deferSoon(DEFER_FORM_AFTER_MS);
  }

  async showModal(modal: Modal): Promise<void> {
    if (this.#acknowledged) throw new Busy('form-late');
    const custom_id = madeUnique(modal.custom_id, this.#interaction.id);
    await this.#acknowledge(Callback.Modal, { ...modal, custom_id }, undefined);
  }

  /** Accepts a click without showing anything. */
  async acceptQuietly(): Promise<void> {
    this.expect('in place');
    await this.#defer();
  }

  dispose(): void {
    clearTimeout(this.#timer);
  }

  #deferSoon(afterMs = DEFER_AFTER_MS): void {
    // If the deferral fails, the send that comes after it tries again and reports that.
    this.#timer = setTimeout(() => this.#defer().catch(() => {}), afterMs);
  }

  #defer(): Promise<Audience | undefined> {
    const audience = this.#expected;
    const type =
      audience === 'in place' ? Callback.DeferredMessageUpdate : Callback.DeferredChannelMessageWithSource;
    return (
      this.#acknowledged ??
      this.#acknowledge(type, audience === 'private' ? { flags: MessageFlags.Ephemeral } : {}, audience)
    );
  }

  #acknowledge(type: Callback, data: object, awaiting: Audience | undefined, files: readonly Upload[] = []) {
    clearTimeout(this.#timer);
    const { id, token } = this.#interaction;
    const audience = this.#expected;
    const request = this.#connection.replies.post(Routes.interactionCallback(id, token), {
      ...multipart({ body: { type, data }, files }),
      auth: false,
    });
    this.#acknowledged = request.then(
      () => awaiting,
      (error) => {
        // After a 500 the client tries again, and learns that its first try did arrive.
        if (isRefusal(error, Code.InteractionHasAlreadyBeenAcknowledged)) return audience;
        this.#acknowledged = undefined;
        // A refused message may be replaced by another, which may be slow to make.
        if (!awaiting) this.#deferSoon();
        throw error;
      },
    );
    return this.#acknowledged;
  }

  async #deliver(audience: Audience, message: Message): Promise<void> {
    const { applicationId, token } = this.#interaction;
    const { body, files } = wireFormOf(message, audience === 'in place' ? 'edit' : audience);
    const bytes = (message.files ?? []).reduce((sum, { data }) => sum + data.length, 0);
    const type = audience === 'in place' ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
    // Discord's pages disagree on whether a layout can come with uploads, except in an edit.
    const direct = !this.#acknowledged && bytes <= (message.isLayout ? 0 : LARGEST_DIRECT_BYTES);
    const awaiting = await (direct ? this.#acknowledge(type, body, undefined, files) : this.#defer());
    if (direct && !awaiting) return;

    const rest = bytes > LARGEST_DIRECT_BYTES ? this.#connection.largeReplies : this.#connection.replies;
    const original = Routes.webhookMessage(applicationId, token, '@original');
    if (awaiting === audience || audience === 'in place') {
      await rest.patch(original, { ...multipart(wireFormOf(message, 'edit')), auth: false });
      this.#acknowledged = Promise.resolve(undefined);
      return;
    }
    // A placeholder cannot change who sees it, and the next message would inherit its audience.
    if (awaiting && awaiting !== 'in place') {
      await rest.delete(original, { auth: false }).catch((error) => {
        if (!isRefusal(error, Code.UnknownMessage)) throw error;
      });
    }
    this.#acknowledged = Promise.resolve(undefined);
    await rest.post(Routes.webhook(applicationId, token), {
      ...multipart({ body, files }),
      auth: false,
    });
  }
}
