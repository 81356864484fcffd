import { Random } from '../random.js';
import { chooseGap, chooseRank } from './choose.js';
import { fill, type Gaps } from './gaps.js';
import { Propagator } from './propagator.js';

/** A millisecond or two. */
const WORK_PER_PAUSE = 50_000;
const PATIENCE_GROWTH = 1.15;

interface Choice {
  readonly gap: number;
  readonly rank: number;
  /** The point to rewind to. */
  readonly strikes: number;
}

/**
 * Depth-first search. It yields completions, and `undefined` at regular pauses in the work. It ends only
 * when it has yielded every completion.
 *
 * After `patience` dead ends it starts again, with more patience, since one early mistake can otherwise
 * cost more than many fresh starts. A completion may then come twice; with infinite patience none does.
 */
export function* backtrack(gaps: Gaps, patience: number): Generator<Uint32Array | undefined, void> {
  const random = new Random(0);
  const propagator = new Propagator(gaps);
  const { candidates } = propagator;
  const choices: Choice[] = [];
  let deadEnds = 0;
  let choosingWork = 0;
  let nextPause = 0;
  for (;;) {
    do {
      if (propagator.work + choosingWork < nextPause) continue;
      nextPause += WORK_PER_PAUSE;
      yield;
    } while (propagator.step());

    if (!propagator.failed) {
      const gap = chooseGap(gaps, candidates, propagator.conflicts);
      choosingWork += gaps.gapsOn.length + gaps.cells.length;
      if (gap >= 0) {
        const rank = chooseRank(gaps, candidates, gap, random);
        choices.push({ gap, rank, strikes: candidates.strikes });
        propagator.assign(gap, rank);
        continue;
      }
      yield fill(gaps, candidates.lowest);
    }

    const last = choices.pop();
    if (!last) return;
    // A refuted first choice stays refuted, so a search that gets that far has earned more time.
    deadEnds = choices.length === 0 ? 0 : deadEnds + 1;
    if (deadEnds > patience) {
      propagator.rewind(choices[0].strikes);
      choices.length = 0;
      deadEnds = 0;
      patience *= PATIENCE_GROWTH;
    } else {
      propagator.rewind(last.strikes);
      propagator.strike(last.gap, last.rank);
    }
  }
}
