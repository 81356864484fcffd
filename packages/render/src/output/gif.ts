import { GifWriter } from 'omggif';
import type { Box, Scene } from '../scene.js';
import { MOST_COLOURS, Palette } from './palette.js';
import { type Raster, rasterise } from './raster.js';

export interface Frame {
  readonly scene: Scene;
  readonly milliseconds: number;
}

const UNCHANGED = MOST_COLOURS;
const KEEP_PREVIOUS_FRAME = 1;

/**
 * A looping GIF of scenes of one size. Each frame stores only what changed, which the canvas's own encoder
 * cannot do, and which keeps a long animation small.
 */
export function toGif(frames: readonly Frame[]): Uint8Array {
  const { width, height } = frames[0].scene;
  // Only the pages that get written take memory.
  const output = Buffer.allocUnsafeSlow(2 * width * height + frames.length * 50_000);
  const writer = new GifWriter(output, width, height, { loop: 0 });
  const palette = new Palette();
  let previous: Uint8Array = new Uint8Array(width * height).fill(UNCHANGED);
  for (const { scene, milliseconds } of frames) {
    const raster = rasterise(scene, palette);
    const box = changedBox(raster, previous);
    const colours = Array.from({ length: 256 }, (_, i) => palette.colours[i] ?? 0);
    // The writer only indexes its pixels, though its types ask for an array.
    const pixels = changedPixels(raster, previous, box) as unknown as number[];
    writer.addFrame(box.x, box.y, box.width, box.height, pixels, {
      palette: colours,
      transparent: UNCHANGED,
      disposal: KEEP_PREVIOUS_FRAME,
      delay: Math.round(milliseconds / 10),
    });
    previous = raster.pixels;
  }
  const length = writer.end();
  if (length > output.length) throw new Error('The animation outgrew its buffer');
  return Uint8Array.from(output.subarray(0, length));
}

function changedBox({ width, height, pixels }: Raster, previous: Uint8Array): Box {
  const rowOf = (image: Uint8Array, y: number) => image.subarray(y * width, (y + 1) * width);
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const [now, before] = [rowOf(pixels, y), rowOf(previous, y)];
    if (Buffer.compare(now, before) === 0) continue;
    for (let x = 0; x < left; x++) if (now[x] !== before[x]) left = x;
    for (let x = width - 1; x > right; x--) if (now[x] !== before[x]) right = x;
    top = Math.min(top, y);
    bottom = y;
  }
  if (top > bottom) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function changedPixels({ width, pixels }: Raster, previous: Uint8Array, box: Box): Uint8Array {
  const result = new Uint8Array(box.width * box.height);
  for (let y = 0, to = 0; y < box.height; y++) {
    for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++) {
      result[to++] = pixels[at] === previous[at] ? UNCHANGED : pixels[at];
    }
  }
  return result;
}
