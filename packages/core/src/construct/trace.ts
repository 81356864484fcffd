import type { Move, Walk } from './walk.js';
import { moved } from './walk.js';

/** One number as it is written. */
export interface Placement {
  readonly value: number;
  readonly cell: number;
  /** The cell of the number before, or its own for the first. */
  readonly from: number;
  /** For a break: the cell that the step led to. */
  readonly blocked: number | undefined;
  /** What the cell held already. 0 unless the walk has run into itself. */
  readonly replaces: number;
}

/** How a program may differ from the rule. */
export interface Quirks {
  readonly firstValue?: number;
  land?(from: number, move: Move, isBreak: boolean): number;
  takesBreak?(isTaken: boolean, value: number, from: number): boolean;
}

/**
 * Walks cell by cell as a person or a program does, quite apart from `fillWalk`. It stops after n² numbers, or before
 * the first that `accepts` turns down. Returns the cells, with 0 for an empty one.
 */
export function trace(
  n: number,
  { start, step, breakMove }: Walk,
  accepts: (placement: Placement) => boolean,
  quirks: Quirks = {},
): Uint32Array {
  const {
    firstValue = 1,
    land = (from, move) => moved(n, from, move),
    takesBreak = (isTaken) => isTaken,
  } = quirks;
  const cells = new Uint32Array(n * n);
  let [from, cell] = [start, start];
  let blocked: number | undefined;
  for (let value = firstValue; value < firstValue + n * n; value++) {
    if (!accepts({ value, cell, from, blocked, replaces: cells[cell] })) break;
    cells[cell] = value;
    from = cell;
    const ahead = land(from, step, false);
    blocked = takesBreak(cells[ahead] !== 0, value, from) ? ahead : undefined;
    cell = blocked === undefined ? ahead : land(from, breakMove, true);
  }
  return cells;
}

/** What `trace` would give for one number of a walk that fills the square, without the walking. */
export function placementOf(n: number, { start, step, breakMove }: Walk, value: number): Placement {
  const cellOf = (count: number) => {
    const laps = Math.floor(count / n);
    const along = (axis: 0 | 1) => (count - laps) * step[axis] + laps * breakMove[axis];
    return moved(n, start, [along(0), along(1)]);
  };
  const from = cellOf(Math.max(value - 2, 0));
  const isBreak = value > 1 && (value - 1) % n === 0;
  return {
    value,
    cell: cellOf(value - 1),
    from,
    blocked: isBreak ? moved(n, from, step) : undefined,
    replaces: 0,
  };
}
