import { examine } from '@magic-square/core/check';
import type { BuiltSquare } from '@magic-square/core/construct';
import { methodNamed } from '@magic-square/core/construct';
import type { Table } from '@magic-square/core/grid';
import { asGrid, cellText, integerGrid, isFull, sumTexts, widestCell } from '@magic-square/core/grid';
import type { Line } from '@magic-square/core/lines';
import { byKind, cellsOf, linesOf } from '@magic-square/core/lines';
import type { Figure } from '@magic-square/core/play';
import { questionAbout } from '@magic-square/core/question';
import { range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import type { Style, ThemeName } from '../choices.js';
import { inkOn } from '../colour.js';
import { type Colour, outline, rect, type Scene, widened } from '../scene.js';
import { THEMES, type Theme } from '../theme.js';
import { arrowShapes, OVERHANG } from './arrow.js';
import type { Caption } from './caption.js';
import { advanceFor, CellLayout, TEXT_SHARE } from './cell-layout.js';
import { framed, LARGEST_BOARD, MARGIN } from './frame.js';
import { type Heat, heatOf } from './heat.js';
import { drawHeatMap } from './heat-map.js';
import { LINE_NUMBER_ROOM, lineNumbers } from './line-numbers.js';
import { cellsInOrder, pathShapes } from './path.js';
import { brokenDiagonal, PROOFS } from './proof.js';
import { SumMargins } from './sums.js';

export interface PictureOptions extends Pick<Figure, 'numbered' | 'move'> {
  readonly caption: Caption;
  readonly theme?: ThemeName | undefined;
  readonly sums?: boolean | undefined;
  readonly path?: boolean;
  readonly heat?: boolean;
  /** Counted row by row from 0. */
  readonly cells?: readonly number[];
  readonly lines?: readonly Line[];
  readonly failingLines?: readonly Line[];
  /** Lines that fail, but whose cells are left unmarked. */
  readonly failingSums?: readonly Line[];
  /** Such as the cells of a diagonal that wraps round. */
  readonly outlined?: readonly number[];
  /** In the place of the sums. */
  readonly margins?: readonly string[] | undefined;
}

const LARGEST_NUMBERED_ORDER = 99;
const SMALLEST_ADVANCE = 7;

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

export function layersOf(
  style: Style,
  table: Table,
): Pick<PictureOptions, 'sums' | 'path' | 'heat' | 'lines' | 'outlined'> {
  if (style !== 'diagonals')
    return { sums: style === 'sums', path: style === 'path', heat: style === 'heat' };
  const { n } = table;
  const grid = showsDigits(table) && asGrid(table);
  const isPandiagonal =
    grid && isFull(grid) && examine(questionAbout(grid)).properties.includes('pandiagonal');
  return { lines: byKind(linesOf(n)).diagonals, outlined: isPandiagonal ? brokenDiagonal(n) : undefined };
}

/** More would not fit beside a line. */
const LONGEST_MARGIN = 12;

/** A constructed square, captioned with its order, method and sum. A special kind shows its guarantee, unless a style is in the way. */
export function drawBuilt(
  built: BuiltSquare,
  style: Style,
  words: Words,
  options: Pick<PictureOptions, 'theme' | 'sums'> = {},
): Scene {
  const { square, lines, method } = built;
  const { n } = square;
  const layers = { ...layersOf(style, square), ...(options.sums && { sums: true }) };
  const isAsBuilt = built.rule.length === 1 && !built.adjusted;
  const hasRoom = lines.kind === 'product' || (style === 'plain' && !layers.sums);
  const proof = isAsBuilt && hasRoom && n > 1 && showsDigits(square) ? methodNamed(method).shows : undefined;
  const { margins, outlined = layers.outlined } = proof ? PROOFS[proof](built) : {};
  const hasMargins = margins && margins[0].length <= LONGEST_MARGIN;
  const shown = proof ?? (outlined && 'broken');
  return drawSquare(square, {
    theme: options.theme,
    caption: {
      title: `${n} × ${n} ${words.building.title(built)}`,
      detail: words.pictures.lines(lines, shown, margins?.[0]),
    },
    ...layers,
    sums: layers.sums && lines.kind === 'sum',
    outlined,
    margins: hasMargins ? margins : undefined,
  });
}

export function drawSquare(table: Table, options: PictureOptions): Scene {
  const theme = THEMES[options.theme ?? 'light'];
  const { caption, lines = [], failingLines = [] } = options;
  if (!showsDigits(table)) return drawHeatMap(table, caption, [...lines, ...failingLines], theme);
  const labels = range(table.n ** 2).map((cell) => cellText(table, cell));
  return drawLabels(labels, options, theme, {
    sums: options.margins ?? (options.sums ? sumTexts(table) : undefined),
    // Few enough bands that the digits' soft edges on each still fit in the palette.
    heat: options.heat ? heatOf(table, theme, 24) : undefined,
    path: options.path ? cellsInOrder(table) : [],
  });
}

/** A larger figure needs a phone's whole width for its digits. */
const LARGEST_WIDENED_ORDER = 7;

/** A quiz question or its answer. */
export function drawFigure(figure: Figure, caption: Caption): Scene {
  const scene = figureScene(figure, caption);
  return figure.cells.length <= LARGEST_WIDENED_ORDER ** 2 ? widened(scene) : scene;
}

function figureScene({ cells, marked, sums, numbered, move }: Figure, caption: Caption): Scene {
  const options = { caption, cells: marked, numbered, move };
  if (!sums) return drawLabels(cells, options, THEMES.light, { sums: undefined, heat: undefined, path: [] });
  const grid = integerGrid(Math.sqrt(cells.length), cells.map(Number));
  return drawSquare(grid, {
    ...options,
    sums,
    failingLines: examine(questionAbout(grid)).failingLines.map(({ line }) => line),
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
  const { cells = [], lines = [], failingLines = [], failingSums = [], numbered = [], move } = options;
  const characters = labels.reduce((most, label) => Math.max(most, label.length), 1);
  const cell = cellSizeFor(n, characters);
  const advance = advanceFor(cell, characters);
  const gap = path.length > 0 || move ? Math.ceil(OVERHANG * cell) : 0;
  const margins = sums && new SumMargins(sums, cell, advance, gap);
  const margin = Math.max(MARGIN, gap + 8);
  const roomFor = (kind: 'row' | 'column') => (numbered.includes(kind) ? LINE_NUMBER_ROOM : 0);
  const board = new CellLayout(n, cell, [
    margin + roomFor('row'),
    (margins ? MARGIN + margins.top : margin) + roomFor('column'),
  ]);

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
    [...failingLines, ...failingSums].some((each) => sameLine(each, line)) ? [i] : [],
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
    ...(options.outlined ?? []).flatMap((at) =>
      outline(board.boxOf(at), Math.ceil(cell / 20), theme.warning),
    ),
    ...pathShapes(board, path, theme),
    ...numbered.flatMap((kind) => lineNumbers(board, kind, theme)),
    ...(move?.tried ? arrowShapes(board, move.tried, theme.muted, cell / 40) : []),
    ...(move ? arrowShapes(board, move.taken, theme.accent, cell / 22) : []),
    ...labels.flatMap((label, at) =>
      label === '_' ? [] : [board.label(at, label, advance, inkAt(at, label), highlighted.has(at))],
    ),
    ...(margins?.shapes(board, theme, new Set(failing)) ?? []),
  ];
  return framed(
    board,
    shapes,
    options.caption,
    theme,
    heat,
    margins ?? (gap > 0 ? { right: margin - MARGIN / 2, bottom: gap } : undefined),
  );
}

const sameLine = (a: Line, b: Line) => a.kind === b.kind && a.index === b.index;
