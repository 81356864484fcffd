import { eachSquare, Mistake } from '@magic-square/core/errors';
import { type BoardPuzzle, ownBoard, teachersPuzzles, type warningsOn } from '@magic-square/core/play';
import { readQuestion } from '@magic-square/core/text';
import type { Calculation } from '../../discord/job.js';
import { joined, type Pasted } from '../inspect/source.js';

export const MOST_QUESTIONS = 25;

export interface Vetted {
  readonly puzzle: BoardPuzzle;
  readonly doubts: Parameters<typeof warningsOn>[0];
}

/** A teacher's squares, ready for the board. */
export const vetting: Calculation<Pasted, Vetted[]> = {
  name: 'vet-squares',
  lane: 'slow',
  result: (pasted, outOfTime) =>
    eachSquare(teachersPuzzles(readQuestion(joined(pasted)), MOST_QUESTIONS, outOfTime), (outcome) => {
      const { status, unused, notes, unmet } = outcome;
      const inPlay = unmet.length === 0 && ownBoard(outcome, outOfTime);
      if (!inPlay) throw new Mistake({ code: 'not-for-board' });
      return { puzzle: inPlay.puzzle, doubts: { status, unused, notes } };
    }),
};
