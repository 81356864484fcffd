/** One number for each pixel, row by row. In a picture, 0 is black and 1 is white. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

export const emptyPlane = (width: number, height: number): Plane => ({
  width,
  height,
  values: new Float32Array(width * height),
});

export function inverted({ width, height, values }: Plane): Plane {
  const result = emptyPlane(width, height);
  for (let i = 0; i < values.length; i++) result.values[i] = 1 - values[i];
  return result;
}

/** The mean of the pixels within `across` columns and `down` rows. */
export function blurred(plane: Plane, across: number, down = across): Plane {
  const { width, height } = plane;
  const wide = across ? runningMean(plane, across, width, 1, height, width) : plane;
  return down ? runningMean(wide, down, height, width, width, 1) : wide;
}

function runningMean(
  plane: Plane,
  radius: number,
  length: number,
  step: number,
  lines: number,
  lineStep: number,
) {
  const result = emptyPlane(plane.width, plane.height);
  const [from, to] = [plane.values, result.values];
  const weight = 1 / (2 * radius + 1);
  for (let line = 0; line < lines; line++) {
    const start = line * lineStep;
    let total = 0;
    for (let i = -radius; i <= radius; i++)
      total += from[start + Math.min(length - 1, Math.max(0, i)) * step];
    for (let i = 0; i < length; i++) {
      to[start + i * step] = total * weight;
      total += from[start + Math.min(length - 1, i + radius + 1) * step];
      total -= from[start + Math.max(0, i - radius) * step];
    }
  }
  return result;
}

/** The greatest value within `radius` rows and columns. The reach triples at each pass. */
export function dilated({ width, height, values }: Plane, radius: number): Plane {
  const [result, spare] = [values.slice(), new Float32Array(values.length)];
  for (let reach = 0; reach < radius; ) {
    const jump = Math.min(2 * reach + 1, radius - reach);
    for (let row = 0; row < values.length; row += width)
      for (let x = 0; x < width; x++) {
        const before = result[row + (x > jump ? x - jump : 0)];
        const after = result[row + (x + jump < width ? x + jump : width - 1)];
        spare[row + x] = Math.max(before, result[row + x], after);
      }
    for (let y = 0; y < height; y++) {
      const above = Math.max(0, y - jump) * width;
      const below = Math.min(height - 1, y + jump) * width;
      for (let x = 0, i = y * width; x < width; x++, i++)
        result[i] = Math.max(spare[above + x], spare[i], spare[below + x]);
    }
    reach += jump;
  }
  return { width, height, values: result };
}

/**
 * How much darker each pixel is than the paper round it, from 0 to 1. The paper is what remains when every stroke
 * thinner than twice the radius is painted over, so a shadow's edge is no ink.
 */
export function inkOn(plane: Plane, radius: number): Plane {
  const ink = dilated(inverted(dilated(plane, radius)), radius);
  for (let i = 0; i < ink.values.length; i++) {
    const paper = 1 - ink.values[i];
    ink.values[i] = (paper - plane.values[i]) / Math.max(paper, 0.25);
  }
  return ink;
}

/** Ink is the rarer shade, so it lies far to one side of the local mean. */
export function hasLightInk(plane: Plane, radius: number): boolean {
  const around = blurred(plane, radius).values;
  let skew = 0;
  for (let i = 0; i < around.length; i++) {
    const offset = plane.values[i] - around[i];
    skew += offset * offset * offset;
  }
  return skew > 0;
}
