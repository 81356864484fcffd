// Which gaps are free choices, and which follow from those by the lines' equations.

import { range, total } from '../square.js';
import type { Gaps } from './gaps.js';

/** Far above any rounding error, and far below any fraction that so few equations give. */
export const TOLERANCE = 1e-4;

export interface Choice {
  readonly gap: number;
  /** By gap: how far it moves when this one rises by 1. Earlier choices stay where they are. */
  readonly direction: Float64Array;
  /** The gaps that no later choice can move. */
  readonly forced: readonly number[];
}

/** By gap: how it moves in each of the ways that are still open. */
type Freedom = readonly (readonly number[])[];

const isZero = (value: number) => Math.abs(value) < 1e-9;
const canMove = (row: readonly number[]) => !row.every(isZero);

/** Spends one of the open ways on `row`, which can then move no more. */
function spend(freedom: Freedom, row: readonly number[]): { direction: Float64Array; freedom: Freedom } {
  const way = row.reduce((best, value, i) => (Math.abs(value) > Math.abs(row[best]) ? i : best), 0);
  const direction = Float64Array.from(freedom, (each) => each[way] / row[way]);
  return {
    direction,
    freedom: freedom.map((each, gap) =>
      each.map((value, i) => value - row[i] * direction[gap]).toSpliced(way, 1),
    ),
  };
}

/** `start` has the right sums, but need not hold whole numbers. Undefined if nothing has. */
export function eliminate({
  cells,
  gapsOn,
  linesAt,
  shortfalls,
}: Gaps): { start: Float64Array; choices: Choice[] } | undefined {
  const all = range(cells.length);
  let freedom: Freedom = all.map((gap) => all.map((way) => Number(way === gap)));
  let start = new Float64Array(cells.length);
  for (const [line, gaps] of gapsOn.entries()) {
    const row = range(freedom.at(0)?.length ?? 0).map((way) => total(gaps.map((gap) => freedom[gap][way])));
    const lack = shortfalls[line] - total(gaps.map((gap) => start[gap]));
    if (!canMove(row) && Math.abs(lack) > TOLERANCE) return undefined;
    if (!canMove(row)) continue;
    const spent = spend(freedom, row);
    start = start.map((value, gap) => value + lack * spent.direction[gap]);
    freedom = spent.freedom;
  }

  const choices: Choice[] = [];
  const openIn = (rows: Freedom) => all.filter((gap) => canMove(rows[gap]));
  for (let open = openIn(freedom); open.length > 0; open = openIn(freedom)) {
    // The gap that forces most others, or else the one that brings most lines near their end.
    const [best] = open
      .map((gap) => {
        const spent = spend(freedom, freedom[gap]);
        const forced = open.filter((other) => other !== gap && !canMove(spent.freedom[other]));
        const nearness = total(
          linesAt[gap].map((line) => 3 ** -gapsOn[line].filter((other) => open.includes(other)).length),
        );
        return { gap, forced, ...spent, merit: forced.length + nearness };
      })
      .sort((a, b) => b.merit - a.merit);
    choices.push({ gap: best.gap, direction: best.direction, forced: best.forced });
    freedom = best.freedom;
  }
  return { start, choices };
}
