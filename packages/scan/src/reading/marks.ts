// What is written in a cell, apart from its paper and its lines.
import { type Blob, blobsIn } from '../pixels/blobs.js';
import { heightOf, overlapX, overlapY, widthOf } from '../pixels/box.js';
import { inkOn, inverted, type Plane } from '../pixels/plane.js';
import { partOf, type Quad, sizeOf, straightened } from '../pixels/quad.js';
import { greatestBy } from '../statistics.js';

export interface Marks {
  readonly ink: Plane;
  readonly blobs: readonly Blob[];
  /** The ink's darkest value among the blobs. */
  readonly strength: number;
  /** Of the tallest blob, in the picture's pixels. */
  readonly height: number;
  /** Whether the writing runs into an edge of the cell, so that some may be lost. */
  readonly isCut: boolean;
}

const CELL_HEIGHT = 72;
const RIM = 8;
/** More are a texture. */
const MOST_BLOBS = 30;

export function marksIn(page: Plane, cell: Quad): Marks {
  const marks = marksWithin(page, cell);
  if (!marks.isCut) return marks;
  // A tile is found a little smaller than it is.
  const { width, height } = sizeOf(cell);
  const more = (0.1 * height) / width;
  const wider = marksWithin(page, partOf(cell, { left: -more, top: 0, right: 1 + more, bottom: 1 }));
  return wider.isCut || wider.height > 1.1 * marks.height ? marks : wider;
}

function marksWithin(page: Plane, cell: Quad): Marks {
  const size = sizeOf(cell);
  const scale = CELL_HEIGHT / size.height;
  const patch = straightened(page, cell, Math.min(size.width * scale, 10 * CELL_HEIGHT), CELL_HEIGHT);
  const ink = withoutGrain(inkOn(isLightOnDark(patch) ? inverted(patch) : patch, 16));
  const level = 0.37 * darkestWithinRim(ink);
  eraseLines(ink, level);
  const all = blobsIn(ink, Math.max(level, 0.02), 4, 'corners');
  // A digit may stand at the very edge. What is left of a line there is fainter, or not its height.
  const isBold = (blob: Blob) => darkestOf(blob, ink) > 2.15 * level;
  const inner = all.filter((blob) => !isInRim(blob, ink) || (isBold(blob) && standsFree(blob, ink)));
  const candidates = all.filter(
    (blob) => inner.includes(blob) || (isBold(blob) && inner.some((other) => isLevelWith(blob, other))),
  );
  // A hairline, such as a minus sign, comes out paler than a digit.
  const isInk = (blob: Blob) => darkestOf(blob, ink) > 1.25 * level || widthOf(blob) > 3 * heightOf(blob);
  const near = candidates.length > 0 ? nearLargest(candidates).filter(isInk) : [];
  const blobs = near.length > MOST_BLOBS ? [] : near;
  return {
    ink,
    blobs,
    strength: Math.max(0, ...blobs.map((blob) => darkestOf(blob, ink))),
    height: Math.max(0, ...blobs.map(heightOf)) / scale,
    isCut: blobs.some(
      ({ left, top, right, bottom }) =>
        Math.min(left, ink.width - right) <= 1 || top === 0 || bottom === ink.height,
    ),
  };
}

const darkestOf = ({ pixels }: Blob, { values }: Plane) =>
  pixels.reduce((most, i) => Math.max(most, values[i]), 0);

/** On grainy paper, every pixel is a little darker than the lightest near it. */
function withoutGrain(ink: Plane): Plane {
  const sample = ink.values.filter((_, i) => i % 13 === 0).sort();
  const grain = sample[Math.floor(0.4 * sample.length)];
  return { ...ink, values: ink.values.map((value) => Math.max(0, value - grain)) };
}

/** Decided for each cell, since a table may highlight some. Most of a cell is paper. */
function isLightOnDark({ width, height, values }: Plane): boolean {
  const inner = [];
  for (let y = RIM; y < height - RIM; y += 2)
    for (let x = RIM; x < width - RIM; x += 2) inner.push(values[y * width + x]);
  const shades = Float32Array.from(inner).sort();
  const [darkest, paper, lightest] = [0.005, 0.5, 0.995].map(
    (share) => shades[Math.floor(share * shades.length)],
  );
  return lightest - paper > 1.3 * (paper - darkest);
}

function darkestWithinRim({ width, height, values }: Plane): number {
  let darkest = 0;
  for (let y = RIM; y < height - RIM; y++)
    for (let x = RIM; x < width - RIM; x++) darkest = Math.max(darkest, values[y * width + x]);
  return darkest;
}

/** Clears the rows and columns near the edge that are inked from end to end, which frees a digit that touches one. */
function eraseLines({ width, height, values }: Plane, level: number): void {
  const lines: number[][] = [];
  for (let i = 0; i < Math.min(RIM, width); i++) {
    for (const y of [i, height - 1 - i]) lines.push(Array.from({ length: width }, (_, x) => y * width + x));
    for (const x of [i, width - 1 - i]) lines.push(Array.from({ length: height }, (_, y) => y * width + x));
  }
  const inked = lines.filter((line) => line.filter((i) => values[i] > level).length > 0.85 * line.length);
  for (const i of inked.flat()) values[i] = 0;
}

const isLevelWith = (blob: Blob, other: Blob) =>
  Math.abs(blob.top - other.top) + Math.abs(blob.bottom - other.bottom) < 0.15 * heightOf(other) &&
  overlapX(blob, other) > -0.5 * heightOf(other);

const standsFree = ({ left, top, right, bottom }: Blob, { width, height }: Plane) =>
  left > 0 && right < width && top > RIM && bottom < height - RIM;

function isInRim(blob: Blob, { width, height }: Plane): boolean {
  const { left, top, right, bottom, pixels } = blob;
  const depthOf = (pixel: number) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y);
  };
  const clearance = Math.min(left, top, width - right, height - bottom);
  if (clearance > RIM / 2) return false;
  const runsAcross = heightOf(blob) > 0.94 * height && widthOf(blob) < 0.25 * height;
  // A line that slants reaches further in.
  const rim = heightOf(blob) > 0.85 * height ? 1.5 * RIM : RIM;
  return runsAcross || pixels.filter((pixel) => depthOf(pixel) < rim).length > 0.8 * pixels.length;
}

/** Leaves out specks, and whatever stands apart from the writing. */
function nearLargest(blobs: readonly Blob[]): Blob[] {
  const largest = greatestBy(blobs, ({ pixels }) => pixels.length);
  const size = Math.max(heightOf(largest), widthOf(largest) / 2);
  const kept = new Set([largest]);
  for (const member of kept)
    for (const blob of blobs) {
      const isNear = overlapX(blob, member) > -1.1 * size && overlapY(blob, member) > -0.8 * size;
      const isLarge = blob.pixels.length > 0.25 * largest.pixels.length;
      if (isLarge || (isNear && blob.pixels.length > 0.006 * size ** 2)) kept.add(blob);
    }
  return [...kept];
}
