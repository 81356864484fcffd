import { mean } from '../statistics.js';
import type { Box } from './box.js';
import { emptyPlane, type Plane } from './plane.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle as a camera saw it. Its corners go clockwise from the top left of what is written in it. */
export type Quad = readonly Point[];

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const quadOf = ({ left, top, right, bottom }: Box): Quad => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const centreOf = (points: readonly Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

export const sizeOf = ([a, b, c, d]: Quad) => ({
  width: (distance(a, b) + distance(d, c)) / 2,
  height: (distance(a, d) + distance(b, c)) / 2,
});

/** The same shape, for writing that is turned a quarter clockwise. */
export const turnedQuad = ([a, b, c, d]: Quad): Quad => [b, c, d, a];

export const contains = (quad: Quad, { x, y }: Point) =>
  quad.every((from, i) => {
    const to = quad[(i + 1) % 4];
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });

/** The point so far across and down, where 0 and 1 are the edges. It may lie outside. */
export function pointIn([a, b, c, d]: Quad, across: number, down: number): Point {
  const along = (key: keyof Point) =>
    (a[key] + (b[key] - a[key]) * across) * (1 - down) + (d[key] + (c[key] - d[key]) * across) * down;
  return { x: along('x'), y: along('y') };
}

/** Where a box lies in the picture, if it was measured on a copy of the quad of this size. */
export const partOf = (quad: Quad, box: Box, { width, height } = { width: 1, height: 1 }): Quad =>
  quadOf(box).map(({ x, y }) => pointIn(quad, x / width, y / height));

export const wholeOf = ({ width, height }: Plane) =>
  quadOf({ left: 0, top: 0, right: width, bottom: height });

/** An upright copy of a quad. Where it shrinks, each pixel is the mean of several samples. */
export function straightened(plane: Plane, quad: Quad, width: number, height: number): Plane {
  const result = emptyPlane(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const samples = Math.min(4, Math.max(1, Math.round(sizeOf(quad).height / height)));
  const [across, down] = [result.width * samples, result.height * samples];
  const weight = 1 / samples ** 2;
  for (let y = 0; y < down; y++) {
    const [start, end] = [0, 1].map((side) => pointIn(quad, side, (y + 0.5) / down));
    const [stepX, stepY] = [(end.x - start.x) / across, (end.y - start.y) / across];
    const row = Math.floor(y / samples) * result.width;
    for (let x = 0; x < across; x++)
      result.values[row + Math.floor(x / samples)] +=
        weight * valueAt(plane, start.x + stepX * (x + 0.5), start.y + stepY * (x + 0.5));
  }
  return result;
}

/** Between pixels it interpolates, and outside the plane it repeats the edge. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const column = Math.max(0, Math.min(width - 1, x - 0.5));
  const row = Math.max(0, Math.min(height - 1, y - 0.5));
  const left = Math.floor(column);
  const top = Math.floor(row);
  const at = top * width + left;
  const right = left < width - 1 ? 1 : 0;
  const below = top < height - 1 ? at + width : at;
  const upper = values[at] + (values[at + right] - values[at]) * (column - left);
  const lower = values[below] + (values[below + right] - values[below]) * (column - left);
  return upper + (lower - upper) * (row - top);
}
