import {
  type BoardInPlay,
  type BoardMove,
  isSolved,
  RUNGS,
  refusalOf,
  typedCells,
} from '@magic-square/core/play';
import type { ComponentContext } from '../../discord/context.js';
import { typedText } from '../../discord/context.js';
import { draftOf, keepingDraft } from '../../discord/draft.js';
import type { ComponentHandler } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import type { Modal } from '../../discord/message.js';
import { answersFor, getsOnlyHints } from '../settings/answers.js';
import { entryForm, squareForm, typedEntries } from './forms.js';
import type { BoardIds, BoardKey } from './ids.js';
import type { ShownBoard } from './view.js';

/** What a feature does for the boards that it keeps. */
export interface BoardKeeper {
  readonly ids: BoardIds;
  /** By default a board takes only whole numbers. */
  takesFractions?(context: ComponentContext, key: BoardKey): boolean | Promise<boolean>;
  /** Nothing if the player has moved on from it. */
  find(context: ComponentContext, key: BoardKey): Promise<BoardInPlay | undefined>;
  /** Stores a move and shows the result. */
  play(context: ComponentContext, key: BoardKey, move: BoardMove): Promise<void>;
}

/** A form is made from the stored board. An old copy with nothing left to ask is brought up to date instead. */
async function ask(
  { ids, find, play }: BoardKeeper,
  context: ComponentContext,
  key: BoardKey,
  formFor: (shown: ShownBoard) => Modal | undefined,
): Promise<void> {
  context.answer.expectForm();
  const found = await find(context, key);
  const form = found && !isSolved(found.puzzle, found.board) && formFor({ ...found, ids, key });
  await (form ? context.answer.showModal(form) : play(context, key, { type: 'enter', typed: {} }));
}

/** A slip in one input does not lose the others. */
async function enter(
  keeper: BoardKeeper,
  context: ComponentContext,
  key: BoardKey,
  first: number,
): Promise<void> {
  const takesFractions = (await keeper.takesFractions?.(context, key)) ?? false;
  const entries = typedEntries(context, first);
  const readable = entries.filter(([, text]) => !refusalOf(text, takesFractions));
  await keeper.play(context, key, { type: 'enter', typed: Object.fromEntries(readable) });
  const [refusal] = entries.flatMap(([, text]) => refusalOf(text, takesFractions) ?? []);
  if (refusal) throw refusal;
}

export const askForAll = (keeper: BoardKeeper, context: ComponentContext, key: BoardKey) =>
  ask(keeper, context, key, (shown) => squareForm(shown, draftOf(context), context.words));

export function enterAll(
  { ids, play, takesFractions }: BoardKeeper,
  context: ComponentContext,
  key: BoardKey,
): Promise<void> {
  const typed = typedText(context, 'square');
  return keepingDraft(context, typed, ids.all.encode(key), async () =>
    play(context, key, { type: 'enter-all', typed: typedCells(typed, await takesFractions?.(context, key)) }),
  );
}

/** The handlers of a board's buttons and forms. */
export function boardComponents(keeper: BoardKeeper): ComponentHandler[] {
  const { ids, play } = keeper;
  return [
    on(ids.fixed, ({ answer }) => answer.acceptQuietly()),
    on(ids.cell, (context, { cell, ...key }) =>
      ask(keeper, context, key, (shown) => entryForm(shown, cell, context.words)),
    ),
    on(ids.entry, (context, { cell, ...key }) => enter(keeper, context, key, cell)),
    on(ids.all, (context, key) => askForAll(keeper, context, key)),
    on(ids.entries, (context, key) => enterAll(keeper, context, key)),
    on(ids.undo, (context, { changes, ...key }) => play(context, key, { type: 'undo', changes })),
    on(ids.stage, async (context, { stages, ...key }) => {
      const highest = getsOnlyHints(await answersFor(context)) ? RUNGS - 1 : RUNGS;
      await play(context, key, { type: 'hint', stages, highest });
    }),
  ];
}
