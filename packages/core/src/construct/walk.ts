import { mod, type Position, range, type Square } from '../square.js';

/** Rows down and columns right. Negative goes up or left. */
export type Move = readonly [rows: number, columns: number];

/** Put 1 in `start` and take `step` for each next number. Where that cell is filled, take `breakMove` instead. */
export interface Walk {
  readonly start: number;
  readonly step: Move;
  readonly breakMove: Move;
}

export type Moves = Omit<Walk, 'start'>;

/** From the first cell of a lap to that of the next. */
export const lapMoveOf = ({ step, breakMove }: Moves): Move => [
  breakMove[0] - step[0],
  breakMove[1] - step[1],
];

/** Every move of at most so many rows and columns, in reading order. */
export function movesWithin(reach: number): Move[] {
  const legs = range(2 * reach + 1).map((i) => i - reach);
  return legs.flatMap((rows) => legs.map((columns): Move => [rows, columns]));
}

export function moved(n: number, cell: number, move: Move): number {
  const row = Math.floor(cell / n);
  return wrapped(row + move[0], n) * n + wrapped(cell - row * n + move[1], n);
}

const wrapped = (index: number, n: number) => (index >= 0 && index < n ? index : mod(index, n));

export const cellAt = (n: number, { row, column }: Position) => (row - 1) * n + column - 1;

/** In a straight line, without wrapping. */
export function distanceBetween(n: number, from: number, to: number): number {
  return Math.hypot(Math.floor(to / n) - Math.floor(from / n), (to % n) - (from % n));
}

/** The shortest move from one cell to another, wrapping if need be. */
export function moveBetween(n: number, from: number, to: number): Move {
  const shortest = (distance: number) => mod(distance + (n >> 1), n) - (n >> 1);
  return [shortest(Math.floor(to / n) - Math.floor(from / n)), shortest(to - from)];
}

export const isSameMove = (n: number, a: Move, b: Move) => moved(n, 0, a) === moved(n, 0, b);

export const isSameWalk = (n: number, a: Walk, b: Walk) =>
  a.start === b.start && isSameMove(n, a.step, b.step) && isSameMove(n, a.breakMove, b.breakMove);

export function crossesEdge(n: number, cell: number, [rows, columns]: Move): boolean {
  const row = Math.floor(cell / n) + rows;
  const column = (cell % n) + columns;
  return row < 0 || row >= n || column < 0 || column >= n;
}

let spare: ArrayBufferLike | undefined;

/** Lets the next walk overwrite a square that is no longer needed. Touching fresh memory takes longer than the walk. */
export function recycle({ cells }: Square): void {
  spare = cells.buffer;
}

/**
 * The square that a walk fills, written in reading order rather than by walking, which jumps about in memory.
 *
 * Number lap·n + place + 1 lies at start + lap·(break − step) + place·step (mod n). That map is linear, so
 * one cell to the right always changes `lap` and `place` by the same amounts.
 */
export function fillWalk(n: number, { start, step, breakMove }: Walk): Square {
  const lapMove = lapMoveOf({ step, breakMove });
  const inverse = inverseMod(lapMove[0] * step[1] - lapMove[1] * step[0], n);
  const lapAt = (rows: number, columns: number) => mod((rows * step[1] - columns * step[0]) * inverse, n);
  const placeAt = (rows: number, columns: number) =>
    mod((columns * lapMove[0] - rows * lapMove[1]) * inverse, n);

  const cells =
    spare && spare.byteLength >= 4 * n * n ? new Uint32Array(spare, 0, n * n) : new Uint32Array(n * n);
  spare = undefined;
  for (let row = 0; row < n; row++) {
    const fromStart: Move = [row - Math.floor(start / n), -(start % n)];
    const target = cells.subarray(row * n, row * n + n);
    fillRow(target, lapAt(...fromStart) * n, placeAt(...fromStart), lapAt(0, 1) * n, placeAt(0, 1));
  }
  return { n, cells };
}

function fillRow(
  row: Uint32Array,
  firstBase: number,
  firstPlace: number,
  baseStep: number,
  placeStep: number,
) {
  const n = row.length | 0;
  const size = Math.imul(n, n);
  // `| 0` keeps the loop in 32-bit integers, with no checks for overflow.
  const [baseBy, placeBy] = [baseStep | 0, placeStep | 0];
  let base = firstBase | 0;
  let place = firstPlace | 0;
  for (let column = 0; column < n; column++) {
    row[column] = (base + place + 1) | 0;
    base = (base + baseBy) | 0;
    if (base >= size) base = (base - size) | 0;
    place = (place + placeBy) | 0;
    if (place >= n) place = (place - n) | 0;
  }
}

function inverseMod(value: number, n: number): number {
  for (let candidate = 0; candidate < n; candidate++) {
    if (mod(candidate * value - 1, n) === 0) return candidate;
  }
  throw new Error(`A walk with determinant ${value} does not fill order ${n}`);
}
