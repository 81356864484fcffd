import type { Rating } from '@magic-square/core/play';
import {
  accuracyBySkill,
  accuracyOf,
  LEVELS,
  levelNear,
  UNOPPOSED_ROUNDS_A_DAY,
} from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { AnswerRow } from '../../store/schema.js';
import type { Leaderboard } from '../../store/scores.js';
import { type Names, nameIn, ranking } from '../ranking.js';

export type Period = 'week' | 'last-week' | 'all-time';

export function leaderboardView(
  period: Period,
  { top, caller }: Leaderboard,
  names: Names,
  words: Words,
): View {
  const { leaderboard } = words.bot.quiz;
  const own = caller
    ? leaderboard.own(nameIn(names, caller.userId, words), caller.place, caller.points)
    : leaderboard.unranked;
  return {
    content: lines(
      leaderboard[period],
      ...(top.length > 0 ? [...ranking(top, names, words), own] : [leaderboard.empty]),
      subtext(leaderboard.rules(UNOPPOSED_ROUNDS_A_DAY)),
    ),
  };
}

type History = readonly Pick<AnswerRow, 'mode' | 'correct'>[];

export function statsView(
  history: History,
  ratings: readonly Rating[],
  dailyStreak: number,
  words: Words,
): View {
  const { stats } = words.bot.quiz;
  let streak = 0;
  let best = 0;
  for (const { correct } of history) {
    streak = correct ? streak + 1 : 0;
    best = Math.max(best, streak);
  }
  const bySkill = accuracyBySkill(history).map(({ skill, ...accuracy }) => {
    const rated = ratings.find((each) => each.skill === skill && each.answers > 0);
    const level = rated && levelNear(rated.rating);
    return lines(
      stats.accuracy(words.skills[skill], accuracy),
      level && subtext(stats.level('▰'.repeat(level).padEnd(LEVELS.length, '▱'), level)),
    );
  });
  const quiz =
    history.length > 0
      ? [stats.accuracy(stats.overall, accuracyOf(history)), ...bySkill, stats.streak(streak, best)]
      : [stats.empty];
  return { content: lines(stats.heading, ...quiz, stats.dailyStreak(dailyStreak)) };
}
