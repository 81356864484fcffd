import type { Fact, Words } from '@magic-square/words';
import type { Diagram } from './diagram.js';

/** One thought, and the picture that shows it. */
export interface Screen {
  readonly fact: Fact<Words['teaching']>;
  readonly diagram: Diagram;
}

/** Each wrong one is a mistake that pupils make, and its reason answers that mistake. */
export interface Option {
  readonly label: string;
  readonly isRight: boolean;
  readonly reason: Screen;
}

export interface TopicLesson {
  readonly screens: readonly Screen[];
  /** It needs the lesson's idea, on numbers that the lesson did not use. */
  readonly question: Screen;
  readonly options: readonly Option[];
}

export const right = (label: number | string, reason: Screen): Option => ({
  label: `${label}`,
  isRight: true,
  reason,
});

export const wrong = (label: number | string, reason: Screen): Option => ({
  ...right(label, reason),
  isRight: false,
});
