import type { BuiltSquare } from '@magic-square/core/construct';
import { explainableOrders, MAX_EXPLAINED_ORDER, methodNamed } from '@magic-square/core/construct';
import type { Words } from '@magic-square/words';
import type { Button } from '../../discord/message.js';
import { button } from '../../discord/message.js';
import { lessonId } from '../explain/state.js';
import type { MagicState } from './state.js';
import { anotherId, showId } from './state.js';

export function buttonsFor(
  state: MagicState,
  first: BuiltSquare,
  showing: 'text' | 'image',
  words: Words,
): Button[] {
  const labels = words.bot.magic.buttons;
  const other = showing === 'text' ? 'image' : 'text';
  const sumsLabel = state.sums ? labels.hideSums : labels.showSums;
  // The steps would not end in a square that was adjusted to a sum. Nor need someone's own walk work on a smaller one.
  const hasLesson = state.sum === undefined && (state.n <= MAX_EXPLAINED_ORDER || !first.step);
  return [
    button(labels[other], showId.encode({ ...state, format: other })),
    ...(first.lines.kind === 'sum'
      ? [button(sumsLabel, showId.encode({ ...state, sums: !state.sums }))]
      : []),
    ...(methodNamed(state.method).varies(state) ? [button(labels.another, anotherId.encode(state))] : []),
    ...(hasLesson ? explainButton(state, first, words) : []),
  ];
}

function explainButton(state: MagicState, { start, direction }: BuiltSquare, words: Words): Button[] {
  const { n } = state;
  const { explain, explainAt } = words.bot.magic.buttons;
  const orders = explainableOrders(state);
  // Where it is too large to explain, the same rule is shown on a small square.
  const smallEven = n % 4 === 0 ? 8 : 6;
  const shown = [n, n % 2 === 1 ? 5 : smallEven, 9, 8].find(
    (order) => orders.includes(order) || (order === 1 && orders.length > 0),
  );
  if (!shown) return [];
  const lesson = {
    ...state,
    n: shown,
    start: shown === n ? start : undefined,
    direction: direction ?? state.direction,
  };
  return [button(shown === n ? explain : explainAt(shown), lessonId.encode(lesson))];
}
