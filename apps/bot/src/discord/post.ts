import { type APIMessage, Routes } from 'discord.js';
import type { Services } from './context.js';
import { multipart } from './multipart.js';
import type { Destination, View } from './view.js';
import { sendView, wireFormOf } from './wire.js';

/** Posts in a channel. For some minutes Discord answers a repeat of `nonce` with the first message, not a second. */
export async function postOnce(
  { connection, work }: Services,
  { channelId, nonce }: { readonly channelId: string; readonly nonce: string },
  view: View,
  destination: Destination,
): Promise<string> {
  const posted = await connection.inTurn(() =>
    sendView(view, destination, work.paint, (message) => {
      const { body, files } = wireFormOf(message, 'public');
      return connection.client.rest.post(
        Routes.channelMessages(channelId),
        multipart({ body: { ...body, nonce, enforce_nonce: true }, files }),
      );
    }),
  );
  return (posted as APIMessage).id;
}
