import type { Random } from '../random.js';
import type { Candidates } from './candidates.js';
import type { Gaps } from './gaps.js';

/** A line's weight before any conflict. It keeps the first few conflicts from reordering everything. */
const BASE_WEIGHT = 100;
/** Enough chance, in the units of a value's score, to send each restart somewhere new. */
const NOISE = 2;

/**
 * The gap with the fewest candidates for the weight of its lines (dom/wdeg), or -1 when all are decided.
 * A line weighs more the more conflicts it has had and the closer it is to full.
 */
export function chooseGap({ gapsOn, linesAt }: Gaps, { sizes }: Candidates, conflicts: Float64Array): number {
  const weights = gapsOn.map((gaps, line) => {
    let open = 0;
    for (const gap of gaps) if (sizes[gap] > 1) open++;
    return (BASE_WEIGHT + conflicts[line]) / (open * open);
  });
  let best = -1;
  let bestScore = 0;
  for (let gap = 0; gap < sizes.length; gap++) {
    if (sizes[gap] === 1) continue;
    let weight = 0;
    for (const line of linesAt[gap]) weight += weights[line];
    if (weight / sizes[gap] > bestScore) {
      best = gap;
      bestScore = weight / sizes[gap];
    }
  }
  return best;
}

/**
 * The candidate to try first. It should leave the gap's lines needing average values, and be far from
 * average itself: the closer together the last values are, the likelier they are to fit the last gaps.
 */
export function chooseRank(gaps: Gaps, candidates: Candidates, gap: number, random: Random): number {
  const { values, linesAt, gapsOn, shortfalls } = gaps;
  const { ranks, sizes, lowest } = candidates;
  const { mean, variance } = unplacedSpread(gaps, candidates);
  const lines = linesAt[gap].map((line) => {
    let ideal = shortfalls[line];
    let others = 0;
    for (const other of gapsOn[line]) {
      if (other === gap) continue;
      ideal -= sizes[other] === 1 ? values[lowest[other]] : mean;
      if (sizes[other] > 1) others++;
    }
    return { ideal, others };
  });
  let best = lowest[gap];
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < sizes[gap]; i++) {
    const value = values[ranks[gap][i]];
    let merit = (value - mean) ** 2;
    for (const { ideal, others } of lines) merit -= (value - ideal) ** 2 / others;
    const score = merit / variance + NOISE * random.fraction();
    if (score > bestScore) {
      best = ranks[gap][i];
      bestScore = score;
    }
  }
  return best;
}

function unplacedSpread({ values }: Gaps, { homes }: Candidates): { mean: number; variance: number } {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let rank = 0; rank < values.length; rank++) {
    if (homes[rank] === 1) continue;
    count++;
    sum += values[rank];
    squares += values[rank] ** 2;
  }
  const mean = sum / count;
  return { mean, variance: squares / count - mean ** 2 };
}
