// Completion by swapping. It is quick where lines have many blanks, and its failure proves nothing.

import type { Random } from '../../random.js';
import { gcd, range } from '../../square.js';
import { Filling } from './filling.js';
import { chooseSwaps, type Offer } from './offers.js';

/** A millisecond or two. */
const EFFORT_PER_PAUSE = 20_000;
/** A line with so few blanks needs the choice of every number, so it goes first. */
const TIGHT = 3;
const TRIES_A_LINE = 200;
/** Of the partners that a line's cells are offered together. */
const PARTNERS_A_LINE = 100;
/** Of a line's cells at one step. More are slow to sort, and the line is mended without them. */
const MOST_OFFERS = 200;
/** Steps among the columns. Many fresh starts do better than one long try. */
const FIRST_PATIENCE = 200;
const PATIENCE_GROWTH = 1.005;
/** The right columns that are asked to take an error. */
const OUTSIDERS = 24;
/** How often a stuck column spoils a right one, to get away from the other wrong ones. */
const ESCAPE_CHANCE = 0.02;

/** Yields after each step. Returns whether it did its part. */
type Stage = Generator<void, boolean>;

/** Yields completions without end, perhaps the same one twice, and `undefined` at regular pauses in the work. */
export function* localSearch(
  n: number,
  clues: Uint32Array,
  missing: readonly number[],
  random: Random,
): Generator<Uint32Array | undefined, never> {
  for (let patience = FIRST_PATIENCE + 2 * n; ; patience *= PATIENCE_GROWTH) {
    const filling = new Filling(n, clues, missing, random);
    const steps = stages(filling, patience, random);
    for (let step = steps.next(); !step.done; step = steps.next()) {
      for (; filling.effort > EFFORT_PER_PAUSE; filling.effort -= EFFORT_PER_PAUSE) yield;
    }
    yield filling.shortfalls.every((shortfall) => shortfall === 0) ? filling.cells : undefined;
  }
}

function* stages(filling: Filling, patience: number, random: Random): Stage {
  return (
    (yield* freezeHardLines(filling, random)) &&
    (yield* mendRows(filling, random)) &&
    (yield* mendColumns(filling, patience, random))
  );
}

/** The diagonals, and the tight lines, the tightest first. Their cells then stay as they are. */
function* freezeHardLines(filling: Filling, random: Random): Stage {
  const { n, isFree } = filling;
  const open = new Set(range(2 * n + 2));
  for (;;) {
    const [next] = [...open]
      .map((line) => ({ line, free: filling.freeOn(line) }))
      .filter(({ line, free }) => line >= 2 * n || free.length <= TIGHT)
      .sort((a, b) => a.free.length - b.free.length);
    if (!next) return true;
    open.delete(next.line);
    for (const cell of next.free) isFree[cell] = 0;
    if (!(yield* mendLine(filling, next.line, next.free, filling.allFree(), 0, random))) return false;
  }
}

/** Each row swaps with those after it. What is left for the last is then right by itself. */
function* mendRows(filling: Filling, random: Random): Stage {
  const rows = range(filling.n)
    .map((line) => ({ line, free: filling.freeOn(line) }))
    .sort((a, b) => a.free.length - b.free.length);
  const pool = ([] as number[]).concat(...rows.map(({ free }) => free));
  let from = 0;
  for (const { line, free } of rows) {
    from += free.length;
    if (!(yield* mendLine(filling, line, free, pool, from, random))) return false;
  }
  return true;
}

/** By swapping its cells with any of the pool, counted `from` there. */
function* mendLine(
  filling: Filling,
  line: number,
  cells: readonly number[],
  pool: readonly number[],
  from: number,
  random: Random,
): Stage {
  const size = pool.length - from;
  for (let tries = 0; tries < TRIES_A_LINE && size > 0 && filling.shortfalls[line] !== 0; tries++) {
    // Steps of this length meet no cell of the pool twice.
    let [at, stride] = [random.below(size), 1 + random.below(size)];
    while (gcd(stride, size) > 1) stride++;
    const each = Math.max(1, Math.floor(Math.min(size, PARTNERS_A_LINE) / cells.length));
    const nextPartner = () => {
      at = (at + stride) % size;
      return pool[from + at];
    };
    const offers = random
      .shuffled(cells)
      .slice(0, Math.min(size, MOST_OFFERS))
      .map((cell) => filling.offer(cell, range(each).map(nextPartner)));
    mend(filling, line, offers, true);
    yield;
  }
  return filling.shortfalls[line] === 0;
}

/** While there is much choice, a miss still brings the line closer for the next try. */
function mend(filling: Filling, line: number, offers: readonly Offer[], acceptsCloser: boolean): boolean {
  const { swaps, isExact, effort } = chooseSwaps(offers, filling.shortfalls[line]);
  filling.effort += effort + 20;
  if (isExact || acceptsCloser) for (const swap of swaps) filling.swap(swap);
  return isExact;
}

/**
 * Swaps stay within rows, which so stay right. A wrong column swaps with the other wrong ones. Failing that it passes
 * its error on to a right one, so that the errors wander until they meet where they can cancel.
 */
function* mendColumns(filling: Filling, patience: number, random: Random): Stage {
  const { n, isFree, shortfalls } = filling;
  const free = range(n).map((column) => filling.freeOn(n + column));
  const columns = range(n)
    .filter((column) => free[column].length > 0)
    .sort((a, b) => free[a].length - free[b].length);

  function offersFor(column: number, others: readonly number[]): Offer[] {
    const most = Math.ceil(PARTNERS_A_LINE / 2 / free[column].length);
    const offers = [];
    const cells = free[column];
    const first = cells.length > MOST_OFFERS ? random.below(cells.length - MOST_OFFERS + 1) : 0;
    for (const cell of cells.slice(first, first + MOST_OFFERS)) {
      const partners = [];
      for (
        let i = 0, at = random.below(others.length);
        i < others.length && partners.length < most;
        i++, at++
      ) {
        const partner = cell - column + others[at % others.length];
        if (isFree[partner]) partners.push(partner);
      }
      if (partners.length > 0) offers.push(filling.offer(cell, partners));
    }
    return offers;
  }

  for (let steps = 0; steps < patience; steps++) {
    const wrong = columns.filter((column) => shortfalls[n + column] !== 0);
    if (wrong.length === 0) return true;
    const column = steps < n && wrong.length > 4 ? wrong[0] : random.pick(wrong);
    const others = wrong.filter((each) => each !== column);
    const mendWith = (partners: readonly number[]) =>
      mend(filling, n + column, offersFor(column, partners), wrong.length > 8);
    const outsiders = () =>
      random.shuffled(columns.filter((each) => !wrong.includes(each))).slice(0, OUTSIDERS);
    if (!mendWith(others) && !outsiders().some((outsider) => mendWith([...others, outsider]))) {
      const near = random.fraction() < ESCAPE_CHANCE ? [] : offersFor(column, others);
      const offers =
        near.length > 0
          ? near
          : offersFor(
              column,
              columns.filter((each) => each !== column),
            );
      if (offers.length > 0) {
        const { cell, partners } = random.pick(offers);
        filling.swap([cell, random.pick(partners)]);
      }
    }
    yield;
  }
  return false;
}
