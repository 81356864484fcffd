// A lesson's picture as plain data. It has numbers, letters and signs only, so it is the same in every language.

import type { Arrow } from '../construct/story.js';
import { cellsOf, type Line } from '../lines.js';
import { range, total } from '../square.js';

export const EMPTY = '_';

/** A square on the blackboard. Cells are counted row by row from 0. */
export interface Sketch {
  readonly cells: readonly (number | string)[];
  readonly marked?: readonly number[];
  /** In a second colour. */
  readonly contrasted?: readonly number[];
  /** Drawn through their cells. */
  readonly lines?: readonly Line[];
  readonly arrows?: readonly Arrow[];
  /** A line of arithmetic each. */
  readonly working?: readonly string[];
}

/** One square, or two with something between them: a sign, or an arrow that says what is done to each number. */
export type Diagram =
  Sketch | { readonly pair: readonly [Sketch, Sketch]; readonly between: string; readonly hasArrow: boolean };

export const sketchesIn = (diagram: Diagram) => ('pair' in diagram ? diagram.pair : [diagram]);

/** The cells of a square that is empty but for these. */
export const emptyBut = (n: number, written: Readonly<Record<number, number | string>> = {}) =>
  range(n * n).map((cell) => written[cell] ?? EMPTY);

/** A square with only some of its numbers, and perhaps one to find. */
export const showing = (cells: readonly number[], shown: readonly number[], wanted?: number) =>
  cells.map((value, cell) => (cell === wanted ? '?' : shown.includes(cell) ? value : EMPTY));

/** In each cell, how many of these lines pass through it. */
export function timesCounted(n: number, lines: readonly Line[]): string[] {
  const counted = lines.flatMap((line) => cellsOf(n, line));
  return range(n * n).map((cell) => {
    const times = counted.filter((each) => each === cell).length;
    return times > 0 ? `×${times}` : EMPTY;
  });
}

/** "8+1+6 = 15". The fewer its characters, the larger they are drawn. */
export const addition = (terms: readonly number[]) => `${terms.join('+')} = ${total(terms)}`;

/** "1+2+…+9 = 45" */
export const series = (terms: readonly number[]) =>
  `${terms[0]}+${terms[1]}+…+${terms.at(-1)} = ${total(terms)}`;

export const countingFrom = (first: number, length: number) => range(length).map((i) => first + i);
