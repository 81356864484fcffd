// Opening a pupil's own square may take a search, which is not for the event loop.

import { Mistake } from '@magic-square/core/errors';
import { type BoardInPlay, ownBoard } from '@magic-square/core/play';
import { complete } from '@magic-square/core/solve';
import { hasDecimalComma, readQuestion } from '@magic-square/core/text';
import type { Calculation } from '../../discord/job.js';
import { refuseSecrets, type Secrets } from './secrets.js';

export const opening: Calculation<{ text: string; square: number; secrets: Secrets }, BoardInPlay> = {
  name: 'open-board',
  lane: 'small',
  nextLane: 'slow',
  result({ text, square, secrets }, outOfTime) {
    const question = readQuestion(text)[square];
    if (!question) throw new Mistake({ code: 'stale-button' });
    const outcome = complete(question, { outOfTime });
    refuseSecrets([outcome], secrets);
    const inPlay = ownBoard(outcome, outOfTime);
    if (!inPlay) throw new Mistake({ code: 'not-for-board' });
    return hasDecimalComma(text, [question])
      ? { ...inPlay, puzzle: { ...inPlay.puzzle, hasDecimalComma: true } }
      : inPlay;
  },
};
