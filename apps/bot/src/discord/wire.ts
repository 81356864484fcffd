import { RESTJSONErrorCodes as Code, ComponentType, DiscordAPIError, MessageFlags } from 'discord.js';
import type { Paint } from './files.js';
import type { Message, Row } from './message.js';
import { clip, MAX_ALT_TEXT, MAX_CONTENT, MAX_FILES, MAX_IN_ROW } from './message.js';
import type { Destination, RemoteView, View } from './view.js';
import { compose } from './view.js';

const [MAX_ROWS, MAX_LABEL, MAX_IN_LAYOUT] = [5, 80, 40];

export const NO_PINGS = { allowed_mentions: { parse: [] } };

export const componentOf = (row: Row) =>
  typeof row === 'string'
    ? { type: ComponentType.TextDisplay, content: row }
    : { type: ComponentType.ActionRow, components: row };

/** A message as a REST request. An edit replaces every part of the message, and nothing ever pings anyone. */
export function wireFormOf(message: Message, as: 'public' | 'private' | 'edit') {
  checkSize(message);
  const { files = [], rows = [], isLayout } = message;
  const content = clip(message.content, MAX_CONTENT);
  // Listing only the new files drops the old ones, which would otherwise pile up.
  const attachments = files.map(({ name, description }, id) => ({
    id,
    filename: name,
    description: description && clip(description, MAX_ALT_TEXT),
  }));
  const items = attachments.map(({ filename, description }) => ({
    media: { url: `attachment://${filename}` },
    description,
  }));
  const gallery = items.length > 0 ? [{ type: ComponentType.MediaGallery, items }] : [];
  const parts = isLayout
    ? {
        ...(as === 'edit' && { content: null, embeds: [] }),
        components: [componentOf(content), ...gallery, ...rows.map(componentOf)],
      }
    : { content, components: rows.map(componentOf) };
  const flags =
    (as === 'private' ? MessageFlags.Ephemeral : 0) | (isLayout ? MessageFlags.IsComponentsV2 : 0);
  return {
    body: { ...parts, attachments, ...NO_PINGS, ...(flags && { flags }) },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}

/** Prose that is too long is cut short. Anything else is a bug, since half a square would be a wrong one. */
function checkSize({ content, files = [], rows = [], isLayout }: Message): void {
  const controls = rows.filter((row) => typeof row !== 'string');
  const inLayout = 1 + Math.min(1, files.length) + rows.length + controls.flat().length;
  const excesses = {
    'a code block': content.lastIndexOf('```') > MAX_CONTENT - 4 && content.length > MAX_CONTENT,
    files: files.length > MAX_FILES,
    rows:
      (isLayout ? inLayout > MAX_IN_LAYOUT : rows.length > MAX_ROWS) ||
      controls.some((row) => row.length > MAX_IN_ROW),
    'a label': controls.flat().some((each) => 'label' in each && `${each.label}`.length > MAX_LABEL),
  };
  const [excess] = Object.entries(excesses).find(([, exceeds]) => exceeds) ?? [];
  if (excess) throw new RangeError(`A message has no room for ${excess}`);
}

/** Whether Discord refused a request with one of these codes, or with any code if none is given. */
export function isRefusal(error: unknown, ...codes: readonly Code[]): error is DiscordAPIError {
  return (
    error instanceof DiscordAPIError && (codes.length === 0 || codes.some((code) => code === error.code))
  );
}

const ABOUT_FILES = [
  Code.MissingPermissions,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
];

/** Discord has called a sound layout malformed for the sake of its uploads. */
function isAboutFiles(error: unknown, { files = [], isLayout }: Message): boolean {
  const codes = isLayout ? [...ABOUT_FILES, Code.InvalidFormBodyOrContentType] : ABOUT_FILES;
  return files.length > 0 && isRefusal(error, ...codes);
}

/** Sends a view, and again without files if Discord refuses them: permissions can change at any time. */
export async function sendView<Sent>(
  view: View | RemoteView,
  destination: Destination,
  paint: Paint,
  send: (message: Message) => Promise<Sent>,
): Promise<Sent> {
  const messageFor = (where: Destination) =>
    typeof view === 'function' ? view(where) : compose(view, where, paint);
  const message = await messageFor(destination);
  try {
    return await send(message);
  } catch (error) {
    if (!isAboutFiles(error, message)) throw error;
    const filesRefused = !isRefusal(error, Code.MissingPermissions);
    return send(await messageFor({ ...destination, fileLimit: 0, filesRefused }));
  }
}
