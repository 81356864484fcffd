// Build it yourself: the player places each next number of a walk.

import { type KnownWalk, knownWalks } from '../../construct/known-walks.js';
import type { MethodId } from '../../construct/method.js';
import { CLASSIC_WALKS, methodNamed } from '../../construct/methods.js';
import { placementOf, trace } from '../../construct/trace.js';
import type { Walk } from '../../construct/walk.js';
import { Random } from '../../random.js';
import { range } from '../../square.js';
import { SYMMETRIES } from '../../symmetry.js';
import type { Level } from '../level.js';
import type { Slip } from '../slips.js';
import { moveSlip } from '../slips.js';

export interface BuildChoice {
  readonly method: MethodId;
  readonly n: number;
}

export interface Build extends Pick<KnownWalk, 'method' | 'orientation'> {
  readonly n: number;
  readonly walk: Walk;
  readonly placed: number;
  /** The first wrong tap, and the one that has just been made. */
  readonly first: WrongTap | null;
  readonly latest: WrongTap | null;
}

interface WrongTap {
  readonly cell: number;
  readonly slip: Slip;
}

export const BUILD_CHOICES: readonly BuildChoice[] = [3, 5].flatMap((n) =>
  CLASSIC_WALKS.map(({ id }) => ({ method: id, n })),
);

/** Each level's place among the choices. */
const CHOICE_AT: Record<Level, number> = { 1: 0, 2: 0, 3: 1, 4: 3, 5: 4, 6: 5, 7: 5 };
const LEVEL_OF_CHOICE: readonly Level[] = [2, 3, 3, 4, 5, 6];

export const levelOfChoice = (choice: BuildChoice) => LEVEL_OF_CHOICE[BUILD_CHOICES.indexOf(choice)];

/** With 1 in place. `turn` picks one of the eight orientations, of which 0 is the walk as it is taught. */
export function startBuild({ method, n }: BuildChoice, turn: number, random: Random): Build {
  const { orientation, walks } = knownWalks(n, [methodNamed(method)])[turn];
  return { method, orientation, n, walk: random.pick(walks), placed: 1, first: null, latest: null };
}

/** The level's walk as it is taught, then turned every way in the dealer's order, and then the others of its size. */
export function dealtBuild(level: Level, index: number, dealer: Random): Build {
  const own = BUILD_CHOICES[CHOICE_AT[level]];
  const deck = [own, ...BUILD_CHOICES.filter((each) => each !== own && each.n === own.n)].flatMap((choice) =>
    [0, ...dealer.shuffled(SYMMETRIES.slice(1))].map((turn) => ({ choice, turn })),
  );
  const { choice, turn } = deck[index % deck.length];
  return startBuild(choice, turn, dealer);
}

export const isBuilt = ({ n, placed }: Build) => placed === n * n;

/** 0 for an empty cell. */
export const cellsBuilt = ({ n, walk, placed }: Build) =>
  Array.from(trace(n, walk, ({ value }) => value <= placed));

const OFFERED = 4;

/** Free cells to choose from, in reading order: the right one, and first of all those that a slip leads to. */
export function cellsOffered(build: Build): number[] {
  const { n, walk, placed } = build;
  const due = placementOf(n, walk, placed + 1);
  const cells = cellsBuilt(build);
  const free = range(n * n).filter((cell) => cells[cell] === 0 && cell !== due.cell);
  const isFarFetched = (cell: number) => Number(moveSlip(n, walk, due, cell) === 'other-cell');
  // The same after a wrong tap, so that the letters stay where they are.
  const decoys = new Random(placed).shuffled(free).sort((a, b) => isFarFetched(a) - isFarFetched(b));
  return [due.cell, ...decoys].slice(0, OFFERED).sort((a, b) => a - b);
}

/** `value` is the number that the player was asked for. A quick player taps ahead, on an old copy of the board. */
export function afterTap(build: Build, value: number, cell: number): Build {
  const { n, walk, placed } = build;
  const due = placementOf(n, walk, placed + 1);
  if (cell === due.cell) return { ...build, placed: due.value, latest: null };
  // Neither a tap on an old copy nor the second half of a double tap is a slip.
  if (value !== due.value || cell === due.from || cell >= n * n) return build;
  const latest: WrongTap = {
    cell,
    slip: cell === due.blocked ? 'missed-break' : moveSlip(n, walk, due, cell),
  };
  return { ...build, first: build.first ?? latest, latest };
}
