import { setImmediate } from 'node:timers/promises';
import { Mistake } from '@magic-square/core/errors';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { headerOf } from '../formats.js';
import { emptyPlane, type Plane } from './plane.js';

const MOST_MEGAPIXELS = 50;

/** A picture is scaled to lie between these, so that a line is a few pixels thick in all of them. */
const WORKING_PIXELS = { fewest: 300_000, most: 3_200_000 };

/** The picture in grey, at a size to work on. */
export async function decode(bytes: Uint8Array): Promise<Plane> {
  const header = headerOf(bytes);
  if (header?.type === 'heic' || header?.type === 'avif')
    throw new Mistake({ code: 'picture-format', format: header.type.toUpperCase() });
  if (header && header.width * header.height > MOST_MEGAPIXELS * 1e6)
    throw new Mistake({ code: 'picture-too-large', megapixels: MOST_MEGAPIXELS });
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const image = header && IS_WHOLE[header.type](file) && (await loadImage(file).catch(() => undefined));
  if (!image) throw new Mistake({ code: 'picture-damaged' });

  const pixels = image.width * image.height;
  const scale = Math.sqrt(Math.min(WORKING_PIXELS.most, Math.max(WORKING_PIXELS.fewest, pixels)) / pixels);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  if (Math.min(image.width, image.height, width, height) < 24)
    throw new Mistake({ code: 'no-square-in-picture' });
  const context = createCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = scale > 1 ? 'high' : 'low';
  context.drawImage(image, 0, 0, width, height);
  const grey = greyOf(context.getImageData(0, 0, width, height).data, emptyPlane(width, height));
  // Native memory is freed only between turns of the event loop, and the rest of a reading takes one turn.
  await setImmediate();
  return grey;
}

const [START_OF_SCAN, END_OF_IMAGE] = ['ffda', 'ffd9'].map((marker) => Buffer.from(marker, 'hex'));

/** The decoder shows what it has of a file that was cut short, and half a square may look like a smaller one. */
const IS_WHOLE: Record<string, (file: Buffer) => boolean> = {
  png: (file) => file.includes('IEND'),
  gif: (file) => file.subarray(-64).includes('\0;'),
  webp: (file) => file.length >= file.readUInt32LE(4) + 8,
  jpeg(file) {
    // A thumbnail has markers of its own, so the segments before the picture are stepped over.
    let at = 2;
    while (at + 4 <= file.length && file[at] === 0xff && !file.subarray(at, at + 2).equals(START_OF_SCAN))
      at += 2 + file.readUInt16BE(at + 2);
    return file.includes(END_OF_IMAGE, at);
  },
};

function greyOf(rgba: Uint8ClampedArray, plane: Plane): Plane {
  const { values } = plane;
  let [light, opacity] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const alpha = rgba[4 * i + 3] / 255;
    values[i] = (alpha * (0.3 * rgba[4 * i] + 0.55 * rgba[4 * i + 1] + 0.15 * rgba[4 * i + 2])) / 255;
    light += values[i];
    opacity += alpha;
  }
  // What is transparent becomes white paper, unless little is drawn on it and that is light.
  const isLightInk = opacity < 0.3 * values.length && light > 0.6 * opacity;
  if (!isLightInk) for (let i = 0; i < values.length; i++) values[i] += 1 - rgba[4 * i + 3] / 255;
  return plane;
}
