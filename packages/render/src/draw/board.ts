// A square in play. It shares a phone's screen with its buttons, so it has no caption.

import { linesThrough } from '@magic-square/core/lines';
import type { LineTotal } from '@magic-square/core/play';
import { widthOf } from '../measure.js';
import { outline, rect, type Scene, type Shape, stroke, text, widened } from '../scene.js';
import { THEMES } from '../theme.js';
import { advanceFor, CellLayout } from './cell-layout.js';
import { SumMargins } from './sums.js';

interface BoardCell {
  /** Its number, once it has one. */
  readonly text: string | undefined;
  /** What the buttons call it. */
  readonly letter: string | undefined;
}

export interface BoardPicture {
  readonly cells: readonly BoardCell[];
  readonly marked: number | undefined;
  /** With the words that say what they are. */
  readonly totals?: { readonly lines: readonly LineTotal[]; readonly legend: string };
}

const [SIDE, EDGE] = [420, 14];
const [CORNER_ADVANCE, LEGEND_ADVANCE] = [13, 16];

const theme = THEMES.light;

export function drawBoard({ cells, marked, totals }: BoardPicture): Scene {
  const n = Math.sqrt(cells.length);
  const size = Math.floor(SIDE / n);
  const advance = advanceFor(
    size,
    Math.max(...cells.map(({ letter = '', text = letter }) => text.length), 1),
  );
  const lines = totals?.lines ?? [];
  const margins =
    totals &&
    new SumMargins(
      lines.map(({ total }) => total),
      size,
      advance,
      0,
    );
  const { top = 0, right = 0, bottom = 0 } = margins ?? {};
  const board = new CellLayout(n, size, [EDGE, EDGE + top]);

  const linesThatAre = (state: LineTotal['state']) =>
    new Set([...lines.keys()].filter((i) => lines[i].state === state));
  const wrong = linesThatAre('wrong');
  const isInWrongLine = (at: number) => linesThrough(n, at).some((line) => wrong.has(line));
  const entries = [...cells.keys()].filter((at) => cells[at].letter && cells[at].text);
  return widened({
    width: n * size + right + 2 * EDGE,
    height: top + n * size + bottom + 2 * EDGE,
    background: theme.background,
    shapes: [
      rect(board.box, theme.cell),
      ...entries.flatMap((at) => board.fill([at], isInWrongLine(at) ? theme.warningFill : theme.accentFill)),
      ...board.rules(theme.rule),
      ...board.frame(theme),
      ...(marked === undefined ? [] : outline(board.boxOf(marked), 5, theme.accent)),
      ...cells.flatMap((cell, at) => lettering(board, at, cell, advance)),
      ...(totals ? legend(board, totals.legend, top) : []),
      ...(lines.length > 2 * n ? diagonalDashes(board) : []),
      ...(margins?.shapes(board, theme, wrong, linesThatAre('right')) ?? []),
    ],
  });
}

/** A letter makes way for its number, and moves to the corner. */
function lettering(board: CellLayout, at: number, cell: BoardCell, advance: number): Shape[] {
  if (!cell.text) return cell.letter ? [board.label(at, cell.letter, advance, theme.warning, true)] : [];
  const { x, y, width } = board.boxOf(at);
  const small = Math.min(CORNER_ADVANCE, Math.floor((width - 10) / (cell.letter?.length ?? 1)));
  const corner = text(cell.letter ?? '', [x + 5, y + 14], { advance: small, colour: theme.muted });
  return [board.label(at, cell.text, advance, theme.ink), ...(cell.letter ? [corner] : [])];
}

function legend({ box }: CellLayout, words: string, room: number): Shape[] {
  const advance = Math.min(LEGEND_ADVANCE, Math.floor(box.width / widthOf(words)));
  return [text(words, [box.x, box.y - room / 2 - 2], { advance, colour: theme.accent })];
}

/** From each diagonal to its total. */
function diagonalDashes({ box }: CellLayout): Shape[] {
  const [right, bottom, dash] = [box.x + box.width, box.y + box.height, 11];
  return [
    stroke([right, box.y], [right + dash, box.y - dash], 3, theme.frame),
    stroke([right, bottom], [right + dash, bottom + dash], 3, theme.frame),
  ];
}
