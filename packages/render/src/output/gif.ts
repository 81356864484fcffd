import { createRequire } from 'node:module';
import { channels } from '../colour.js';
import type { Scene } from '../scene.js';
import { MOST_COLOURS, Palette } from './palette.js';
import { rasterise } from './raster.js';

export interface Frame {
  readonly scene: Scene;
  readonly milliseconds: number;
}

interface Encoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
}

// gifenc ships no types, and Node and bundlers disagree on what importing it gives.
const { GIFEncoder }: { GIFEncoder(): Encoder } = createRequire(import.meta.url)('gifenc');

const UNCHANGED = MOST_COLOURS;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * A looping GIF of scenes of one size. Each frame stores only what changed, which the canvas's own encoder
 * cannot do, and which keeps a long animation small.
 */
export function toGif(frames: readonly Frame[]): Uint8Array {
  const { width, height } = frames[0].scene;
  const encoder = GIFEncoder();
  const palette = new Palette();
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const pixels = new Uint8Array(width * height);
  const changes = new Uint8Array(width * height);
  for (const { scene, milliseconds } of frames) {
    rasterise(scene, pixels, palette);
    findChanges(width, pixels, shown, changes);
    encoder.writeFrame(changes, width, height, {
      palette: Array.from({ length: 256 }, (_, i) => channels(palette.colours[i] ?? 0)),
      delay: milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
  }
  encoder.finish();
  return encoder.bytes();
}

/** Fills `changes` with the pixels that differ from what is `shown`, and brings `shown` up to date. */
function findChanges(width: number, pixels: Uint8Array, shown: Uint8Array, changes: Uint8Array): void {
  changes.fill(UNCHANGED);
  for (let start = 0; start < pixels.length; start += width) {
    const end = start + width;
    if (Buffer.compare(pixels.subarray(start, end), shown.subarray(start, end)) === 0) continue;
    for (let at = start; at < end; at++) {
      if (pixels[at] !== shown[at]) changes[at] = pixels[at];
    }
  }
  shown.set(pixels);
}
