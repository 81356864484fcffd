// An Elo rating for each skill. It is counted in levels: a player gets the level of their rating right three times in four.

import type { Words } from '@magic-square/words';
import type { Random } from '../../random.js';
import { total } from '../../square.js';
import type { Level } from '../level.js';
import { LEVEL_OF, LEVELS } from '../level.js';
import { QUIZ_MODES } from '../quiz/quiz.js';

export type Skill = keyof Words['skills'];

export const SKILLS: readonly Skill[] = [...QUIZ_MODES, 'fill-in', 'build-it-yourself'];

export interface Rating {
  readonly skill: Skill;
  readonly rating: number;
  readonly answers: number;
}

const ODDS_WANTED = 3;
/** A little beyond the levels, so that a run of luck at either end is soon undone. */
const [LOWEST, HIGHEST] = [0, LEVELS.length + 1];

/** One for every skill. */
function withUnrated(ratings: readonly Rating[]): Rating[] {
  return SKILLS.map(
    (skill) => ratings.find((each) => each.skill === skill) ?? { skill, rating: LEVEL_OF.easy, answers: 0 },
  );
}

const ratingOf = (ratings: readonly Rating[], skill: Skill) => withUnrated(ratings)[SKILLS.indexOf(skill)];

/** Early answers move a rating far, and move the other skills too, so that a newcomer soon finds their level. */
export function afterAnswer(
  ratings: readonly Rating[],
  skill: Skill,
  level: Level,
  isRight: boolean,
): Rating[] {
  const own = ratingOf(ratings, skill);
  const odds = ODDS_WANTED * Math.exp(own.rating - level);
  const surprise = Number(isRight) - odds / (1 + odds);
  const shared = 1.6 / (1 + (total(ratings.map(({ answers }) => answers)) / 16) ** 2);
  return withUnrated(ratings).map(({ skill: each, rating, answers }) => {
    const speed = each === skill ? Math.max(0.6, 2 / (1 + answers / 8)) : shared / (1 + answers / 4);
    const moved = Math.min(HIGHEST, Math.max(LOWEST, rating + speed * surprise));
    return { skill: each, rating: moved, answers: answers + Number(each === skill) };
  });
}

export const levelNear = (rating: number) =>
  LEVELS[Math.min(LEVELS.length, Math.max(1, Math.round(rating))) - 1];

/** A rating between two levels gets each in proportion. */
export function levelFor(ratings: readonly Rating[], skill: Skill, random: Random): Level {
  return levelNear(ratingOf(ratings, skill).rating + random.fraction() - 0.5);
}

/** Each level lower makes a skill two thirds more likely. */
export function skillFor(ratings: readonly Rating[], random: Random): Skill {
  const weights = withUnrated(ratings).map(({ rating }) => 0.6 ** rating);
  let left = random.fraction() * total(weights);
  let i = 0;
  while (i < SKILLS.length - 1 && left >= weights[i]) left -= weights[i++];
  return SKILLS[i];
}
