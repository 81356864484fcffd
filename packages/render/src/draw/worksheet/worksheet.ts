import { type PrintedSheet, printedSheet, type Worksheet } from '@magic-square/core/play';
import { range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import type { Paper } from '../../choices.js';
import { widthOf } from '../../measure.js';
import { type Page, toPdf } from '../../output/pdf.js';
import { type Point, rect, text } from '../../scene.js';
import { THEMES } from '../../theme.js';
import { gap, heightOf, oneBelowAnother, paginated, paragraph, type Strip, sideBySide } from './pages.js';
import { type Column, conditionLines, toBeDone, worked } from './puzzle.js';

const PAPER_SIZES: Record<Paper, Point> = { a4: [595, 842], letter: [612, 792] };
const MARGIN = 48;
const GUTTER = 24;
/** What a puzzle takes up besides its square and its conditions. */
const AROUND_SQUARE = 44;
/** A pupil must be able to write in it. */
const SMALLEST_CELL = 32;
const theme = THEMES.print;
const TITLE = { advance: 12, colour: theme.ink, bold: true };
const HEADING = { advance: 7, colour: theme.ink, bold: true };
const SMALL = { advance: 6, colour: theme.muted };

type Part = 'puzzles' | 'key';

export function worksheetPdf(
  sheet: Worksheet,
  paper: Paper,
  parts: readonly Part[],
  words: Words,
): Uint8Array {
  const pages = parts.flatMap((part) => worksheetPages(sheet, paper, part, words));
  return toPdf(sheet.title ?? words.sheet.title, pages);
}

export function worksheetPages(sheet: Worksheet, paper: Paper, part: Part, words: Words): Page[] {
  const printed = printedSheet(sheet, words);
  const [width, height] = PAPER_SIZES[paper];
  const column = { x: MARGIN, width: width - 2 * MARGIN };
  const header = [
    gap(MARGIN - 14),
    ...(part === 'key' ? keyHeader : puzzlesHeader)(printed, column, words),
    gap(12),
  ];
  const room = height - MARGIN - heightOf(header);
  const groups =
    part === 'key'
      ? printed.puzzles.map((puzzle, i) => worked(puzzle, `${i + 1}.`, column))
      : puzzleRows(printed, column, room, words);
  const pages = paginated(groups, room);
  return pages.map((strips, i) => {
    const footer = words.sheet.footer(printed.kind, i + 1, pages.length);
    const { shapes } = oneBelowAnother([...header, ...strips]);
    return {
      width,
      height,
      shapes: [...shapes, text(footer, [MARGIN, height - MARGIN + 12], { ...SMALL, advance: 5 })],
    };
  });
}

function puzzlesHeader(
  { title, instructions }: PrintedSheet,
  { x, width }: Column,
  { sheet }: Words,
): Strip[] {
  const nameWidth = widthOf(sheet.name) * SMALL.advance;
  const name = { height: 28, shapes: [text(sheet.name, [x + width - nameWidth, 17], SMALL)] };
  const heading = title ?? sheet.title;
  const lines = paragraph(heading, x, width, TITLE);
  const isShort = widthOf(heading) * TITLE.advance < width - nameWidth - GUTTER;
  return [
    ...(isShort ? [sideBySide([...lines, name])] : [...lines, name]),
    gap(8),
    ...paragraph(instructions, x, width, SMALL),
  ];
}

const keyHeader = ({ title, keyInstructions }: PrintedSheet, { x, width }: Column, { sheet }: Words) => [
  ...paragraph(sheet.keyTitle, x, width, TITLE),
  ...paragraph(title ?? '', x, width, HEADING),
  gap(8),
  ...paragraph(keyInstructions, x, width, SMALL),
];

/** Any example, and then the puzzles two abreast. Squares shrink a little to keep a page's usual number of rows. */
function puzzleRows(
  { example, puzzles }: PrintedSheet,
  column: Column,
  room: number,
  words: Words,
): Strip[][] {
  const rule = { height: 6, shapes: [rect({ ...column, y: 0, height: 0.75 }, theme.rule)] };
  const opening = example
    ? [
        ...paragraph(words.sheet.example, column.x, column.width, HEADING),
        ...worked(example, '', column),
        rule,
      ]
    : [];
  const half = { x: column.x, width: (column.width - GUTTER) / 2 };
  const largest = Math.max(...puzzles.map(({ n }) => n));
  const conditions = Math.max(...puzzles.map((puzzle) => heightOf(conditionLines(puzzle, half))));
  const sideFor = (rows: number) =>
    Math.floor((room - heightOf(opening)) / rows) - AROUND_SQUARE - conditions;
  const least = largest * SMALLEST_CELL;
  const fitted = (largest <= 4 ? [3, 2] : [2]).map(sideFor).find((each) => each >= least);
  const side = Math.min(fitted ?? least, Math.floor(half.width));
  const rows = range(Math.ceil(puzzles.length / 2)).map((row) => {
    const pair = puzzles
      .slice(2 * row, 2 * row + 2)
      .map((puzzle, i) =>
        toBeDone(puzzle, `${2 * row + i + 1}.`, { ...half, x: half.x + i * (half.width + GUTTER) }, side),
      );
    return [sideBySide(pair), gap(14)];
  });
  return [opening, ...rows];
}
