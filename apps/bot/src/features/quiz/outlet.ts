import type { Words } from '@magic-square/words';
import { DEFAULT_LOCALE } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { type APIMessage, type REST, type RequestData, type RouteLike, Routes } from 'discord.js';
import type { Services } from '../../discord/context.js';
import type { Row } from '../../discord/message.js';
import { multipart } from '../../discord/multipart.js';
import { postOnce } from '../../discord/post.js';
import type { Destination, View } from '../../discord/view.js';
import { componentOf, isRefusal, NO_PINGS, sendView, wireFormOf } from '../../discord/wire.js';
import type { Posted } from '../../store/rounds.js';
import type { GameRow } from '../../store/schema.js';

/**
 * Where a game's messages go. The channel is preferred, since it needs no token that could expire. A solo game,
 * a user install and a channel that refuses the bot use follow-ups to the latest interaction instead.
 */
export class Outlet {
  readonly #services: Services;
  readonly #game: GameRow;
  readonly #destination: Destination;
  readonly words: Words;

  constructor(services: Services, game: GameRow) {
    this.#services = services;
    this.#game = game;
    this.#destination = { locale: game.locale ?? DEFAULT_LOCALE, fileLimit: game.file_limit };
    this.words = wordsFor(this.#destination.locale);
  }

  /** `label` tells this post from the game's others, so that a repeat after a crash is recognised. */
  async post(label: string, view: View): Promise<Posted> {
    const { id, channel_id, can_post, solo, token } = this.#game;
    const { connection, work } = this.#services;
    if (can_post) {
      try {
        const target = { channelId: channel_id, nonce: `${id}-${label}` };
        return { message_id: await postOnce(this.#services, target, view, this.#destination), token: null };
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    const route = Routes.webhook(connection.applicationId, token);
    const posted = await sendView(view, this.#destination, work.paint, (message) =>
      connection.replies.post(route, {
        ...multipart(wireFormOf(message, solo ? 'private' : 'public')),
        auth: false,
      }),
    );
    return { message_id: (posted as APIMessage).id, token };
  }

  /** Replaces a message, or posts anew if there is none, it was deleted or its token has expired. */
  async replace(posted: Posted, label: string, view: View): Promise<Posted> {
    return (await this.edit(posted, view)) ? posted : this.post(label, view);
  }

  edit(posted: Posted, view: View): Promise<boolean> {
    return this.#change(posted, (patch) =>
      sendView(view, this.#destination, this.#services.work.paint, (message) =>
        patch(multipart(wireFormOf(message, 'edit'))),
      ),
    );
  }

  /** Leaves the text and the picture as they are. */
  async editRows(posted: Posted, rows: readonly Row[]): Promise<void> {
    await this.#change(posted, (patch) =>
      patch({ body: { components: rows.map(componentOf), ...NO_PINGS } }),
    );
  }

  async #change(
    { message_id, token }: Posted,
    send: (patch: (request: RequestData) => Promise<unknown>) => Promise<unknown>,
  ): Promise<boolean> {
    if (!message_id) return false;
    const { connection } = this.#services;
    const patch = (rest: REST, route: RouteLike) =>
      send((request) => rest.patch(route, { ...request, auth: !token }));
    try {
      await (token
        ? patch(connection.replies, Routes.webhookMessage(connection.applicationId, token, message_id))
        : connection.inTurn(() =>
            patch(connection.client.rest, Routes.channelMessage(this.#game.channel_id, message_id)),
          ));
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return false;
    }
  }
}
