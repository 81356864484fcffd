// First what a square proves: the walk that was meant, and the first number that leaves it. Then any bug that prints it.

import { type KnownWalk, knownWalks } from '../../construct/known-walks.js';
import { METHODS } from '../../construct/methods.js';
import { type Placement, placementOf } from '../../construct/trace.js';
import { fillWalk, isSameMove, isSameWalk, type Walk } from '../../construct/walk.js';
import { fills } from '../../construct/walk-conditions.js';
import type { FullGrid } from '../../grid.js';
import { numeratorsOf } from '../../packed.js';
import { diagnoseStage, type StageDiagnosis } from './even/stage.js';
import { Evidence } from './evidence.js';
import { departureFrom, type Situation, situationOf } from './first-wrong.js';
import { intentOf, walkShownBy } from './intent.js';
import { remainsOf, type Wreck } from './remains.js';
import { confirmedSuspects, type Suspect } from './suspects.js';

export type Diagnosis = WalkDiagnosis | StageDiagnosis;

export interface WalkDiagnosis {
  readonly kind: 'walk';
  /** `null` for a right walk. */
  readonly cause: Suspect['cause'] | Wreck['code'] | 'stopped-early' | 'slip' | null;
  /** False if a puzzle with 0 for its blanks could look like this. */
  readonly isClear: boolean;
  readonly intended: Walk;
  /** Absent for a walk without a name. */
  readonly known?: Pick<KnownWalk, 'method' | 'orientation'> | undefined;
  /** Each prints this very square. */
  readonly suspects: readonly Suspect[];
  readonly wreck?: Wreck | undefined;
  /** With the cell where the program put it, if that is known. */
  readonly firstWrong?: { due: Placement; situation: Situation; cell: number | undefined };
  /** The first and the last number that it could be, where later ones cover some. */
  readonly doubt?: readonly [number, number] | undefined;
}

function causeIn(situation: Situation): Suspect['cause'] {
  if (situation === 'start' || situation === 'step') return `wrong-${situation}`;
  if (situation === 'taken' || situation === 'taken-at-edge') return 'wrong-break';
  return situation === 'end' ? 'overwrites' : 'wrong-wrap';
}

export function diagnose(grid: FullGrid, { isMagic = false, isNormal = false } = {}): Diagnosis | null {
  const { n } = grid;
  if (n < 3 || grid.denominator !== 1n) return null;
  if (n % 2 === 0) return isMagic ? null : diagnoseStage(grid);
  if (isMagic && isNormal) return rightWalk(grid);
  const evidence = new Evidence(grid);
  const { cells, cellOf, counts } = evidence;
  const { head, wreck, abandonment, regularMove } = remainsOf(grid, evidence);
  // The middle number everywhere is a pupil's trick.
  if (counts[(n * n + 1) / 2] === n * n) return null;

  const { intended, known, seen } = intentOf(evidence);
  const right = fillWalk(n, intended).cells;
  const { value: likeliest, earliest, latest } = departureFrom(intended, right, evidence);
  const misplaced = right.reduce((count, value, cell) => count + Number(value !== cells[cell]), 0);
  const hasStopped = head + counts[0] === n * n && misplaced === counts[0];
  const isSlip = misplaced < n && counts[0] <= 1 && latest <= n * n;
  const suspects = hasStopped ? [] : confirmedSuspects(intended, right, evidence);
  const [suspect] = suspects;
  // The first numbers of a walk without a name are what it was made from, so they prove nothing.
  const hasLongRun = seen >= (!known ? n + 5 : n > 3 && head === n * n ? 6 : 5);
  const isRegular = regularMove && known && (seen > 0 || isSameMove(n, regularMove, intended.step));
  const odds =
    abandonment > 0 ? abandonment + (seen > 0 && known?.method === 'merzirac' ? 1.5 : 0) + 1.5 * seen : 0;
  const showsWalk = Boolean(suspect || hasLongRun || isRegular || isSlip || odds > 9);
  if (!suspect && !wreck && (isMagic || !(showsWalk || odds > 3))) return null;

  const { value, cell } = suspect?.astray ?? { value: likeliest, cell: cellOf[likeliest] };
  const [due, situation] = [placementOf(n, intended, value), situationOf(n, intended, value)];
  const firstWrong = { due, situation, cell: cell < 0 ? undefined : cell };
  const byShape = hasStopped ? 'stopped-early' : isSlip ? 'slip' : causeIn(situation);
  const cause = suspect?.cause ?? wreck?.code ?? byShape;
  const doubt = suspect || earliest === latest ? undefined : ([earliest, Math.min(latest, n * n)] as const);
  const common = { kind: 'walk', cause, intended, suspects, wreck, isClear: showsWalk || !!wreck } as const;
  if (showsWalk || !wreck || wreck.code === 'one-cell') return { ...common, known, firstWrong, doubt };
  // With the same numbers everywhere, any walk goes wrong at once. Leftover memory hides where it did.
  return wreck.code === 'leftover-memory' ? common : { ...common, firstWrong };
}

function rightWalk(grid: FullGrid): WalkDiagnosis | null {
  const [{ n }, cells] = [grid, numeratorsOf(grid)];
  const shown = walkShownBy(n, (value) => cells.indexOf(value));
  if (!shown || !fills(n, shown)) return null;
  const walked = fillWalk(n, shown).cells;
  for (let cell = 0; cell < n * n; cell++) if (walked[cell] !== cells[cell]) return null;
  const isShown = (walk: Walk) => isSameWalk(n, walk, shown);
  const known = knownWalks(n, METHODS).find(({ walks }) => walks.some(isShown));
  // A method has its own way to spell a move: up 2 rather than down 1.
  return {
    kind: 'walk',
    cause: null,
    isClear: true,
    known,
    intended: known?.walks.find(isShown) ?? shown,
    suspects: [],
  };
}
