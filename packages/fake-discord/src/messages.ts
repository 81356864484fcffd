import { MessageFlags, MessageReferenceType, PermissionFlagsBits } from 'discord-api-types/v10';
import { Refusal, validated } from './errors.js';
import type { Upload } from './http.js';
import type { Component } from './schema/layout.js';
import { type Embed, type MessageBody, wholeMessage } from './schema/message.js';
import { snowflake } from './snowflake.js';
import { type Channel, type User, userPayload } from './world.js';

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description: string | undefined;
  readonly size: number;
  readonly url: string;
  readonly data: Buffer;
}

interface Contents {
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
}

export interface Message extends Contents {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  /** Who used which command or component, for an answer to an interaction. */
  readonly origin: { readonly user: User; readonly name: string | undefined } | undefined;
  /** A copy of the message that this one forwards. */
  readonly snapshot?: Message;
  edited: boolean;
  /** Whether the last write told Discord to ping nobody. */
  mentionsSuppressed: boolean;
}

export const isPrivate = ({ flags }: Message) => (flags & MessageFlags.Ephemeral) !== 0;
export const isThinking = ({ flags }: Message) => (flags & MessageFlags.Loading) !== 0;

const BLANK = { content: '', embeds: [], components: [], attachments: [] };

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

/** Every message, in the order of posting. */
export class Messages {
  readonly #all = new Map<string, Message>();
  readonly #files = new Map<string, Attachment>();
  readonly #origin: () => string;
  readonly #changed: () => void;

  constructor(origin: () => string, changed: () => void) {
    this.#origin = origin;
    this.#changed = changed;
  }

  /** What this user sees in a channel. */
  visibleTo(user: User, channel: Channel): Message[] {
    const seen = (message: Message) => !isPrivate(message) || message.origin?.user.id === user.id;
    return [...this.#all.values()].filter((message) => message.channel === channel && seen(message));
  }

  find(id: string | undefined): Message | undefined {
    return id === undefined ? undefined : this.#all.get(id);
  }

  file(id: string): Attachment | undefined {
    return this.#files.get(id);
  }

  /** Puts a file on the file host. */
  host({ filename, data }: Pick<Upload, 'filename' | 'data'>, description?: string): Attachment {
    const id = snowflake();
    const url = `${this.#origin()}/attachments/${id}/${encodeURIComponent(filename)}`;
    const attachment = { id, filename, description, size: data.length, url, data };
    this.#files.set(id, attachment);
    return attachment;
  }

  create(
    header: Pick<Message, 'channel' | 'author' | 'origin'>,
    body: MessageBody,
    uploads: readonly Upload[] = [],
  ): Message {
    const message: Message = {
      id: snowflake(),
      ...header,
      ...BLANK,
      flags: body.flags ?? 0,
      edited: false,
      mentionsSuppressed: true,
    };
    if (!isThinking(message)) this.#write(message, body, uploads);
    this.#all.set(message.id, message);
    this.#changed();
    return message;
  }

  forward(original: Message, author: User, channel: Channel): Message {
    const message = {
      ...original,
      ...BLANK,
      id: snowflake(),
      channel,
      author,
      origin: undefined,
      flags: MessageFlags.HasSnapshot,
      snapshot: { ...original },
    };
    this.#all.set(message.id, message);
    this.#changed();
    return message;
  }

  edit(message: Message, body: MessageBody, uploads: readonly Upload[]): Message {
    const isLayout = ((message.flags | (body.flags ?? 0)) & MessageFlags.IsComponentsV2) !== 0;
    if (isLayout && uploads.length > 0 && message.channel.layoutUploadsRefused)
      throw new Refusal('invalidBody', 'the attachment that a component names was not found');
    const wasThinking = isThinking(message);
    this.#write(message, body, uploads);
    message.edited = !wasThinking;
    this.#changed();
    return message;
  }

  delete(message: Message): void {
    for (const { id } of message.attachments) this.#files.delete(id);
    this.#all.delete(message.id);
    this.#changed();
  }

  #write(message: Message, body: MessageBody, uploads: readonly Upload[]): void {
    checkUploads(message, uploads);
    // Without an `attachments` list, uploads pile up on the earlier ones.
    const listed = (id: string) => body.attachments?.find((each) => each.id === id);
    const kept = message.attachments.filter(({ id }) => !body.attachments || listed(id));
    const next = {
      content: body.content === undefined ? message.content : (body.content ?? ''),
      embeds: body.embeds ?? message.embeds,
      components: body.components ?? message.components,
      // Privacy is fixed at creation, and Components V2 can be turned on but never off.
      flags: (message.flags & ~MessageFlags.Loading) | ((body.flags ?? 0) & MessageFlags.IsComponentsV2),
    };
    const parts = [next.content.trim(), next.embeds, next.components, kept, uploads];
    validated(wholeMessage, { ...next, attachments: [...kept, ...uploads] });
    if (parts.every((part) => part.length === 0)) throw new Refusal('emptyMessage');

    for (const dropped of message.attachments.filter((each) => !kept.includes(each)))
      this.#files.delete(dropped.id);
    const added = uploads.map((upload) => this.host(upload, listed(upload.index)?.description ?? undefined));
    Object.assign(message, next, {
      attachments: [...kept, ...added],
      mentionsSuppressed: body.allowed_mentions?.parse?.length === 0,
    });
  }
}

function checkUploads({ channel, origin }: Message, uploads: readonly Upload[]): void {
  if (uploads.length === 0) return;
  if (channel.uploadsLimited) throw new Refusal('uploadsLimited');
  // The permission does not govern the answer to an interaction.
  if (!origin && !(channel.appPermissions & PermissionFlagsBits.AttachFiles))
    throw new Refusal('missingPermissions');
  const sizes = uploads.map(({ data }) => data.length);
  if (
    sizes.some((size) => size > channel.attachmentSizeLimit) ||
    sizes.reduce((a, b) => a + b, 0) > MAX_REQUEST_BYTES
  ) {
    throw new Refusal('tooLarge');
  }
}

export function attachmentPayload({ data: _, ...attachment }: Attachment) {
  return { ...attachment, proxy_url: attachment.url };
}

function contentsPayload({ content, embeds, components, attachments, flags }: Contents) {
  const timestamp = new Date().toISOString();
  return {
    type: 0,
    timestamp,
    content,
    embeds,
    components,
    attachments: attachments.map(attachmentPayload),
    flags,
  };
}

export function messagePayload(message: Message) {
  const { id, channel, author, origin, snapshot } = message;
  return {
    id,
    channel_id: channel.id,
    author: userPayload(author),
    ...contentsPayload(message),
    ...(snapshot && {
      message_reference: {
        type: MessageReferenceType.Forward,
        message_id: snapshot.id,
        channel_id: snapshot.channel.id,
      },
      message_snapshots: [{ message: contentsPayload(snapshot) }],
    }),
    ...(origin && {
      interaction_metadata: {
        id,
        type: 2,
        user: userPayload(origin.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
