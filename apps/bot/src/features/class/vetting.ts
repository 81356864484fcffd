import { eachSquare, Mistake } from '@magic-square/core/errors';
import { type BoardPuzzle, ownBoard, teachersPuzzles, type warningsOn } from '@magic-square/core/play';
import type { Calculation } from '../../discord/job.js';
import { questionsInPastes } from '../inspect/reading.js';
import type { Pasted } from '../inspect/source.js';

export const MOST_QUESTIONS = 25;

export interface Vetted {
  readonly puzzle: BoardPuzzle;
  readonly areNumbersAssumed: boolean;
  readonly doubts: Parameters<typeof warningsOn>[0];
}

/** A teacher's squares, ready for the board. */
export const vetting: Calculation<readonly Pasted[], Vetted[]> = {
  name: 'vet-squares',
  lane: 'slow',
  result: (pastes, outOfTime) =>
    eachSquare(teachersPuzzles(questionsInPastes(pastes), MOST_QUESTIONS, outOfTime), (outcome) => {
      const { status, unused, notes, unmet } = outcome;
      const inPlay = unmet.length === 0 && ownBoard(outcome, outOfTime);
      if (!inPlay) throw new Mistake({ code: 'not-for-board' });
      // Marked work is held to the numbers that its teacher saw in the preview.
      const { conditions, ...puzzle } = inPlay.puzzle;
      return {
        puzzle: { ...puzzle, ...(conditions && { conditions: { ...conditions, areNumbersAssumed: false } }) },
        doubts: { status, unused, notes },
        areNumbersAssumed: conditions?.areNumbersAssumed ?? false,
      };
    }),
};
