import { range } from '../square.js';
import { fill, type Gaps } from './gaps.js';
import { planOf } from './plan.js';

/** A millisecond or two. */
const TRIES_PER_PAUSE = 100_000;
/** Far above any rounding error, and far below any fraction that so few equations give. */
const TOLERANCE = 1e-4;

/**
 * Every completion once, with `undefined` at regular pauses. It tries values for the free choices only, and computes
 * the rest. With few gaps that is far quicker than keeping candidates, and it sees what several lines force together.
 */
export function* enumerate(gaps: Gaps): Generator<Uint32Array | undefined, void> {
  const { values, rankOf } = gaps;
  const plan = planOf(gaps);
  if (!plan) return;
  const { start, choices } = plan;
  /** By gap: the first rank of its value. By such a rank: how many of that value are left. */
  const [ranks, left] = [new Int32Array(values.length), new Int32Array(values.length)];
  for (const value of values) left[rankOf(value)]++;

  function take(gap: number, value: number): boolean {
    const whole = Math.round(value);
    const rank = Math.abs(value - whole) < TOLERANCE ? rankOf(whole) : -1;
    if (rank < 0 || left[rank] === 0) return false;
    left[rank]--;
    ranks[gap] = rank;
    return true;
  }

  const open = new Set(choices.flatMap(({ gap, forced }) => [gap, ...forced]));
  if (!range(values.length).every((gap) => open.has(gap) || take(gap, start[gap]))) return;

  const squares = [start, ...choices.map(() => start.slice())];
  /** By depth: the gaps that later choices decide. */
  const later = choices.map((_, depth) =>
    Int32Array.from(choices.slice(depth + 1).flatMap(({ gap, forced }) => [gap, ...forced])),
  );
  const nextRanks = new Int32Array(choices.length + 1);
  const giveBack = (depth: number, count: number) => {
    left[ranks[choices[depth].gap]]++;
    for (let i = 0; i < count; i++) left[ranks[choices[depth].forced[i]]]++;
  };

  /** Gives a choice its next value that fits. */
  function advance(depth: number): boolean {
    const { gap, direction, forced } = choices[depth];
    const before = squares[depth];
    const after = squares[depth + 1];
    for (let rank = nextRanks[depth]; rank < values.length; rank++) {
      if (left[rank] === 0) continue;
      left[rank]--;
      ranks[gap] = rank;
      const rise = values[rank] - before[gap];
      let count = 0;
      while (
        count < forced.length &&
        take(forced[count], before[forced[count]] + rise * direction[forced[count]])
      )
        count++;
      if (count === forced.length) {
        for (const each of later[depth]) after[each] = before[each] + rise * direction[each];
        nextRanks[depth] = rank + 1;
        return true;
      }
      giveBack(depth, count);
    }
    return false;
  }

  for (let depth = 0, tries = 0; ; tries += values.length) {
    if (tries > TRIES_PER_PAUSE) {
      tries = 0;
      yield;
    }
    if (depth === choices.length) yield fill(gaps, ranks);
    else if (advance(depth)) {
      nextRanks[++depth] = 0;
      continue;
    }
    if (--depth < 0) return;
    giveBack(depth, choices[depth].forced.length);
  }
}
