import { range } from '@magic-square/core/square';
import { turnedTable } from '../layout/table.js';
import { boxRound, heightOf, widthOf } from '../pixels/box.js';
import type { Plane } from '../pixels/plane.js';
import type { Quad } from '../pixels/quad.js';
import { mean } from '../statistics.js';
import { type Marks, marksIn } from './marks.js';
import { spell } from './spelling.js';
import { isNumber, isValue } from './values.js';

export interface Turn {
  /** Clockwise. */
  readonly quarters: number;
  /** How much like numbers the cells read, from 0 to 1. */
  readonly score: number;
  /** Whether any other turn reads far worse. */
  readonly isClear: boolean;
}

const SAMPLE = 9;
/** Most pictures are the right way up. */
const HEAD_START = 0.08;

/** A picture's own note of which way is up is often wrong, so a few written cells are read each way. */
export async function bestTurn(page: Plane, written: readonly Quad[]): Promise<Turn> {
  const count = Math.min(SAMPLE, written.length);
  const sample = range(count).map((i) => written[Math.floor(((i + 0.5) * written.length) / count)]);
  const turns = [];
  for (const quarters of [0, 1, 2, 3]) {
    const marks = turnedTable([sample], quarters)
      .flat()
      .map((quad) => marksIn(page, quad));
    const readings = (await spell(marks, 1)).map(({ text, confidence }, i) => ({
      text,
      score:
        confidence *
        (isNumber(text) ? 1 : isValue(text) ? 0.6 : 0) *
        (text.length === 1 && isWide(marks[i]) ? 0.5 : 1),
    }));
    const score = mean(readings.map((reading) => reading.score));
    // The other digits also read well upside down.
    const telling = readings.filter((reading) => reading.score > 0.98 && /[3457]/.test(reading.text));
    if (telling.length >= 3 && score > 0.9) return { quarters, score, isClear: true };
    turns.push({ quarters, score: score + (quarters === 0 ? HEAD_START : 0) });
  }
  const [best, next] = turns.sort((a, b) => b.score - a.score);
  return { ...best, isClear: best.score - next.score > HEAD_START / 2 };
}

/** One character is seldom wider than it is tall, unless it lies on its side. */
function isWide({ blobs }: Marks): boolean {
  const box = boxRound(blobs);
  return widthOf(box) > 1.1 * heightOf(box);
}
