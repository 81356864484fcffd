import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import { readQuestion } from '@magic-square/core/text';
import type { Table } from './layout/table.js';

export interface ScannedSquare {
  /** Null for a blank. */
  readonly rows: Table<string | null>;
  /** The row and column, from 1, of each cell that may be misread. */
  readonly unsure: readonly (readonly [number, number])[];
  /** The square and the words round it, as someone might have typed them. */
  readonly text: string;
}

/** Leaves out any line that the reader of text would take for a part of the square, or for another one. */
export function questionText(
  rows: Table<string | null>,
  total: string | undefined,
  words: readonly string[],
): string {
  const grid = gridText(rows);
  const isHarmless = (lines: readonly string[]) => {
    const questions = resultOrMistake(() => readQuestion([...lines, grid].join('\n')));
    return !(questions instanceof Mistake) && questions.length === 1 && questions[0].grid.n === rows.length;
  };
  const kept: string[] = [];
  for (const line of [...words, ...(total ? [`Sum = ${total}`] : [])])
    if (isHarmless([...kept, line])) kept.push(line);
  return [...kept, grid].join('\n');
}

function gridText(rows: Table<string | null>): string {
  const cells = rows.map((row) => row.map((cell) => cell ?? '_'));
  const width = Math.max(...cells.flat().map(({ length }) => length));
  // A mixed number has a space in it.
  const between = cells.flat().some((cell) => cell.includes(' ')) ? ' | ' : ' ';
  return cells.map((row) => row.map((cell) => cell.padStart(width)).join(between)).join('\n');
}
