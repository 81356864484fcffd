// Where /check and /solve get their question from.

import { Mistake } from '@magic-square/core/errors';
import { total } from '@magic-square/core/square';
import { codeBlocks, textOf } from '@magic-square/core/text';
import type { Words } from '@magic-square/words';
import type { Attachment, MessageSnapshot, Message as Post } from 'discord.js';
import { type AnyContext, type ComponentContext, typedText, uploadedFile } from '../../discord/context.js';
import { download } from '../../discord/download.js';
import type { Values } from '../../discord/fields.js';
import { fileField, textField } from '../../discord/fields.js';
import { inSmallLane, type Job } from '../../discord/job.js';
import { displayedIn } from '../../discord/parts.js';
import { gridInAltText } from '../picture.js';

/** Pieces of one question, in order. */
export type Source = readonly (string | Attachment)[];

/** Once its files are downloaded. */
export type Pasted = readonly (string | Uint8Array)[];

const LARGEST_FOR_FIRST_TRY = 10_000;

export const SOURCE_OPTIONS = { square: textField(), file: fileField };

/** HEIC and AVIF count, so that their owners are told what to do. */
export const isPicture = (piece: Source[number]): piece is Attachment =>
  typeof piece !== 'string' &&
  [piece.name, piece.contentType].some((name) =>
    /(?:\.|^image\/)(?:png|jpe?g|webp|gif|hei[cf]|avif)$/i.test(name ?? ''),
  );

export function sourceOf({ square, file }: Values<typeof SOURCE_OPTIONS>): Source | undefined {
  if (square !== undefined && file && !isPicture(file)) throw new Mistake({ code: 'square-and-file' });
  const pieces = [square, file].filter((piece) => piece !== undefined);
  return pieces.length > 0 ? pieces : undefined;
}

export const sourceInForm = (context: ComponentContext): Source =>
  sourceOf({ square: typedText(context, 'square') || undefined, file: uploadedFile(context, 'file') }) ?? [
    '',
  ];

/** An empty form takes a picture in place of the text. */
export const uploadInput = ({ bot }: Words) => ({
  id: 'file',
  label: bot.scan.upload,
  optional: true,
  isUpload: true,
});

/** Three rows that each have three numbers or blanks. A square that was typed needs no picture. */
const hasRows = (text: string) =>
  text.split(/[\n;\]]|\s\/\s/).filter((row) => (row.match(/\d+|[_?]/g) ?? []).length >= 3).length >= 3;

export const isOurs = ({ author, client }: Post) => author.id === client.user.id;

/** All that a post says, and all that it forwards: its text, embeds, layout components, and a text file or a picture. */
export function sourceInPost(post: Post): Source {
  const parts = [post, ...post.messageSnapshots.values()];
  const attachments = parts.flatMap((part) => [...part.attachments.values()]);
  const file = attachments.find(
    ({ name, contentType }) =>
      /\.(txt|csv|tsv|md|tex|json|dat|html?)$/i.test(name) || contentType?.startsWith('text/'),
  );
  const described = attachments.flatMap(({ description }) => gridInAltText(description ?? '') ?? []);
  const texts = parts.flatMap(textsIn);
  const blocks = texts.flatMap(codeBlocks);
  // A picture shows what a code block or a file beside it holds. Our own words round a square are no question.
  const attached = file ? [file] : blocks.length > 0 ? [] : described;
  if (isOurs(post)) return blocks.length > 0 ? blocks : attached;
  const picture = attached.length === 0 ? attachments.find(isPicture) : undefined;
  if (picture && !hasRows(texts.join('\n'))) return [...texts, picture];
  if (attached.length === 0 && attachments.length > 0 && !/\d/.test(texts.join()))
    throw new Mistake({ code: 'unreadable-attachment' });
  return [...texts, ...attached];
}

function textsIn(post: Post | MessageSnapshot): string[] {
  const { content, embeds } = post;
  const embedded = embeds.flatMap(({ title, description, fields }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ]);
  // A mention or a custom emoji is a long number that nobody typed.
  return [content, ...embedded, ...displayedIn(post)].flatMap(
    (text) => text?.replace(/<(?:[@#][!&]?|a?:\w+:)\d+>/g, '') || [],
  );
}

export function read(source: Source, { config }: AnyContext): Promise<Pasted> {
  return Promise.all(
    source.map((piece) => (typeof piece === 'string' ? piece : download(piece, config.DISCORD_API_URL))),
  );
}

/** Homework takes milliseconds, so it is first tried where it will not wait. A large file is not worth reading twice. */
export function triedFirst<Input>(job: Job<Input>, source: Source): Job<Input> {
  const size = total(source.map((piece) => (typeof piece === 'string' ? piece.length : piece.size)));
  return size > LARGEST_FOR_FIRST_TRY ? job : inSmallLane(job);
}

export const joined = (pasted: Pasted) => pasted.map(textOf).join('\n\n');
