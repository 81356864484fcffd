import type { Cube } from '@magic-square/core/construct';
import type { Words } from '@magic-square/words';
import type { ThemeName } from '../choices.js';
import { ramp } from '../colour.js';
import { type Box, rect, type Scene, type Shape, text } from '../scene.js';
import { THEMES } from '../theme.js';
import { captionShapes } from './caption.js';
import { advanceFor, CellLayout } from './cell-layout.js';
import { CUBE_LINES, cubeKey } from './cube-lines.js';
import { MARGIN } from './frame.js';

/** Above it, each layer is a heat map. */
export const LARGEST_NUMBERED_CUBE = 16;

const [LABEL_HEIGHT, BANDS] = [36, 128];

/** A heat map's cell may be too small to see, so its mark is larger. */
function markedBox(board: CellLayout, cell: number): Box {
  const side = Math.max(board.cell, 24);
  const [x, y] = board.centreOf(cell).map((middle) => Math.round(middle - side / 2));
  return { x, y, width: side, height: side };
}

/** Its layers from the top, side by side, with a pillar and a space diagonal marked. */
export function drawCube(cube: Cube, words: Words, themeName: ThemeName = 'light'): Scene {
  const { n, sum, layers } = cube;
  const theme = THEMES[themeName];
  const characters = `${n ** 3}`.length;
  const cell =
    n <= LARGEST_NUMBERED_CUBE ? Math.max(13 * characters, Math.floor(240 / n)) : Math.ceil(200 / n);
  const across = Math.ceil(Math.sqrt(n));
  const [slotWidth, slotHeight] = [n * cell + MARGIN, n * cell + LABEL_HEIGHT + MARGIN / 2];
  const colours = ramp(theme.heat, BANDS);

  const shapes = layers.flatMap((layer, i): Shape[] => {
    const [x, y] = [
      MARGIN + (i % across) * slotWidth,
      MARGIN / 2 + LABEL_HEIGHT + Math.floor(i / across) * slotHeight,
    ];
    const board = new CellLayout(n, cell, [x, y]);
    const marks = CUBE_LINES.flatMap(({ cellIn, mark }) => mark(markedBox(board, cellIn(n, i)), theme));
    const inside: Shape[] =
      n <= LARGEST_NUMBERED_CUBE
        ? [
            rect(board.box, theme.cell),
            ...board.rules(theme.rule),
            ...marks,
            ...Array.from(layer, (value, at) =>
              board.label(at, `${value}`, advanceFor(cell, characters), theme.ink),
            ),
          ]
        : [
            {
              kind: 'mosaic',
              x,
              y,
              side: n,
              scale: cell,
              colours,
              indexes: Uint8Array.from(layer, (value) => ((value - 1) * BANDS) / n ** 3),
            },
            ...marks,
          ];
    return [
      ...inside,
      ...board.frame(theme, 2),
      text(words.pictures.layer(i + 1), [x, y - LABEL_HEIGHT / 2], { advance: 12, colour: theme.muted }),
    ];
  });
  const [width, bottom] = [MARGIN + across * slotWidth, MARGIN / 2 + Math.ceil(n / across) * slotHeight];
  const key = cubeKey(cube, [MARGIN, bottom], width - 2 * MARGIN, theme, words);
  const captionTop = bottom + key.height;
  const caption = captionShapes(
    { title: words.pictures.cube(n), detail: words.pictures.sum(`${sum}`) },
    [MARGIN, captionTop],
    width - 2 * MARGIN,
    theme,
  );
  return {
    width,
    height: captionTop + caption.height + MARGIN / 2,
    background: theme.background,
    shapes: [...shapes, ...key.shapes, ...caption.shapes],
  };
}
