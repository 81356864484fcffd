import { type BoardInPlay, withOwnHint } from '@magic-square/core/play';
import type { Calculation } from '../../discord/job.js';

/** A hint at a square that someone brought may take a search, which is not for the event loop. */
export const hinting: Calculation<{ inPlay: BoardInPlay; stages: number; highest?: number }, BoardInPlay> = {
  name: 'hint',
  lane: 'small',
  nextLane: 'slow',
  result: ({ inPlay, ...asked }, outOfTime) => withOwnHint(inPlay, asked, outOfTime),
};
