import { blobsIn, cornersOf } from '../pixels/blobs.js';
import { heightOf, widthOf } from '../pixels/box.js';
import { blurred, emptyPlane, type Plane } from '../pixels/plane.js';
import { centreOf, distance, type Quad, sizeOf } from '../pixels/quad.js';
import { likeness } from '../statistics.js';

const SMALLEST_SIDE = 11;

/** How much darker than its surroundings a line must be. No one level suits both a faint line and a noisy page. */
const LINE_LEVELS = [0.04, 0.012, 0.15];

/** How much darker each pixel is than those round it, as a share of their brightness. */
function darknessOf(plane: Plane, around: Plane): Plane {
  const darkness = emptyPlane(plane.width, plane.height);
  for (let i = 0; i < plane.values.length; i++)
    darkness.values[i] = (around.values[i] - plane.values[i]) / Math.max(around.values[i], 0.3);
  return darkness;
}

/** Each pixel's claim to be part of a dark line. Blurring along a line closes its gaps, and evens out noise. */
export function linesIn(plane: Plane): Plane {
  const around = blurred(plane, 5);
  const lines = darknessOf(blurred(plane, 5, 0), around);
  const upright = darknessOf(blurred(plane, 0, 5), around).values;
  for (let i = 0; i < upright.length; i++) lines.values[i] = Math.max(lines.values[i], upright[i]);
  return lines;
}

/** How much each pixel differs from the next. On a screen, a tile may have no line round it. */
function edgesIn({ width, height, values }: Plane): Plane {
  const edges = emptyPlane(width, height);
  for (let i = 0; i < values.length - width; i++)
    edges.values[i] = Math.abs(values[i + 1] - values[i]) + Math.abs(values[i + width] - values[i]);
  return edges;
}

/** The four-sided spaces that dark lines or edges enclose, each once. */
export function enclosuresIn(plane: Plane, lines: Plane): Quad[] {
  const sharp = darknessOf(plane, blurred(plane, 7));
  const found: { quad: Quad; x: number; y: number; side: number }[] = [];
  const searches = [
    { walls: edgesIn(plane), levels: [0.02] },
    { walls: sharp, levels: LINE_LEVELS },
    { walls: lines, levels: LINE_LEVELS },
  ];
  for (const { walls, levels } of searches) {
    const open = { ...walls, values: walls.values.map((darkness) => -darkness) };
    for (const level of levels)
      for (const quad of quadsAbove(open, -level)) {
        const { width, height } = sizeOf(quad);
        const [centre, side] = [centreOf(quad), Math.sqrt(width * height)];
        const known = found.find(
          (other) => likeness(side, other.side) > 0.7 && distance(centre, other) < side / 4,
        );
        if (!known) found.push({ quad, side, ...centre });
      }
  }
  return found.map(({ quad }) => quad);
}

function quadsAbove(plane: Plane, level: number): Quad[] {
  return blobsIn(plane, level, SMALLEST_SIDE ** 2 / 2, 'sides').flatMap((blob) => {
    if (widthOf(blob) > 0.6 * plane.width || heightOf(blob) > 0.6 * plane.height) return [];
    const quad = cornersOf(blob, plane);
    const [a, b, c, d] = quad;
    const { width, height } = sizeOf(quad);
    const filled = blob.pixels.length / (width * height);
    const isRectangle =
      likeness(distance(a, b), distance(d, c)) > 0.8 &&
      likeness(distance(a, d), distance(b, c)) > 0.8 &&
      likeness(distance(a, c), distance(b, d)) > 0.72;
    const isCell = Math.min(width, height) >= SMALLEST_SIDE && likeness(width, height) > 0.1;
    // What is written in a cell takes some of its area, and round corners add some.
    return isRectangle && isCell && filled > 0.45 && filled < 1.7 ? [quad] : [];
  });
}
