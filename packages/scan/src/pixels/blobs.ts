import type { Box } from './box.js';
import type { Plane } from './plane.js';
import type { Quad } from './quad.js';

/** Pixels that touch each other. */
export interface Blob extends Box {
  /** Their places in the plane. */
  readonly pixels: Int32Array;
}

/** The blobs of the pixels that are above a level, if they have at least so many. A thin stroke may touch only at corners. */
export function blobsIn(
  { width, height, values }: Plane,
  level: number,
  fewestPixels: number,
  touch: 'sides' | 'corners',
): Blob[] {
  const blobs: Blob[] = [];
  const isWaiting = new Uint8Array(values.length);
  for (let i = 0; i < values.length; i++) isWaiting[i] = values[i] > level ? 1 : 0;
  const queue = new Int32Array(values.length);
  let end = 0;
  const visit = (pixel: number) => {
    if (!isWaiting[pixel]) return;
    isWaiting[pixel] = 0;
    queue[end++] = pixel;
  };
  for (let seed = isWaiting.indexOf(1); seed >= 0; seed = isWaiting.indexOf(1, seed)) {
    const start = end;
    let [left, right, bottom] = [width, 0, 0];
    visit(seed);
    for (let next = start; next < end; next++) {
      const pixel = queue[next];
      const y = Math.floor(pixel / width);
      const x = pixel - y * width;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y >= bottom) bottom = y + 1;
      if (x > 0) visit(pixel - 1);
      if (x < width - 1) visit(pixel + 1);
      if (y > 0) visit(pixel - width);
      if (y < height - 1) visit(pixel + width);
      if (touch === 'sides' || x === 0 || x === width - 1 || y === 0 || y === height - 1) continue;
      visit(pixel - width - 1);
      visit(pixel - width + 1);
      visit(pixel + width - 1);
      visit(pixel + width + 1);
    }
    if (end - start >= fewestPixels)
      blobs.push({ left, top: Math.floor(seed / width), right, bottom, pixels: queue.subarray(start, end) });
  }
  return blobs;
}

/** The points of a blob that reach furthest along the four diagonals. */
export function cornersOf({ pixels }: Blob, { width }: Plane): Quad {
  const corners = [pixels[0], pixels[0], pixels[0], pixels[0]];
  const reach = [-Infinity, -Infinity, -Infinity, -Infinity];
  const offer = (corner: number, value: number, pixel: number) => {
    if (value <= reach[corner]) return;
    reach[corner] = value;
    corners[corner] = pixel;
  };
  for (const pixel of pixels) {
    const y = Math.floor(pixel / width);
    const x = pixel - y * width;
    offer(0, -x - y, pixel);
    offer(1, x - y, pixel);
    offer(2, x + y, pixel);
    offer(3, y - x, pixel);
  }
  return corners.map((pixel, corner) => ({
    x: (pixel % width) + (corner === 1 || corner === 2 ? 1 : 0),
    y: Math.floor(pixel / width) + (corner >= 2 ? 1 : 0),
  }));
}
