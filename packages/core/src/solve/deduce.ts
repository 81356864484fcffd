import type Fraction from 'fraction.js';
import { cellsOf, lineName, linesThrough } from '../lines.js';
import { cellName } from '../square.js';
import { capitalise, chain } from '../words.js';
import type { Board } from './board.js';

export type RuleName =
  | 'one gap'
  | 'complete line'
  | 'centre'
  | 'crossing lines'
  | 'corner'
  | 'block of four'
  | 'only fit'
  | 'equations'
  | 'choice'
  | 'search';

/** One line of working. Without a cell, its value is the line sum. */
export interface Deduction {
  readonly rule: RuleName;
  readonly text: string;
  readonly value: Fraction;
  readonly cell?: number;
}

export type Rule = (board: Board) => Deduction | undefined;

/** Longer lines are shown by their total, not term by term. */
const MOST_TERMS = 10;

const nameOf = (board: Board, line: number) => lineName(board.lines[line]);

function termsIn(board: Board, cells: readonly number[]): string[] {
  return cells.flatMap((cell) => {
    const value = board.valueAt(cell);
    return value ? [board.text(value)] : [];
  });
}

function termsOf(board: Board, line: number): string[] {
  if (board.n > MOST_TERMS) return [board.text(board.totals[line])];
  return termsIn(board, cellsOf(board.n, board.lines[line]));
}

export const oneGap: Rule = (board) => closeLine(board, board.gapCounts.indexOf(1));

/** The same rule, for one cell only. */
export function oneGapAt(cell: number): Rule {
  return (board) =>
    closeLine(board, linesThrough(board.n, cell).find((line) => board.gapCounts[line] === 1) ?? -1);
}

function closeLine(board: Board, line: number): Deduction | undefined {
  if (!board.sum || line < 0) return undefined;
  const value = board.sum.sub(board.totals[line]);
  const working = chain([board.text(board.sum), ...termsOf(board, line)], '-');
  const text = `${capitalise(nameOf(board, line))} has one gap: ${working} = ${board.text(value)}`;
  return { rule: 'one gap', cell: board.gapsIn(line)[0], value, text };
}

export const completeLine: Rule = (board) => {
  const line = board.gapCounts.indexOf(0);
  if (board.sum || line < 0) return undefined;
  const value = board.totals[line];
  const working = board.n > MOST_TERMS ? 'it is' : `${chain(termsOf(board, line))} =`;
  const text = `${capitalise(nameOf(board, line))} is complete and gives the sum: ${working} ${board.text(value)}`;
  return { rule: 'complete line', value, text };
};

const CENTRE = 4;

const centre: Rule = (board) => {
  if (board.n !== 3) return undefined;
  const middle = board.valueAt(CENTRE);
  if (board.sum && !middle) {
    const value = board.sum.div(3);
    const text = `The centre of a 3×3 square is a third of the sum: ${board.text(board.sum)} ÷ 3 = ${board.text(value)}`;
    return { rule: 'centre', cell: CENTRE, value, text };
  }
  if (board.sum || !middle) return undefined;
  const value = middle.mul(3);
  const text = `The sum of a 3×3 square is three times its centre: 3 × ${board.text(middle)} = ${board.text(value)}`;
  return { rule: 'centre', value, text };
};

/** Two lines that share a gap agree on the rest, whatever the sum is. */
const crossingLines: Rule = (board) => {
  for (const [line, gaps] of board.gapCounts.entries()) {
    if (gaps !== 1) continue;
    const [shared] = board.gapsIn(line);
    const other = linesThrough(board.n, shared).find((each) => board.gapCounts[each] === 2);
    if (other === undefined) continue;
    const [cell] = board.gapsIn(other).filter((gap) => gap !== shared);
    const value = board.totals[line].sub(board.totals[other]);
    const working = chain([chain(termsOf(board, line)), ...termsOf(board, other)], '-');
    const text =
      `${capitalise(nameOf(board, line))} and ${nameOf(board, other)} share a gap, so their other cells have the ` +
      `same total, and ${cellName(board.n, cell)} is ${working} = ${board.text(value)}`;
    return { rule: 'crossing lines', cell, value, text };
  }
  return undefined;
};

/** Each corner of order 3, and the two edge cells that do not touch it. */
const FAR_EDGES = [
  [0, 5, 7],
  [2, 3, 7],
  [6, 1, 5],
  [8, 1, 3],
];

const corner: Rule = (board) => {
  for (const [cell, ...edges] of board.n === 3 ? FAR_EDGES : []) {
    const [a, b] = edges.map((edge) => board.valueAt(edge));
    if (!a || !b || !board.blanks.has(cell)) continue;
    const value = a.add(b).div(2);
    const text =
      'A corner of a 3×3 square is the average of the two edge cells far from it, so ' +
      `${cellName(3, cell)} is (${chain(termsIn(board, edges))}) ÷ 2 = ${board.text(value)}`;
    return { rule: 'corner', cell, value, text };
  }
  return undefined;
};

const BLOCKS = {
  'four corners': [0, 3, 12, 15],
  'four central cells': [5, 6, 9, 10],
  'middle cells of the top and bottom rows': [1, 2, 13, 14],
  'middle cells of the first and last columns': [4, 7, 8, 11],
};

const blockOfFour: Rule = (board) => {
  if (board.n !== 4 || !board.sum) return undefined;
  for (const [name, cells] of Object.entries(BLOCKS)) {
    const gaps = cells.filter((cell) => board.blanks.has(cell));
    if (gaps.length !== 1) continue;
    const value = cells.reduce((rest, cell) => rest.sub(board.valueAt(cell) ?? 0), board.sum);
    const working = chain([board.text(board.sum), ...termsIn(board, cells)], '-');
    const text = `The ${name} of a 4×4 square also reach the sum: ${working} = ${board.text(value)}`;
    return { rule: 'block of four', cell: gaps[0], value, text };
  }
  return undefined;
};

/** The rules that hold for any numbers, the easiest first. */
export const RULES: readonly Rule[] = [oneGap, completeLine, centre, crossingLines, corner, blockOfFour];

export function apply(board: Board, { cell, value }: Deduction): void {
  if (cell === undefined) board.sum = value;
  else board.place(cell, value);
}

/** Applies the first rule that has something to say, again and again, until none has. */
export function* deduce(board: Board, rules: readonly Rule[]): Generator<Deduction> {
  for (;;) {
    let deduction: Deduction | undefined;
    for (const rule of rules) deduction ??= rule(board);
    if (!deduction) return;
    apply(board, deduction);
    yield deduction;
  }
}

/** Why no numbers at all can complete the board, if that is already plain. */
export function contradiction(board: Board): string | undefined {
  const { sum } = board;
  if (!sum) return undefined;
  const middle = board.n === 3 ? board.valueAt(CENTRE) : undefined;
  if (middle && !middle.mul(3).equals(sum)) {
    return `A centre of ${board.text(middle)} forces the sum ${board.text(middle.mul(3))}, not ${board.text(sum)}.`;
  }
  const line = board.totals.findIndex((total, i) => board.gapCounts[i] === 0 && !total.equals(sum));
  if (line < 0) return undefined;
  return `${capitalise(nameOf(board, line))} comes to ${board.text(board.totals[line])}, not ${board.text(sum)}.`;
}
