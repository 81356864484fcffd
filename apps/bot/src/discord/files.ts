import { gzipSync } from 'node:zlib';
import type { Scene } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Drawing } from './message.js';
import { clip, type Upload } from './message.js';

export interface Attached {
  readonly files: readonly Upload[];
  /** Why a file was compressed or left out. */
  readonly notes: readonly string[];
}

/** Makes a file. One that knows it would pass `mostBytes` need only say by how much. */
export type Offered = (
  mostBytes: number,
) => Upload | Drawing | { readonly name: string; readonly leastBytes: number };

export type Paint = (scene: Scene) => Uint8Array | Promise<Uint8Array>;

const MAX_REQUEST_MIB = 25;
/** Less room for the message itself. */
const MAX_TOTAL_BYTES = MAX_REQUEST_MIB * 2 ** 20 - 65_536;
/** Numbers in text shrink to about a third, so past this there is no point in trying. */
const BEST_COMPRESSION = 5;

/** The most text that could fit once it is compressed. */
export const mostTextBytes = (limit: number) => Math.min(limit, MAX_TOTAL_BYTES) * BEST_COMPRESSION;

export function sizeText(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** The files that may be sent, with text compressed where that makes it fit, and a note for what was not. */
export async function fitFiles(
  offered: readonly Offered[],
  limit: number,
  { paint, outOfTime }: { paint: Paint; outOfTime(): boolean },
  words: Words,
): Promise<Attached> {
  const { uploads } = words.bot;

  const files: Upload[] = [];
  const compressed: string[] = [];
  const dropped: string[] = [];
  let room = MAX_TOTAL_BYTES;
  let unmade = 0;
  for (const [i, make] of offered.entries()) {
    if (i > 0 && outOfTime()) {
      unmade = offered.length - i;
      break;
    }
    const allowed = Math.min(limit, room);
    const made = make(mostTextBytes(allowed));
    if ('leastBytes' in made) {
      dropped.push(uploads.sized(made.name, sizeText(made.leastBytes)));
      continue;
    }
    const original =
      'scene' in made
        ? { name: made.name, description: made.description, data: await paint(made.scene) }
        : made;
    const { name, data } = original;
    const mayShrink =
      data.length > allowed && data.length < mostTextBytes(allowed) && !/\.(png|gif|pdf)$/.test(name);
    const file = mayShrink ? { name: `${name}.gz`, data: gzipSync(data, { level: 4 }) } : original;
    if (file.data.length > allowed) {
      dropped.push(uploads.sized(name, sizeText(data.length)));
      continue;
    }
    if (mayShrink) compressed.push(name);
    files.push(file);
    room -= file.data.length;
  }
  const limits = {
    perFile: sizeText(limit),
    perMessage: room < limit ? `${MAX_REQUEST_MIB} MiB` : undefined,
  };
  const notes = [
    ...(compressed.length > 0 ? [uploads.compressed(uploads.listed(compressed), limits)] : []),
    ...(unmade > 0 ? [uploads.outOfTime(unmade)] : []),
    ...(dropped.length > 0 ? [uploads.tooLarge(clip(uploads.listed(dropped), 120), limits)] : []),
  ];
  return { files, notes };
}
