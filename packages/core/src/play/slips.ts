// What a wrong answer says about the player's thinking.

import type { Words } from '@magic-square/words';
import type { Placement } from '../construct/trace.js';
import type { Move, Walk } from '../construct/walk.js';
import { moved } from '../construct/walk.js';

export type Slip = keyof Words['slips'];

/** For a wrong whole number that its question did not foresee. */
export function numberSlip(given: number, right: number): Slip {
  const off = Math.abs(given - right);
  if (given === -right) return right < 0 ? 'sign' : 'stray-minus';
  if (off <= 6) return 'miscount';
  // Across zero, numbers that are ten apart end in different digits.
  return off <= 30 && off % 10 === 0 && given * right >= 0 ? 'tens' : 'other';
}

/** For a free cell that is not the one where a walk goes next. */
export function moveSlip(
  n: number,
  { step, breakMove }: Walk,
  { from, blocked }: Placement,
  cell: number,
): Slip {
  const isReachedBy = (move: Move) => moved(n, from, move) === cell;
  const [down, right] = blocked === undefined ? step : breakMove;
  const clamp = (index: number) => Math.min(n - 1, Math.max(0, index));
  const turned: Move[] = [
    [down, -right],
    [-down, right],
    [-down, -right],
    [right, down],
    [-right, -down],
  ];

  if (blocked === undefined && isReachedBy(breakMove)) return 'needless-break';
  if (blocked !== undefined && cell === moved(n, blocked, breakMove)) return 'break-from-blocked-cell';
  if (cell === clamp(Math.floor(from / n) + down) * n + clamp((from % n) + right)) return 'no-wrap';
  if (isReachedBy([down, 0]) || isReachedBy([0, right])) return 'half-a-move';
  return turned.some(isReachedBy) ? 'wrong-way' : 'other-cell';
}
