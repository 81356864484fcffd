// What was read in a picture. The message holds all of it, so nothing is stored while the user compares.

import { Mistake } from '@magic-square/core/errors';
import type { ScannedSquare } from '@magic-square/scan';
import type { Words } from '@magic-square/words';
import { button, codeBlock, lines, MAX_CONTENT, type Message, menu } from '../../discord/message.js';

/** The custom ids of the command that was given the picture, each with that command's options. */
export type ScanIds = Readonly<Record<'confirm' | 'edit' | 'choose', string>>;

/** It follows a doubtful cell. */
export const MARK = '?';

/** Any words, an empty line, and the grid with its marks. */
export function markedQuestion({ text, rows, unsure }: ScannedSquare, typed: readonly string[]): string {
  const cells = rows.map((row) => row.map((cell) => cell ?? '_'));
  const width = Math.max(...cells.flat().map(({ length }) => length));
  const markOf = (row: number, column: number) => {
    const inColumn = unsure.filter((at) => at[1] === column + 1);
    return inColumn.some((at) => at[0] === row + 1) ? MARK : inColumn.length > 0 ? ' ' : '';
  };
  // A mixed number has a space in it.
  const between = cells.flat().some((cell) => cell.includes(' ')) ? ' | ' : ' ';
  const grid = cells.map((row, i) => row.map((cell, j) => cell.padStart(width) + markOf(i, j)).join(between));
  const printed = text.split('\n').slice(0, -rows.length);
  return [lines(...typed, ...printed), lines(...grid.map((row) => row.trimEnd()))]
    .filter(Boolean)
    .join('\n\n');
}

/** A question mark among the words is only a question mark. */
export function withoutMarks(marked: string): string {
  const gridStart = marked.lastIndexOf('\n\n') + 1;
  return marked.slice(0, gridStart) + marked.slice(gridStart).replaceAll(MARK, ' ').replace(/ +$/gm, '');
}

export function confirmationView(marked: string, ids: ScanIds, words: Words): Message {
  const { scan, editDraft } = words.bot;
  const hasDoubts = withoutMarks(marked) !== marked;
  const content = lines(scan.isThisRight, hasDoubts && scan.checkMarked(MARK), codeBlock(marked));
  if (content.length > MAX_CONTENT) throw new Mistake({ code: 'too-much-with-picture' });
  return {
    content,
    rows: [[button(scan.confirm, ids.confirm, { primary: true }), button(editDraft, ids.edit)]],
  };
}

/** As many of the squares as a message holds. */
export function choiceView(questions: readonly string[], ids: ScanIds, words: Words): Message {
  const { scan } = words.bot;
  const contentWith = (count: number) =>
    lines(
      scan.several(questions.length),
      ...questions.slice(0, count).flatMap((marked, i) => [`**${scan.square(i + 1)}**`, codeBlock(marked)]),
      count < questions.length && scan.cropForOthers,
    );
  const count = questions.findLastIndex((_, i) => contentWith(i + 1).length <= MAX_CONTENT) + 1;
  if (count === 0) throw new Mistake({ code: 'too-much-with-picture' });
  const options = questions.slice(0, count).map((_, i) => ({ label: scan.square(i + 1), value: `${i}` }));
  return { content: contentWith(count), rows: [[menu(scan.choose, ids.choose, options)]] };
}
