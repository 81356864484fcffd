// A form hides the board on a phone, so it repeats the sum and the lines that it asks about.

import { cellsOf, linesThrough } from '@magic-square/core/lines';
import { cellsOn, sumShown, totalsOn } from '@magic-square/core/play';
import { chunkRows, positionOf } from '@magic-square/core/square';
import { withDecimalCommas } from '@magic-square/core/text';
import type { Words } from '@magic-square/words';
import { type ComponentContext, typedTexts } from '../../discord/context.js';
import { clip, MAX_INPUTS, type Modal, modal } from '../../discord/message.js';
import { withFourthPlaces } from '../decimal-commas.js';
import { alignedRows } from '../text-grid.js';
import { blanksOn, LONGEST_LETTER, multiplies, type ShownBoard } from './view.js';

/** The input of the cell that the form's id names. Each other input goes by its cell. */
const FIRST_INPUT = 'number';

const MAX_FORM_LABEL = 45;

const asWritten = (text: string, { puzzle }: ShownBoard) =>
  puzzle.hasDecimalComma ? withDecimalCommas(text) : text;

const asTyped = (value: string, shown: ShownBoard) => withFourthPlaces(asWritten(value, shown));

const titleOf = (shown: ShownBoard, words: Words) => {
  const { puzzle, board } = shown;
  return clip(
    asWritten(words.bot.board.formTitle(sumShown(puzzle, board), multiplies(puzzle)), shown),
    MAX_FORM_LABEL,
  );
};

/** For the blanks from this cell on, unless hints have filled them all. */
export function entryForm(shown: ShownBoard, first: number, words: Words): Modal | undefined {
  const { ids, key, puzzle } = shown;
  const inputs = blanksOn(shown)
    .filter(({ cell }) => cell >= first)
    .slice(0, MAX_INPUTS)
    .filter(({ isFixed }) => !isFixed)
    .map(({ cell, letter, value }) => ({
      id: cell === first ? FIRST_INPUT : `${cell}`,
      label: words.bot.board.blank(clip(letter, LONGEST_LETTER), positionOf(puzzle.clues.length, cell)),
      description: asWritten(linesOfBlank(shown, cell, words), shown),
      value: value === null ? undefined : asTyped(value, shown),
      optional: true,
    }));
  if (inputs.length === 0) return undefined;
  return modal(titleOf(shown, words), ids.entry.encode({ ...key, cell: first }), inputs);
}

/** What was typed in that form, by cell. */
export const typedEntries = (context: ComponentContext, first: number): [cell: number, text: string][] =>
  typedTexts(context).map(([id, text]) => [id === FIRST_INPUT ? first : Number(id), text]);

/** Each line through a blank, as what it has so far plus its gaps: `41 + B + C`. */
function linesOfBlank({ puzzle, board }: ShownBoard, blank: number, words: Words): string {
  const { [blank]: _, ...entries } = board.entries;
  const [n, cells] = [puzzle.clues.length, cellsOn(puzzle, { ...board, entries })];
  const through = totalsOn(puzzle, { ...board, entries }).filter((_, line) =>
    linesThrough(n, blank).includes(line),
  );
  const sums = through.map(({ line, total }) => {
    const letters = cellsOf(n, line).flatMap((cell) =>
      cells[cell]?.value === null ? (cells[cell].letter ?? []) : [],
    );
    const terms = letters.length < n ? [total, ...letters] : letters;
    const joined = terms
      .map((term) => (/.[-+]/.test(term) ? `(${term})` : term))
      .join(multiplies(puzzle) ? '×' : '+');
    return `${words.bot.board.lineKinds[line.kind]}\u00a0${joined}`;
  });
  return sums.join(' · ');
}

/** `draft` is a text that was refused, to be put right. */
export function squareForm(shown: ShownBoard, draft: string | undefined, words: Words): Modal {
  const { ids, key, puzzle, board } = shown;
  const cells = cellsOn(puzzle, board);
  const value =
    draft ?? alignedRows(chunkRows(puzzle.clues.length, (cell) => asTyped(cells[cell]?.value ?? '_', shown)));
  const input = { id: 'square', label: words.bot.board.wholeSquare, multiline: true, value };
  return modal(titleOf(shown, words), ids.entries.encode(key), [input]);
}
