import { type APIMessage, type REST, Routes } from 'discord.js';
import type { Message } from './message.js';
import { wireFormOf } from './wire.js';

/** Posts in a channel. For some minutes Discord answers a repeat of `nonce` with the first message, not a second. */
export async function postOnce(
  rest: REST,
  channelId: string,
  nonce: string,
  message: Message,
): Promise<string> {
  const { body, files } = wireFormOf(message);
  const posted = await rest.post(Routes.channelMessages(channelId), {
    body: { ...body, nonce, enforce_nonce: true },
    files,
  });
  return (posted as APIMessage).id;
}
