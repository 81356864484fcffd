import { Random } from '../random.js';
import { chooseGap, chooseRank } from './choose.js';
import { fill, type Gaps } from './gaps.js';
import { Propagator } from './propagator.js';

/** A millisecond or two. */
const EFFORT_PER_PAUSE = 50_000;
const PATIENCE_GROWTH = 1.15;

interface Guess {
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
  const guesses: Guess[] = [];
  let deadEnds = 0;
  let choosingEffort = 0;
  let nextPause = 0;
  for (;;) {
    do {
      if (propagator.effort + choosingEffort < nextPause) continue;
      nextPause += EFFORT_PER_PAUSE;
      yield;
    } while (propagator.step());

    if (!propagator.failed) {
      const gap = chooseGap(gaps, candidates, propagator.conflicts);
      choosingEffort += gaps.gapsOn.length + gaps.cells.length;
      if (gap >= 0) {
        const rank = chooseRank(gaps, candidates, gap, random);
        guesses.push({ gap, rank, strikes: candidates.strikes });
        propagator.assign(gap, rank);
        continue;
      }
      yield fill(gaps, candidates.lowest);
    }

    const last = guesses.pop();
    if (!last) return;
    // A refuted first guess stays refuted, so a search that gets that far has earned more time.
    deadEnds = guesses.length === 0 ? 0 : deadEnds + 1;
    if (deadEnds > patience) {
      propagator.rewind(guesses[0].strikes);
      guesses.length = 0;
      deadEnds = 0;
      patience *= PATIENCE_GROWTH;
    } else {
      propagator.rewind(last.strikes);
      propagator.strike(last.gap, last.rank);
    }
  }
}
