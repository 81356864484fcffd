// The two kinds of line that leave a cube's layer: how a picture marks one of each, and its key to them.

import type { Cube } from '@magic-square/core/construct';
import type { Words } from '@magic-square/words';
import { type Box, outline, type Point, rect, type Shape, stroke, text } from '../scene.js';
import type { Theme } from '../theme.js';
import { addition } from './addition.js';

interface CubeLine {
  readonly kind: keyof Words['pictures']['cubeLines'];
  cellIn(n: number, layer: number): number;
  readonly colour: 'accent' | 'warning';
  /** One is filled and one outlined, so they differ without colour too. */
  mark(box: Box, theme: Theme): Shape[];
}

/** They share no cell at any order. */
export const CUBE_LINES: readonly CubeLine[] = [
  {
    kind: 'pillar',
    cellIn: (n) => n * (n - 1),
    colour: 'accent',
    mark: (box, theme) => [rect(box, theme.accentFill), ...outline(box, 1, theme.accent)],
  },
  {
    kind: 'diagonal',
    cellIn: (n, layer) => layer * (n + 1),
    colour: 'warning',
    mark: (box, theme) => [
      rect(box, theme.cell),
      ...outline(box, Math.max(3, box.width >> 4), theme.warning),
    ],
  },
];

const MOST_TERMS = 5;
/** The tallest picture then stays within 4,200 pixels. */
const LARGEST_ADVANCE = 36;

/** Each is 0 or 1. A layer's first row is at the back. */
type Corner = readonly [layer: number, row: number, column: number];

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((i): Corner => [i >> 2, (i >> 1) & 1, i & 1]);

/** A see-through cube with the line in it. */
function sketch(line: CubeLine, [x, y]: Point, size: number, theme: Theme): Shape[] {
  const at = ([layer, row, column]: Corner): Point => [
    x + size * (0.7 * column + 0.3 * (1 - row)),
    y + size * (0.7 * layer + 0.3 * row),
  ];
  const edges = CORNERS.flatMap((from, i) =>
    [1, 2, 4].flatMap((axis) =>
      i & axis ? [] : stroke(at(from), at(CORNERS[i | axis]), size / 50, theme.muted),
    ),
  );
  const end = (layer: number) => at(CORNERS[4 * layer + line.cellIn(2, layer)]);
  return [...edges, stroke(end(0), end(1), size / 10, theme[line.colour])];
}

/** For each line, where it runs in the cube, its mark, its name and its sum. */
export function cubeKey(
  cube: Cube,
  [x, y]: Point,
  width: number,
  theme: Theme,
  words: Words,
): { shapes: Shape[]; height: number } {
  const advance = Math.min(LARGEST_ADVANCE, Math.floor(width / 40));
  const [size, lineHeight] = [5 * advance, Math.round(2.4 * advance)];
  const [left, rowHeight] = [x + size + 2 * advance, size + 2 * advance];
  const shapes = CUBE_LINES.flatMap((line, i) => {
    const top = y + i * rowHeight + advance;
    const terms = cube.layers.map((cells, layer) => cells[line.cellIn(cube.n, layer)]);
    return [
      ...sketch(line, [x, top], size, theme),
      ...line.mark({ x: left, y: top, width: 2 * advance, height: 2 * advance }, theme),
      text(words.pictures.cubeLines[line.kind], [left + 3 * advance, top + advance], {
        advance,
        colour: theme[line.colour],
        bold: true,
      }),
      text(addition(terms, cube.sum, MOST_TERMS), [left, top + advance + lineHeight], {
        advance,
        colour: theme.ink,
      }),
    ];
  });
  return { shapes, height: CUBE_LINES.length * rowHeight };
}
