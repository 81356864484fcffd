// A lesson's picture. It is twice as wide as it is high, so that the smallest phone has room for words and buttons too.

import type { Line } from '@magic-square/core/lines';
import { type Diagram, EMPTY, type Sketch } from '@magic-square/core/teach';
import { mix } from '../colour.js';
import { centredText, type Point, rect, type Scene, type Shape, stroke, text } from '../scene.js';
import { THEMES } from '../theme.js';
import { arrowShapes } from './arrow.js';
import { CellLayout, TEXT_SHARE } from './cell-layout.js';

const [WIDTH, HEIGHT, MARGIN] = [640, 320, 22];
const [SIDE, SIDE_IN_PAIR] = [HEIGHT - 2 * MARGIN, 228];
const [LARGEST_ADVANCE, LINE_HEIGHT] = [23, 54];

/** Of a cell's width. Larger than elsewhere, since a phone shows this picture small. */
const DIGIT_SHARE = 0.34;

const theme = THEMES.light;
const HIGHLIGHTER = mix(theme.accentFill, theme.accent, 0.25);

export function drawDiagram(diagram: Diagram): Scene {
  const shapes =
    'pair' in diagram
      ? [...diagram.pair.flatMap(halfShapes), ...betweenShapes(diagram.between, diagram.hasArrow)]
      : wholeShapes(diagram);
  return { width: WIDTH, height: HEIGHT, background: theme.background, shapes };
}

function letteringFor(lines: readonly string[], room: number) {
  const longest = Math.max(...lines.map(({ length }) => length));
  return { advance: Math.min(LARGEST_ADVANCE, Math.floor(room / longest)), colour: theme.ink };
}

/** One square, with any working on its right. */
function wholeShapes(sketch: Sketch): Shape[] {
  const { working = [] } = sketch;
  const left = 2.5 * MARGIN + SIDE;
  const lettering = letteringFor(working, WIDTH - left - MARGIN / 2);
  const top = (HEIGHT - (working.length - 1) * LINE_HEIGHT) / 2;
  return [
    ...squareShapes(sketch, SIDE, [working.length > 0 ? MARGIN : (WIDTH - SIDE) / 2, MARGIN]),
    ...working.map((line, i) => text(line, [left, top + i * LINE_HEIGHT], lettering)),
  ];
}

/** One of two squares, with its working below it. */
function halfShapes(sketch: Sketch, half: number): Shape[] {
  const { working = [] } = sketch;
  const middle = WIDTH / 2 + (half - 0.5) * (WIDTH / 2 + MARGIN);
  const lettering = letteringFor(working, WIDTH / 2 - 2.5 * MARGIN);
  return [
    ...squareShapes(sketch, SIDE_IN_PAIR, [middle - SIDE_IN_PAIR / 2, MARGIN]),
    ...working.map((line) => centredText(line, [middle, (HEIGHT + MARGIN + SIDE_IN_PAIR) / 2], lettering)),
  ];
}

function betweenShapes(sign: string, hasArrow: boolean): Shape[] {
  const [x, y] = [WIDTH / 2, MARGIN + SIDE_IN_PAIR / 2];
  const lettering = { advance: LARGEST_ADVANCE, colour: theme.accent, bold: true };
  if (!hasArrow) return [centredText(sign, [x, y], { ...lettering, advance: 2 * LARGEST_ADVANCE })];
  const tails: Point[] = [
    [x - 34, y],
    [x + 20, y - 12],
    [x + 20, y + 12],
  ];
  const steps = sign.split(' ');
  return [
    ...tails.map((tail) => stroke(tail, [x + 34, y], 5, theme.accent)),
    ...steps.map((step, i) => centredText(step, [x, y - 40 * (steps.length - i)], lettering)),
  ];
}

function squareShapes(sketch: Sketch, side: number, origin: Point): Shape[] {
  const { marked = [], contrasted = [], lines = [], arrows = [] } = sketch;
  const labels = sketch.cells.map(String);
  const n = Math.sqrt(labels.length);
  const board = new CellLayout(n, Math.floor(side / n), origin);
  const longest = Math.max(...labels.map(({ length }) => length));
  const advance = Math.floor(board.cell * Math.min(DIGIT_SHARE, TEXT_SHARE / longest));
  const isShaded = (cell: number) => marked.includes(cell) || contrasted.includes(cell);
  return [
    rect(board.box, theme.cell),
    ...board.fill(marked, theme.accentFill),
    ...board.fill(contrasted, theme.warningFill),
    ...board.rules(theme.rule),
    ...board.frame(theme),
    ...lines.map((line) => highlight(board, line)),
    ...arrows.flatMap((arrow) => arrowShapes(board, arrow, theme.accent, 3)),
    ...labels.flatMap((label, cell) =>
      label === EMPTY ? [] : [board.label(cell, label, advance, theme.ink, isShaded(cell))],
    ),
  ];
}

/** Pale and broad, as by a highlighter: a thin line beside a number would look like a minus. */
function highlight(board: CellLayout, { first, stride }: Line): Shape {
  const last = first + (board.n - 1) * stride;
  return stroke(board.centreOf(first), board.centreOf(last), board.cell / 5, HIGHLIGHTER);
}
