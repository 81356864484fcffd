// Bugs that can be run. They never decide which walk was meant, and one is named only if it prints the very square.

import type { Fact, Words } from '@magic-square/words';
import { type Placement, type Quirks, trace } from '../../construct/trace.js';
import { crossesEdge, isSameMove, type Move, moved, movesWithin, type Walk } from '../../construct/walk.js';
import { mod } from '../../square.js';
import type { Evidence } from './evidence.js';
import { situationAt } from './first-wrong.js';

export interface Suspect extends Quirks {
  readonly bug: Fact<Words['diagnosing']['bugs']>;
  readonly cause: keyof Words['diagnosing']['fixes'];
  /** The parts of the intended walk that it has otherwise. */
  readonly changes?: Partial<Walk>;
}

const WRAPS = [
  ['clamps', (index: number, n: number) => Math.min(Math.max(index, 0), n - 1)],
  ['absolute', (index: number, n: number) => Math.abs(index) % n],
  ['wraps-early', (index: number, n: number) => mod(index, n - 1)],
  ['wraps-one-off', (index: number, n: number) => mod(index + Number(index < 0) - Number(index >= n), n)],
  ['resets', (index: number, n: number) => (index < 0 ? n - 1 : index < n ? index : 0)],
] as const;

/** The likeliest first. */
function* suspectsFor(evidence: Evidence, walk: Walk): Generator<Suspect> {
  const { n, cellOf } = evidence;
  const { start, step, breakMove } = walk;
  const isEdge = (from: number) => crossesEdge(n, from, step);
  const isCorner = (from: number) => isEdge(from) && situationAt(n, walk, from, false) === 'corner';
  /** A wrong break, in a program that has no rule for the corner and in one that has. */
  function* breaking(move: Move, suspect: Suspect): Generator<Suspect> {
    const land = (from: number, _: Move, isBreak: boolean) => moved(n, from, isBreak ? move : step);
    yield { ...suspect, land };
    yield {
      ...suspect,
      takesBreak: (isTaken, _, from) => isTaken || isCorner(from),
      land: (from, own, isBreak) => (isCorner(from) ? moved(n, from, breakMove) : land(from, own, isBreak)),
    };
  }
  const otherThan = (right: Move, shown: Move | undefined) =>
    (shown ? [shown] : movesWithin(2)).filter((move) => !isSameMove(n, move, right));

  const past: Move = [step[0] + breakMove[0], step[1] + breakMove[1]];
  yield* breaking(past, { bug: { code: 'from-blocked' }, cause: 'break-from-blocked-cell' });
  yield { bug: { code: 'taken-untested' }, cause: 'overwrites', takesBreak: () => false };
  yield { bug: { code: 'always-breaks' }, cause: 'wrong-step', takesBreak: () => true };
  const cause = 'wrong-wrap';
  yield { bug: { code: 'corner-untested' }, cause, takesBreak: (isTaken, _, at) => isTaken && !isCorner(at) };
  yield { bug: { code: 'edge-untested' }, cause, takesBreak: (isTaken, _, at) => isTaken && !isEdge(at) };
  yield { bug: { code: 'edge-breaks' }, cause, takesBreak: (isTaken, _, at) => isTaken || isEdge(at) };
  if (cellOf[1] >= 0 && cellOf[1] !== start)
    yield { bug: { code: 'start' }, cause: 'wrong-start', changes: { start: cellOf[1] } };
  for (const move of otherThan(breakMove, evidence.moveTo(n + 1)))
    yield* breaking(move, {
      bug: { code: 'break', move },
      cause: 'wrong-break',
      changes: { breakMove: move },
    });
  for (const move of otherThan(step, evidence.moveTo(2)))
    yield { bug: { code: 'step', move }, cause: 'wrong-step', changes: { step: move } };

  // Some programs count to n instead of looking whether the cell is taken.
  const breakingAt = (place: number) => [undefined, (_: boolean, value: number) => value % n === place];
  for (const takesBreak of breakingAt(n - 1))
    yield { bug: { code: 'from-zero' }, cause: 'zero-based', firstValue: 0, takesBreak };
  for (const [code, wrap] of WRAPS) {
    for (const axes of ['both', 'rows', 'columns']) {
      const [wrapRow, wrapColumn] = [axes === 'columns' ? mod : wrap, axes === 'rows' ? mod : wrap];
      const land = (from: number, [rows, columns]: Move) =>
        wrapRow(Math.floor(from / n) + rows, n) * n + wrapColumn((from % n) + columns, n);
      for (const takesBreak of breakingAt(0)) yield { bug: { code }, cause, land, takesBreak };
    }
  }
}

/** One for each bug that prints the square, with where its run leaves the right one. More than two tell nothing. */
export function confirmedSuspects(walk: Walk, right: Uint32Array, evidence: Evidence) {
  const { n, cells } = evidence;
  const found: (Suspect & { astray: Placement })[] = [];
  // Steps for one whole run of a large square, and for every suspect of a small one.
  let budget = n * n + 200_000;
  for (const suspect of suspectsFor(evidence, walk)) {
    if (budget < 0 || found.some(({ bug }) => bug.code === suspect.bug.code)) continue;
    let [astray, fits]: [Placement | undefined, boolean] = [undefined, true];
    const accepts = (placement: Placement) => {
      const { value, cell } = placement;
      if (value > 0 && right[cell] !== value) astray ??= placement;
      budget--;
      fits = value === 0 || evidence.fits(value, cell);
      return fits;
    };
    const printed = trace(n, { ...walk, ...suspect.changes }, accepts, suspect);
    if (fits && astray && printed.every((value, at) => value === cells[at]))
      found.push({ ...suspect, astray });
  }
  return found.length > 2 ? [] : found;
}
