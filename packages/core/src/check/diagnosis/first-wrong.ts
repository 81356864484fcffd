// The first number that leaves the intended walk, and the branch of the program that placed it.

import type { Words } from '@magic-square/words';
import { placementOf } from '../../construct/trace.js';
import { crossesEdge, moved, type Walk } from '../../construct/walk.js';
import { range } from '../../square.js';
import type { Evidence } from './evidence.js';

export type Situation = keyof Words['diagnosing']['situations'] | 'start' | 'end';

export function situationAt(n: number, walk: Walk, from: number, isBlocked: boolean): Situation {
  const [rows, columns] = walk.step;
  const [leavesRows, leavesColumns] = [crossesEdge(n, from, [rows, 0]), crossesEdge(n, from, [0, columns])];
  if (leavesRows && leavesColumns) return 'corner';
  if (isBlocked) return crossesEdge(n, from, walk.breakMove) ? 'taken-at-edge' : 'taken';
  if (leavesRows) return rows < 0 ? 'top-edge' : 'bottom-edge';
  return leavesColumns ? 'side-edge' : 'step';
}

export function situationOf(n: number, walk: Walk, value: number): Situation {
  const { from, blocked } = placementOf(n, walk, value);
  return value === 1 ? 'start' : value > n * n ? 'end' : situationAt(n, walk, from, blocked !== undefined);
}

/** Where later numbers cover some, it could be any from `earliest` to `latest`, and `value` is the likeliest. */
export function departureFrom(walk: Walk, right: Uint32Array, evidence: Evidence) {
  const { n, cells, counts, sightings, creditForCover } = evidence;
  let latest = n * n + 1;
  for (let cell = 0; cell < n * n; cell++)
    if (right[cell] < latest && !evidence.fits(right[cell], cell)) latest = right[cell];
  const earliest = counts.subarray(1, latest).findLastIndex((count) => count > 0) + 2;

  // Each number in sight tries a branch: the next one is where it should be, or it is not.
  const trials = sightings.flatMap((from) => {
    const [next, ahead] = [cells[from] + 1, cells[moved(n, from, walk.step)]];
    const [isBreak, aside] = [ahead !== next && ahead !== 0, moved(n, from, walk.breakMove)];
    const works = ahead === next || (isBreak && cells[aside] === next);
    const isTelling = works || ahead === 0 || (ahead < next && !evidence.fits(next, aside));
    return isTelling ? [{ situation: situationAt(n, walk, from, isBreak), works, isBreak }] : [];
  });
  // A program that can break, and steps onto the cell where a lap began, found it empty.
  const { blocked } = placementOf(n, walk, latest);
  const stepsOn = latest <= n * n && blocked !== undefined && cells[blocked] === latest;
  const canBreak = trials.some(({ works, isBreak }) => works && isBreak);
  if (stepsOn && canBreak && !counts.subarray(latest - n + 1, latest).includes(0))
    return { value: latest - n, earliest: latest - n, latest };

  const odds = range(Math.min(latest - earliest, 2 * n) + 1).map((covered) => {
    const branch = situationOf(n, walk, earliest + covered);
    const tried = trials.filter(({ situation }) => situation === branch);
    const failureRate = (tried.filter(({ works }) => !works).length + 0.3) / (tried.length + 0.6);
    return Math.log(branch === 'start' ? 0.2 : failureRate) + covered * creditForCover;
  });
  return { value: earliest + odds.indexOf(Math.max(...odds)), earliest, latest };
}
