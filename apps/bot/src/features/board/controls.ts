import { type BoardMove, typedCells } from '@magic-square/core/play';
import { chunkRows, positionOf } from '@magic-square/core/square';
import { codeBlocks } from '@magic-square/core/text';
import type { ComponentContext } from '../../discord/context.js';
import { typedText } from '../../discord/context.js';
import { draftOf, keepingDraft } from '../../discord/draft.js';
import type { ComponentHandler } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { modal } from '../../discord/message.js';
import { displayedIn, labelsWith } from '../../discord/parts.js';
import { alignedRows } from '../text-grid.js';
import type { BoardIds, BoardKey } from './ids.js';
import { BLANK } from './view.js';

type Play = (context: ComponentContext, key: BoardKey, move: BoardMove) => Promise<void>;

/** A form must open at once, so it takes the square from the message rather than from the database. */
function shownCells({ interaction: { message } }: ComponentContext, ids: BoardIds): string[] {
  if (!message) return [];
  const [block] = displayedIn(message).flatMap(codeBlocks);
  return (block?.trim().split(/\s+/) ?? labelsWith(message, [ids.fixed, ids.cell])).map((text) =>
    /\d/.test(text) ? text : BLANK,
  );
}

/** A form hides the board on a phone, so it repeats the cell's row and column. */
function askForEntry(
  context: ComponentContext,
  ids: BoardIds,
  state: BoardKey & { cell: number },
): Promise<void> {
  const { entry } = context.words.bot.board;
  const cells = shownCells(context, ids);
  const n = Math.sqrt(cells.length);
  const at = positionOf(n, state.cell);
  const lineOf = (kind: 'row' | 'column') =>
    cells
      .map((text, cell) => (cell === state.cell ? '□' : text))
      .filter((_, cell) => positionOf(n, cell)[kind] === at[kind]);
  const field = {
    id: 'number',
    label: entry.label,
    description: entry.lines(lineOf('row'), lineOf('column')),
    value: cells[state.cell]?.replace(BLANK, ''),
    optional: true,
  };
  return context.answer.showModal(modal(entry.title(at), ids.entry.encode(state), [field]));
}

export function askForAll(context: ComponentContext, ids: BoardIds, key: BoardKey): Promise<void> {
  const { title, label } = context.words.bot.board.all;
  const cells = shownCells(context, ids);
  const value =
    draftOf(context) ??
    alignedRows(chunkRows(Math.sqrt(cells.length), (cell) => `${cells[cell]}`.replace(BLANK, '_')));
  return context.answer.showModal(
    modal(title, ids.entries.encode(key), [{ id: 'square', label, multiline: true, value }]),
  );
}

export function enterAll(context: ComponentContext, ids: BoardIds, key: BoardKey, play: Play): Promise<void> {
  const typed = typedText(context, 'square');
  return keepingDraft(context, typed, ids.all.encode(key), () =>
    play(context, key, { type: 'enter-all', typed: typedCells(typed) }),
  );
}

/** The handlers of a board's buttons and forms. `play` stores a move and shows the result. */
export function boardComponents(ids: BoardIds, play: Play): ComponentHandler[] {
  return [
    on(ids.fixed, ({ answer }) => answer.acceptQuietly()),
    on(ids.cell, (context, state) => askForEntry(context, ids, state)),
    on(ids.entry, (context, { cell, ...key }) =>
      play(context, key, { type: 'enter', cell, typed: typedText(context, 'number') }),
    ),
    on(ids.all, (context, key) => askForAll(context, ids, key)),
    on(ids.entries, (context, key) => enterAll(context, ids, key, play)),
    on(ids.undo, (context, { changes, ...key }) => play(context, key, { type: 'undo', changes })),
    on(ids.stage, (context, { stages, ...key }) => play(context, key, { type: 'hint', stages })),
  ];
}
