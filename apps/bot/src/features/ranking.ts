import type { Words } from '@magic-square/words';
import { literalName } from '../discord/message.js';
import type { PlayerPoints } from '../store/scores.js';

/** Display names as their owners typed them, by user id. */
export type Names = ReadonlyMap<string, string>;

/** Someone whose name is not known goes by the end of their id. */
export const plainNameIn = (names: Names, userId: string, words: Words) =>
  names.get(userId) ?? words.bot.quiz.unnamed(userId.slice(-4));

/** For the text of a message. */
export const nameIn = (names: Names, userId: string, words: Words) =>
  literalName(plainNameIn(names, userId, words));

/** A line for each player, given best first. Equal points share a place. */
export function ranking(
  players: readonly (PlayerPoints & { readonly right?: number })[],
  names: Names,
  words: Words,
): string[] {
  let place = 0;
  return players.map(({ userId, points, right }, i) => {
    if (points !== players[i - 1]?.points) place = i + 1;
    return words.bot.quiz.place(place, nameIn(names, userId, words), points, right);
  });
}
