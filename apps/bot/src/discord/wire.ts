import { ComponentType, DiscordAPIError, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { Message } from './message.js';

/** A message as a REST request. It replaces every part of a message that it edits, and never pings anyone. */
export function wireFormOf({ content, files = [], buttons = [], menu }: Message, isPrivate = false) {
  const rows = Array.from({ length: Math.ceil(buttons.length / 5) }, (_, row) =>
    buttons.slice(5 * row, 5 * row + 5),
  );
  return {
    body: {
      content,
      components: [...rows, ...(menu ? [[menu]] : [])].map((components) => ({
        type: ComponentType.ActionRow,
        components,
      })),
      // Listing only the new files drops the old ones, which would otherwise pile up.
      attachments: files.map(({ name, description }, id) => ({ id, filename: name, description })),
      allowed_mentions: { parse: [] },
      ...(isPrivate && { flags: MessageFlags.Ephemeral }),
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

/** Whether Discord refused a request with one of these codes, or with any code if none is given. */
export function isRefusal(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError && (codes.length === 0 || codes.some((code) => code === error.code))
  );
}

/** Sends a view, and again without files if Discord refuses them: permissions can change at any time. */
export async function sendView<Sent>(
  view: View,
  fileLimit: number,
  send: (message: Message) => Promise<Sent>,
): Promise<Sent> {
  const message = await view(fileLimit);
  try {
    return await send(message);
  } catch (error) {
    const aboutFiles = isRefusal(
      error,
      RESTJSONErrorCodes.MissingPermissions,
      RESTJSONErrorCodes.RequestEntityTooLarge,
    );
    if (!aboutFiles || !message.files?.length) throw error;
    return send(await view(0));
  }
}

/** Builds a message for a place with this file limit. It may be called twice, so it must change nothing. */
export type View = (fileLimit: number) => Message | Promise<Message>;
