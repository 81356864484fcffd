import { CLASSIC_WALKS, methodNamed } from '@magic-square/core/construct';
import { Mistake } from '@magic-square/core/errors';
import { DIFFICULTIES, QUIZ_MODES } from '@magic-square/core/play';
import { CustomId } from '../../discord/custom-id.js';
import type { Values } from '../../discord/fields.js';
import {
  choiceField,
  converted,
  flagField,
  required,
  textField,
  wholeField,
  withDefault,
} from '../../discord/fields.js';

const MOST_ROUNDS = 25;

export const DEFAULT_SECONDS = { beginner: 30, easy: 20, medium: 35, hard: 60 } as const;
export const UNANSWERED_ROUNDS_TO_END = 2;

const mode = withDefault(choiceField(['mixed', ...QUIZ_MODES]), 'mixed');
const difficulty = withDefault(choiceField(DIFFICULTIES), 'easy');
const rounds = withDefault(wholeField(1, MOST_ROUNDS), 5);
/** Two unanswered rounds end a game, so the latest interaction token is never older than its 15 minutes. */
const seconds = wholeField(5, 180);
const solo = flagField();

const method = converted(
  textField((_, words) => CLASSIC_WALKS.map(({ id }) => ({ name: words.building.names(id), value: id }))),
  (typed) => {
    // Discord submits an autocomplete entry's whole label when someone edits a command afterwards.
    const walk = methodNamed(typed.replace(/ \(.*/s, ''), CLASSIC_WALKS);
    if (CLASSIC_WALKS.includes(walk)) return walk.id;
    throw new Mistake({
      code: 'option-not-offered',
      name: 'method',
      values: CLASSIC_WALKS.map(({ id }) => id),
    });
  },
);

export const SETTINGS = { mode, difficulty, rounds, seconds, solo, method };

export type Settings = Values<typeof SETTINGS>;

const game = required(textField());
const round = required(wholeField(1, MOST_ROUNDS));

export const pickId = new CustomId('quiz:1:pick', { game, round, option: required(wholeField(0, 24)) });
export const typeId = new CustomId('quiz:1:type', { game, round });
export const typedId = new CustomId('quiz:1:typed', { game, round });
export const againId = new CustomId('quiz:1:again', { mode, difficulty, rounds, seconds, solo, method });
export const tallyId = new CustomId('quiz:1:tally', {});

export type RoundKey = ReturnType<typeof typeId.decode>;
