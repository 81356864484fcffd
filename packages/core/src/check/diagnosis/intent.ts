// Which walk a wrong square was meant to follow. A bug spoils its start, step or break, and leaves the others.

import { type KnownWalk, knownWalks } from '../../construct/known-walks.js';
import { CLASSIC_WALKS } from '../../construct/methods.js';
import { placementOf } from '../../construct/trace.js';
import { distanceBetween, type Move, moveBetween, moved, type Walk } from '../../construct/walk.js';
import { flawOf, nearestWorking } from '../../construct/walk-conditions.js';
import type { Evidence } from './evidence.js';

/** Roughly logarithms of odds. Most courses teach the Siamese walk, the usual way up. */
const RARITY = { merzirac: 0, loubere: 0.5, horse: 1.5, turned: 2, otherStart: 1.5, unnamed: 7 };
const CREDIT = { edgeStart: 4, start: 3, second: 1.5, most: 8, step: 1, break: 2, cover: 0.5 };

/** From the first number, the next, and the first that the step cannot reach. */
export function walkShownBy(n: number, cellOf: (value: number) => number): Walk | undefined {
  const [start, second, lapEnd, nextLap] = [1, 2, n, n + 1].map((value) => cellOf(value));
  if (Math.min(start, second, lapEnd, nextLap) < 0) return undefined;
  return { start, step: moveBetween(n, start, second), breakMove: moveBetween(n, lapEnd, nextLap) };
}

/** The walk that the square agrees with best, and how many numbers of its run from 1 are in sight. */
export function intentOf(evidence: Evidence): { intended: Walk; known?: KnownWalk; seen: number } {
  const { n, cells, cellOf, counts, sightings, creditForCover } = evidence;
  function creditForMoves(walks: readonly Walk[]): number {
    const [{ step, breakMove }] = walks;
    const isMade = (move: Move, from: number) => cells[moved(n, from, move)] === cells[from] + 1;
    const steps = sightings.filter((from) => isMade(step, from));
    const isBreakDue = (from: number) => cells[from] % n === 0 || cells[moved(n, from, step)] > 0;
    const breaks = sightings.filter((from) => isMade(breakMove, from) && isBreakDue(from));
    // A walk that is stuck in a line seems to break, so breaks alone say little.
    const mostBreaks = steps.length > 1 ? 3 : walks.some(({ start }) => evidence.fits(1, start)) ? 2 : 1;
    return CREDIT.step * Math.min(steps.length, 4) + CREDIT.break * Math.min(breaks.length, mostBreaks);
  }
  function judged(intended: Walk, credit: number, known?: KnownWalk) {
    const looked = Math.min(n * n, 100);
    let [seen, misfits, misplaced, score] = [0, 0, 0, credit];
    for (let value = 1; value <= looked && (misfits === 0 || misplaced <= looked / 4); value++) {
      const { cell } = placementOf(n, intended, value);
      if (cells[cell] !== value) misplaced++;
      if (!evidence.fits(value, cell)) misfits++;
      // A number that is all over the square is bound to be in place.
      if (misfits === 0 && counts[value] > 0 && counts[value] <= 2) seen++;
      if (misfits === 0 && counts[value] === 0 && value <= n + 1) score += CREDIT.cover * creditForCover;
    }
    if (seen > 0) score += known?.method === 'merzirac' ? CREDIT.edgeStart : CREDIT.start;
    if (seen > 1) score += CREDIT.second;
    if (misplaced <= looked / 4) score += CREDIT.most;
    const isOneAhead = (value: number) => cellOf[value] === placementOf(n, intended, value + 1).cell;
    // A count from 0 has no n², and puts each number in the place of the next.
    if (counts[n * n] === 0 && [1, 2, Math.min(n - 1, 4)].every(isOneAhead))
      score += CREDIT.start + CREDIT.most;
    // Of two starts that are as good, the nearer.
    if (cellOf[1] >= 0) score -= distanceBetween(n, cellOf[1], intended.start) / (100 * n);
    return { intended, known, seen, score };
  }

  const candidates = knownWalks(n, CLASSIC_WALKS).flatMap((known) => {
    const { method, orientation, walks } = known;
    const rarity = RARITY[method as keyof typeof RARITY] + (orientation === 'same' ? 0 : RARITY.turned);
    const credit = creditForMoves(walks) - rarity;
    return walks.map((walk, i) => judged(walk, i === 0 ? credit : credit - RARITY.otherStart, known));
  });
  const shown = walkShownBy(n, (value) => cellOf[value]);
  // Counting along the rows or down the columns is one rule too, but nobody means it as a walk.
  const own = shown && !shown.step.includes(0) && (flawOf(n, shown) ? nearestWorking(n, shown) : shown);
  if (own) candidates.push(judged(own, creditForMoves([own]) - RARITY.unnamed));
  return candidates.reduce((best, each) => (each.score > best.score ? each : best));
}
