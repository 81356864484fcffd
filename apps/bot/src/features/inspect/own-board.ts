// Work on it: the square that a pupil pasted, on a private board.

import { createHash } from 'node:crypto';
import { Mistake } from '@magic-square/core/errors';
import { afterMove, type BoardInPlay, type BoardMove, isSolved } from '@magic-square/core/play';
import type { Audience } from '../../discord/answer.js';
import type { ComponentContext } from '../../discord/context.js';
import { on } from '../../discord/feature.js';
import { type BoardKeeper, boardComponents } from '../board/controls.js';
import { hinting } from '../board/hinting.js';
import { type BoardKey, ownBoardIds } from '../board/ids.js';
import { openPuzzles } from './open-puzzles.js';
import { opening } from './own-board-opening.js';
import { ownBoardView } from './own-board-view.js';
import { carriedQuestion, workId } from './revising.js';

const rowOf = ({ interaction }: ComponentContext, key: BoardKey) => ({
  user_id: interaction.user.id,
  id: key.of,
});

async function changeAndShow(
  context: ComponentContext,
  key: BoardKey,
  audience: Audience,
  change: (stored: BoardInPlay | undefined) => BoardInPlay | Promise<BoardInPlay>,
): Promise<void> {
  const { interaction, store, clock, answer, words } = context;
  const { inPlay } = await store.states.change(store.ownBoards, rowOf(context, key), async (stored) => ({
    inPlay: await change(stored),
    guild_id: interaction.guildId,
    touched_at: clock.now(),
  }));
  await answer.send(audience, ownBoardView({ ...inPlay, ids: ownBoardIds, key }, words));
}

/** The same square in the same place is the same board, so it is taken up where it was left. */
async function open(context: ComponentContext, square: number): Promise<void> {
  const { interaction, answer, work } = context;
  answer.expect('private');
  const input = { text: carriedQuestion(context), square, secrets: await openPuzzles(context) };
  const fresh = await work.calculate(interaction.user.id, opening, input);
  const identity = JSON.stringify([
    interaction.guildId,
    { ...fresh.puzzle, solution: null },
    fresh.board.entries,
  ]);
  const key = { of: createHash('sha256').update(identity).digest('base64url').slice(0, 16), number: 0 };
  await changeAndShow(context, key, 'private', (stored) =>
    stored && !isSolved(stored.puzzle, stored.board) ? stored : fresh,
  );
}

async function moved(context: ComponentContext, inPlay: BoardInPlay, move: BoardMove): Promise<BoardInPlay> {
  if (move.type !== 'hint') return { ...inPlay, board: afterMove(inPlay.puzzle, inPlay.board, move) };
  return context.work.calculate(context.interaction.user.id, hinting, { inPlay, ...move });
}

const keeper: BoardKeeper = {
  ids: ownBoardIds,
  takesFractions: () => true,
  find: async (context, key) => (await context.store.ownBoards.load(rowOf(context, key))).state,
  play(context, key, move) {
    context.answer.expect('in place');
    return changeAndShow(context, key, 'in place', (stored) => {
      if (!stored) throw new Mistake({ code: 'board-gone' });
      return moved(context, stored, move);
    });
  },
};

export const ownBoardComponents = [
  on(workId, (context, { square }) => open(context, square)),
  ...boardComponents(keeper),
];
