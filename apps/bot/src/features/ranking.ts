import type { Words } from '@magic-square/words';
import { mention } from '../discord/message.js';
import type { PlayerPoints } from '../store/scores.js';

/** A line for each player, given best first. Equal points share a place. */
export function ranking(
  players: readonly (PlayerPoints & { readonly right?: number })[],
  words: Words,
): string[] {
  let place = 0;
  return players.map(({ userId, points, right }, i) => {
    if (points !== players[i - 1]?.points) place = i + 1;
    return words.bot.quiz.place(place, mention(userId), points, right);
  });
}
