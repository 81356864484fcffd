// One puzzle of a worksheet, to be done or with its working.

import { Mistake } from '@magic-square/core/errors';
import type { PrintedPuzzle } from '@magic-square/core/play';
import { widthOf } from '../../measure.js';
import { type Box, centredText, type Lettering, type Point, rect, text } from '../../scene.js';
import { THEMES } from '../../theme.js';
import { CellLayout } from '../cell-layout.js';
import { stacked, stackedLength } from '../fraction.js';
import { gap, heightOf, oneBelowAnother, paragraph, type Strip, sideBySide } from './pages.js';

const theme = THEMES.print;
const HEADING = 24;
const SMALL = { advance: 6, colour: theme.ink };
const NOTES = { advance: 5.5, colour: theme.ink };
const LABEL = { advance: 7, colour: theme.ink, bold: true };
/** About 6 points. */
const SMALLEST_ADVANCE = 3.5;
/** Of a cell's width, so that neighbouring numbers do not run together. */
const TEXT_SHARE = 0.72;

/** Where a puzzle goes across the page. */
export interface Column {
  readonly x: number;
  readonly width: number;
}

/** Stacking x/2+1 would change its meaning. */
const isFraction = (content: string) => /^-?\d+\/\d+$/.test(content);

const across = (content: string) => (isFraction(content) ? stackedLength(content) : widthOf(content));

const written = (content: string, at: Point, lettering: Lettering) =>
  isFraction(content) ? stacked(content, at, lettering) : [centredText(content, at, lettering)];

/** The characters across its widest cell. A stacked fraction needs more room than three. */
const widestIn = (contents: readonly string[]) =>
  Math.max(1, ...contents.map((content) => Math.max(across(content), isFraction(content) ? 3.6 : 0)));

const cellFor = (contents: readonly string[]) => (widestIn(contents) * NOTES.advance) / TEXT_SHARE;

/** The working speaks of the letters that an answer has replaced. */
const inCorner = (clue: string, { x, y, width }: Box) =>
  text(clue, [x + 2, y + 5], {
    advance: Math.min(SMALLEST_ADVANCE, (width - 4) / widthOf(clue)),
    colour: theme.ink,
  });

function square(puzzle: PrintedPuzzle, label: string, { x, width }: Column, isSolved: boolean): Strip {
  const { n, cells, total } = puzzle;
  const board = new CellLayout(n, width / n, [x, HEADING]);
  const contents = cells.map(({ clue, answer }) => (isSolved ? answer : clue));
  const advance = Math.min(9, (TEXT_SHARE * board.cell) / widestIn(contents));
  if (advance < SMALLEST_ADVANCE) {
    const [longest] = contents.toSorted((a, b) => across(b) - across(a));
    throw new Mistake({ code: 'too-long-to-print', text: longest });
  }
  const value = (isSolved ? total.found : total.given) ?? '______';
  const [labelWidth, valueWidth] = [widthOf(total.label) + 1, across(value)].map(
    (each) => each * SMALL.advance,
  );
  const totalAt = x + Math.max(width - labelWidth - valueWidth, (widthOf(label) + 1) * LABEL.advance);
  const y = HEADING - 14;
  const isAnswer = (cell: number) => isSolved && !cells[cell].isGiven;
  return {
    height: HEADING + width + 6,
    shapes: [
      text(label, [x, y], LABEL),
      text(total.label, [totalAt, y], SMALL),
      ...written(value, [totalAt + labelWidth + valueWidth / 2, y], SMALL),
      ...[...cells.keys()].filter(isAnswer).map((cell) => rect(board.boxOf(cell), theme.accentFill)),
      ...board.rules(theme.rule, 0.75),
      ...board.frame(theme, 1.5),
      ...cells.flatMap(({ clue }, cell) => (isAnswer(cell) && clue ? inCorner(clue, board.boxOf(cell)) : [])),
      ...contents.flatMap((content, cell) =>
        written(content, board.centreOf(cell), { advance, colour: theme.ink, bold: isAnswer(cell) }),
      ),
    ],
  };
}

export const conditionLines = ({ conditions }: PrintedPuzzle, { x, width }: Column) =>
  paragraph(conditions.join(' ').replaceAll('。 ', '。'), x, width, NOTES);

/** Its square, with its conditions below. Both start at the column's left. */
export function toBeDone(puzzle: PrintedPuzzle, label: string, column: Column, side: number): Strip {
  const needed = puzzle.n * cellFor(puzzle.cells.map(({ clue }) => clue));
  const width = Math.min(column.width, Math.max(side, needed));
  return oneBelowAnother([
    square(puzzle, label, { ...column, width }, false),
    ...conditionLines(puzzle, column),
  ]);
}

/** Its solution, with the conditions and the working beside it. Those may run on to another page. */
export function worked(puzzle: PrintedPuzzle, label: string, column: Column): Strip[] {
  const { n, cells, working } = puzzle;
  const hasLetters = cells.some(({ clue, isGiven }) => clue && !isGiven);
  const cell = Math.max(hasLetters ? 46 : 30, cellFor(cells.map(({ answer }) => answer)));
  const side = Math.min(column.width / 2, Math.max(114, n * cell));
  const solution = square(puzzle, label, { x: column.x, width: side }, true);
  const beside = { x: column.x + side + 18, width: column.width - side - 18 };
  const lines = [
    gap(HEADING - 2),
    ...conditionLines(puzzle, beside),
    // A result stays with its equals sign.
    ...working.flatMap((step) => paragraph(step.replaceAll('= ', '=\u00a0'), beside.x, beside.width, NOTES)),
  ];
  const level = lines.filter((_, i) => heightOf(lines.slice(0, i)) < solution.height);
  return [sideBySide([solution, oneBelowAnother(level)]), ...lines.slice(level.length), gap(10)];
}
