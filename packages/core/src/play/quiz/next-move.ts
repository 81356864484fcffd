import { knownWalks } from '../../construct/known-walks.js';
import { CLASSIC_WALKS, methodNamed } from '../../construct/methods.js';
import { Story } from '../../construct/story.js';
import { arrowsTo, tellWalk } from '../../construct/tell-walk.js';
import { type Placement, placementOf } from '../../construct/trace.js';
import type { Walk } from '../../construct/walk.js';
import { crossesEdge, distanceBetween, moveBetween } from '../../construct/walk.js';
import type { Random } from '../../random.js';
import { range, total } from '../../square.js';
import type { Level } from '../level.js';
import { moveSlip } from '../slips.js';
import type { QuestionMaker, Turn } from './question.js';
import { verbatim } from './question.js';

const LETTERS = ['A', 'B', 'C', 'D'];
/** How many free cells the wrong options are drawn from. */
const SHORTLIST = 12;

/** Which of the classic walks, in how many of their orientations, and on which squares. */
const WALKS: Record<Level, { classics: number[]; orientations: number; orders: number[] }> = {
  1: { classics: [0], orientations: 1, orders: [5] },
  2: { classics: [0], orientations: 1, orders: [5, 7] },
  3: { classics: [0], orientations: 3, orders: [5, 7] },
  4: { classics: [0, 1], orientations: 3, orders: [7] },
  5: { classics: [1], orientations: 8, orders: [7] },
  6: { classics: [2], orientations: 3, orders: [7] },
  7: { classics: [2], orientations: 8, orders: [7, 9] },
};

interface Moment {
  readonly n: number;
  readonly walk: Walk;
  readonly value: number;
}

/** A game asks steps, wraps and breaks in equal shares. Later rounds ask later numbers, which no earlier one showed. */
function momentFor({ level, method, dealer, index, rounds }: Turn): Moment {
  const { classics, orientations, orders } = WALKS[level];
  const methods = method ? [methodNamed(method)] : classics.map((i) => CLASSIC_WALKS[i]);
  const [steps, wraps, breaks]: Moment[][] = [[], [], []];
  for (const n of method && orders.length === 1 ? [7, 9] : orders) {
    for (const { walks } of knownWalks(n, methods).slice(0, method ? 1 : orientations * methods.length)) {
      const walk = dealer.pick(walks);
      // Late numbers leave too few empty cells to choose from.
      for (let value = 3; value <= n * n - 2 * n + 1; value++) {
        const { from, blocked } = placementOf(n, walk, value);
        const unblocked = crossesEdge(n, from, walk.step) ? wraps : steps;
        (blocked === undefined ? unblocked : breaks).push({ n, walk, value });
      }
    }
  }
  const decks = dealer.shuffled([steps, wraps, breaks]).map((kind) => dealer.shuffled(kind));
  const hand = range(rounds)
    .flatMap((i) => decks.flatMap((deck) => deck[i] ?? []))
    .slice(0, rounds);
  return hand.sort((a, b) => a.value - b.value)[index % hand.length];
}

/**
 * Free cells that, as far as can be, a slip leads to, lie as far from the last number as the right one, and leave it no
 * likelier than another to be the nearest, the highest or the furthest left.
 */
function decoysFor(n: number, walk: Walk, due: Placement, free: readonly number[], random: Random): number[] {
  const { from, cell: to } = due;
  const reachOf = (cell: number) => Math.hypot(...moveBetween(n, from, cell));
  const oddnessOf = (cell: number) =>
    Number(moveSlip(n, walk, due, cell) === 'other-cell') / 2 + Number(reachOf(cell) !== reachOf(to));
  const likeliest = random
    .shuffled(free)
    .map((cell) => ({ cell, oddness: oddnessOf(cell), reach: reachOf(cell) }))
    .sort((a, b) => a.oddness - b.oddness || a.reach - b.reach)
    .slice(0, SHORTLIST);
  const wishes = [
    (cell: number) => distanceBetween(n, from, cell),
    (cell: number) => Math.floor(cell / n),
    (cell: number) => cell % n,
    reachOf,
  ].map((measure) => ({ measure, rank: random.below(LETTERS.length) }));
  const misfitOf = (decoys: typeof likeliest) =>
    total(decoys.map(({ oddness }) => oddness)) +
    total(
      wishes.map(({ measure, rank }) =>
        Math.abs(rank - total(decoys.map(({ cell }) => (Math.sign(measure(to) - measure(cell)) + 1) / 2))),
      ),
    );
  const tries = range(40).map(() => random.shuffled(likeliest).slice(0, LETTERS.length - 1));
  const misfits = tries.map(misfitOf);
  return tries[misfits.indexOf(Math.min(...misfits))].map(({ cell }) => cell);
}

export const nextMove: QuestionMaker = (turn) => {
  const { n, walk, value } = momentFor(turn);
  const story = new Story(n);
  tellWalk(story, n, walk);
  const step = story.steps[value - 1];
  const due = placementOf(n, walk, value);
  const { from, cell: to } = due;
  const free = range(n * n).filter((cell) => step.cells[cell] === null);
  const offered = turn.random.shuffled([to, ...decoysFor(n, walk, due, free, turn.random)]);

  const filled = step.cells.map((each) => `${each ?? '_'}`);
  const lettered = filled.map((text, cell) => LETTERS[offered.indexOf(cell)] ?? text);
  return {
    prompt: { code: 'ask-move', step: walk.step, breakMove: walk.breakMove, value },
    figure: { cells: lettered, marked: [from] },
    options: LETTERS.map(verbatim),
    answer: verbatim(LETTERS[offered.indexOf(to)]),
    traps: offered.map((cell, i) => [verbatim(LETTERS[i]), moveSlip(n, walk, due, cell)]),
    working: [step.fact],
    reveal: { cells: lettered.with(to, filled[to]), marked: [from, to], move: arrowsTo(n, walk, due) },
  };
};
