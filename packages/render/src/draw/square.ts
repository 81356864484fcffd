import {
  type Built,
  cellsOf,
  cellText,
  type Figure,
  integerGrid,
  isGrid,
  type Line,
  linesOf,
  range,
  sumTexts,
  type Table,
  widestCell,
} from '@magic-square/core/internal';
import type { Style, ThemeName } from '../choices.js';
import { inkOn, mix } from '../colour.js';
import { type Colour, outline, rect, type Scene, type Shape, stroke } from '../scene.js';
import { THEMES, type Theme } from '../theme.js';
import { advanceFor, Board, TEXT_SHARE } from './board.js';
import { type Caption, captionAdvance, captionShapes } from './caption.js';
import { type Heat, heatOf, legend } from './heat.js';
import { SumMargins } from './sums.js';

export interface PictureOptions {
  readonly caption: Caption;
  readonly theme?: ThemeName | undefined;
  readonly sums?: boolean | undefined;
  readonly path?: boolean;
  readonly heat?: boolean;
  /** Counted row by row from 0. */
  readonly cells?: readonly number[];
  readonly lines?: readonly Line[];
  readonly failingLines?: readonly Line[];
}

const LARGEST_NUMBERED_ORDER = 99;
/** With margins, legend and caption this stays within 4,200 pixels. */
const LARGEST_BOARD = 3870;
const SMALLEST_ADVANCE = 7;
const MARGIN = 32;

function cellSizeFor(n: number, characters: number): number {
  const comfortable = Math.max(Math.min(140, 770 / n), 420 / n, (characters * 11) / TEXT_SHARE);
  // A board of few, long numbers also needs room for their sums beside it.
  return Math.floor(Math.min(comfortable, LARGEST_BOARD / n, (LARGEST_BOARD + 100) / (n + 2)));
}

/** Whether a picture of this square shows its numbers. Otherwise it is a heat map. */
export function showsDigits(table: Table): boolean {
  if (table.n > LARGEST_NUMBERED_ORDER) return false;
  const characters = widestCell(table);
  return advanceFor(cellSizeFor(table.n, characters), characters) >= SMALLEST_ADVANCE;
}

/** A constructed square, captioned with its order, method and sum. */
export function drawBuilt(
  { square, method, sum }: Built,
  style: Style,
  options: Pick<PictureOptions, 'theme' | 'sums'>,
): Scene {
  const { n } = square;
  return drawSquare(square, {
    theme: options.theme,
    caption: { title: `${n} × ${n} ${method}`, detail: `sum ${sum}` },
    sums: options.sums || style === 'sums',
    path: style === 'path',
    heat: style === 'heat',
    lines: style === 'diagonals' ? linesOf(n).slice(-2) : [],
  });
}

export function drawSquare(table: Table, options: PictureOptions): Scene {
  const theme = THEMES[options.theme ?? 'light'];
  if (!showsDigits(table)) return drawHeatMap(table, options, theme);
  const labels = range(table.n ** 2).map((cell) => cellText(table, cell));
  return drawLabels(labels, options, theme, {
    sums: options.sums ? sumTexts(table) : undefined,
    // Few enough bands that the digits' soft edges on each still fit in the palette.
    heat: options.heat ? heatOf(table, theme, 24) : undefined,
    path: options.path ? cellsInOrder(table) : [],
  });
}

/** A quiz question or its answer. */
export function drawFigure({ cells, marked, sums }: Figure, caption: Caption): Scene {
  const totals = sums ? sumTexts(integerGrid(Math.sqrt(cells.length), cells.map(Number))) : undefined;
  return drawLabels(cells, { caption, cells: marked }, THEMES.light, {
    sums: totals,
    heat: undefined,
    path: [],
  });
}

interface Layers {
  readonly sums: readonly string[] | undefined;
  readonly heat: Heat | undefined;
  readonly path: readonly number[];
}

function drawLabels(
  labels: readonly string[],
  options: PictureOptions,
  theme: Theme,
  { sums, heat, path }: Layers,
): Scene {
  const n = Math.sqrt(labels.length);
  const { cells = [], lines = [], failingLines = [] } = options;
  const characters = labels.reduce((most, label) => Math.max(most, label.length), 1);
  const cell = cellSizeFor(n, characters);
  const advance = advanceFor(cell, characters);
  const margins = sums && new SumMargins(sums, cell, advance);
  const board = new Board(n, cell, [MARGIN, MARGIN + (margins?.top ?? 0)]);

  const highlighted = new Set([
    ...cells,
    ...lines.flatMap((line) => cellsOf(n, line)),
    ...path.slice(0, 1),
    ...path.slice(-1),
  ]);
  const colourAt = (at: number) => heat?.colours[heat.indexAt(at)];
  const inkAt = (at: number, label: string): Colour => {
    const under = colourAt(at);
    if (under !== undefined) return inkOn(under);
    return /^[A-Z?]$/.test(label) ? theme.warning : theme.ink;
  };
  const failing = linesOf(n).flatMap((line, i) =>
    failingLines.some((each) => sameLine(each, line)) ? [i] : [],
  );
  const shapes = [
    rect(board.box, theme.cell),
    ...board.fill(
      failingLines.flatMap((line) => cellsOf(n, line)),
      theme.warningFill,
    ),
    ...board.fill(highlighted, theme.accentFill),
    ...(heat
      ? labels.flatMap((_, at) => board.fill([at], colourAt(at) ?? theme.cell))
      : board.rules(theme.rule)),
    ...cells.flatMap((at) => outline(board.boxOf(at), Math.ceil(cell / 40), theme.accent)),
    ...pathShapes(board, path, theme),
    ...labels.flatMap((label, at) =>
      label === '_' ? [] : [board.label(at, label, advance, inkAt(at, label), highlighted.has(at))],
    ),
    ...(margins?.shapes(board, theme, new Set(failing)) ?? []),
  ];
  return framed(board, shapes, options.caption, theme, heat, margins);
}

const sameLine = (a: Line, b: Line) => a.kind === b.kind && a.index === b.index;

function cellsInOrder(table: Table): number[] {
  const valueAt = (cell: number) => (isGrid(table) ? (table.cells[cell] ?? 0n) : table.cells[cell]);
  return range(table.n ** 2).sort((a, b) => (valueAt(a) < valueAt(b) ? -1 : 1));
}

/** Long jumps are drawn faintly and first, so that the short steps stay readable. */
function pathShapes(board: Board, path: readonly number[], theme: Theme): Shape[] {
  const legs = path.slice(1).map((to, i) => [board.centreOf(path[i]), board.centreOf(to)] as const);
  const isShort = ([[x0, y0], [x1, y1]]: (typeof legs)[number]) =>
    Math.hypot(x1 - x0, y1 - y0) < 2.5 * board.cell;
  const draw = (short: boolean, width: number, strength: number) =>
    legs
      .filter((leg) => isShort(leg) === short)
      .map((leg) => stroke(...leg, width, mix(theme.cell, theme.accent, strength)));
  return [...draw(false, Math.ceil(board.cell / 60), 0.2), ...draw(true, Math.ceil(board.cell / 24), 0.42)];
}

function drawHeatMap(
  table: Table,
  { caption, failingLines = [], lines = [] }: PictureOptions,
  theme: Theme,
): Scene {
  const { n } = table;
  const heat = heatOf(table, theme, 128);
  // Above the largest board, every second row and column stands for its neighbour.
  const stride = Math.ceil(n / LARGEST_BOARD);
  const side = Math.ceil(n / stride);
  const indexes = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++)
      indexes[row * side + column] = heat.indexAt((row * n + column) * stride);
  }
  const board = new Board(side, Math.ceil(900 / side), [MARGIN, MARGIN]);
  const marks = (stride === 1 ? [...lines, ...failingLines] : [])
    .slice(0, 50)
    .flatMap(({ first, stride: step }) => {
      const ends = [board.centreOf(first), board.centreOf(first + (n - 1) * step)] as const;
      return [stroke(...ends, 7, theme.background), stroke(...ends, 3, theme.warning)];
    });
  const mosaic = {
    kind: 'mosaic',
    x: MARGIN,
    y: MARGIN,
    side,
    scale: board.cell,
    indexes,
    colours: heat.colours,
  } as const;
  return framed(board, [mosaic, ...marks], caption, theme, heat, undefined);
}

/** Adds the frame, the legend and the caption, and sizes the picture round them. */
function framed(
  board: Board,
  shapes: Shape[],
  caption: Caption,
  theme: Theme,
  heat: Heat | undefined,
  margins: SumMargins | undefined,
): Scene {
  const { x, y, width } = board.box;
  const unit = captionAdvance(width);
  const legendBox = {
    x,
    y: y + width + (margins?.bottom ?? 0) + unit,
    width,
    height: heat ? Math.round(3.5 * unit) : 0,
  };
  const captionTop = legendBox.y + legendBox.height;
  const { shapes: words, height } = captionShapes(caption, [x, captionTop], width, theme);
  return {
    width: x + width + (margins ? margins.right + MARGIN / 2 : MARGIN),
    height: captionTop + height + MARGIN / 2,
    background: theme.background,
    shapes: [...shapes, ...board.frame(theme), ...(heat ? legend(heat, legendBox, theme) : []), ...words],
  };
}
