import type { Square } from '../../square.js';
import { positionOf, range } from '../../square.js';
import { fixedMethod, NORMAL, ODD } from '../method.js';
import type { Story } from '../story.js';
import { arrowFrom } from '../tell-walk.js';
import type { Move } from '../walk.js';
import { fillWalk } from '../walk.js';

export const lozenge = fixedMethod({
  id: 'lozenge',
  orders: ODD,
  guarantee: NORMAL,
  build,
  tell,
});

/** Conway's lozenge is taught as two passes, odd numbers then even, but it is also a walk with a long step. */
function build(n: number): Square {
  const middle = (n - 1) / 2;
  return fillWalk(n, { start: middle * n, step: [middle, middle + 1], breakMove: [0, 1] });
}

const UP_RIGHT: Move = [-1, 1];

/** The odd numbers fill the diamond diagonal by diagonal. The even ones then carry each diagonal on. */
function tell(story: Story, { n }: Square): void {
  const middle = (n - 1) / 2;
  const ends = range(n).map((run) => (middle + Math.floor(run / 2)) * n + Math.ceil(run / 2));
  for (const parity of [1, 0]) {
    for (const run of range(n)) {
      const values = range(n)
        .map((i) => run * n + i + 1)
        .filter((value) => value % 2 === parity);
      for (const [i, value] of values.entries()) {
        if (parity === 1 && i === 0) {
          story.write(ends[run], value);
          story.say('stage', {
            code: 'diamond-start',
            value,
            diagonal: run + 1,
            at: positionOf(n, ends[run]),
          });
          continue;
        }
        const arrow = arrowFrom(n, ends[run], UP_RIGHT);
        const wraps = arrow.wrapping !== undefined;
        const fact = { code: 'diamond-step', value, from: story.numberAt(arrow.from) ?? 0, wraps } as const;
        ends[run] = arrow.to;
        story.write(arrow.to, value);
        if (i === 0) story.say('stage', { ...fact, carries: run + 1 }, { arrows: [arrow] });
        else story.say(wraps ? 'wrap' : 'step', fact, { arrows: [arrow] });
      }
    }
  }
}
