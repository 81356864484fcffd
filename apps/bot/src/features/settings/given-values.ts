import { Mistake } from '@magic-square/core/errors';
import type { Board } from '@magic-square/core/play';
import { type Answers, getsOnlyHints } from './answers.js';

/** Refuses a hint that would fill in a cell, where only hints are given. Thrown before the save, it costs no points. */
export function refuseGivenValue(answers: Answers, before: Board, after: Board): void {
  if (getsOnlyHints(answers) && after.given.length > before.given.length)
    throw new Mistake({ code: 'value-withheld' });
}
