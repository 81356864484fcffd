import { Random } from '../random.js';
import { backtrack } from './backtrack.js';
import { enumerate } from './enumerate.js';
import { type CodedPuzzle, gapsOf, MAX_GAPS } from './gaps.js';
import { localSearch } from './local/local-search.js';

/** Completions, with `undefined` at pauses in the work. It returns whether it has proved that there are no more. */
export type Search = Generator<Uint32Array | undefined, boolean>;

export type Searcher = (puzzle: CodedPuzzle) => Search;

const FIRST_PATIENCE = 100;
/** Someone is waiting for the solution that is already in hand. */
const PAUSES_AFTER_FIRST_SOLUTION = 130;
/** Where no exact search can end it, a local one stops by itself after about half a minute. */
const MOST_PAUSES_ALONE = 30_000;
const MOST_GAPS_ENUMERATED = 49;
/** Blanks in an average line. The local search has a chance from the first, and is the better one from the second. */
const [ROOM_TO_SWAP, AMPLE_ROOM] = [5, 7];

/** Lazily, since setting it up may take longer than a local search does. */
function* exactSearch(puzzle: CodedPuzzle, isListing: boolean): Search {
  const gaps = gapsOf(puzzle);
  if (!gaps) return false;
  const isSmall = gaps.cells.length <= MOST_GAPS_ENUMERATED;
  if (isSmall && (isListing || (puzzle.n <= 5 && puzzle.groups.length > 0))) yield* enumerate(gaps);
  else yield* backtrack(gaps, isListing ? Number.POSITIVE_INFINITY : FIRST_PATIENCE);
  return true;
}

/** The exact search and the local one, in turns. The same completion may come twice. */
export function* someCompletions(puzzle: CodedPuzzle): Search {
  const { n, clues, missing, groups } = puzzle;
  const exact = exactSearch(puzzle, false);
  const room = groups.length > 0 || n <= 6 ? 0 : missing.length / n;
  const local = localSearch(n, clues, missing, new Random(0));
  const turns = room < ROOM_TO_SWAP ? 0 : room < AMPLE_ROOM ? 1 : room < 2 * AMPLE_ROOM ? 8 : 200;
  yield;
  if (missing.length > MAX_GAPS) {
    for (let i = 0; turns > 0 && i < MOST_PAUSES_ALONE; i++) yield local.next().value;
    return false;
  }
  for (;;) {
    for (let i = 0; i < turns; i++) yield local.next().value;
    const step = exact.next();
    if (step.done) return step.value;
    yield step.value;
  }
}

/** Beyond it, a second solution would double a long wait. */
const MOST_GAPS_SOLVED_TWICE = 100_000;

/** Up to two different completions. `exhausted` means that there is provably no other. */
export function searchCompletions(
  puzzle: CodedPuzzle,
  outOfTime: () => boolean,
  searcher: Searcher = someCompletions,
): { solutions: Uint32Array[]; exhausted: boolean } {
  const solutions: Uint32Array[] = [];
  const wanted = puzzle.missing.length > MOST_GAPS_SOLVED_TWICE ? 1 : 2;
  let pausesLeft = PAUSES_AFTER_FIRST_SOLUTION + 2 * puzzle.n;
  const search = searcher(puzzle);
  for (;;) {
    const step = search.next();
    if (step.done) return { solutions, exhausted: step.value };
    const found = step.value;
    if (found && !solutions.some((known) => known.every((value, cell) => value === found[cell])))
      solutions.push(found);
    else if (solutions.length > 0) pausesLeft--;
    if (solutions.length === wanted || pausesLeft === 0 || (!found && outOfTime()))
      return { solutions, exhausted: false };
  }
}

/** Every completion once. */
export function* allCompletions(puzzle: CodedPuzzle): Search {
  const { n, missing, groups } = puzzle;
  // No list of so many could end, and an exact search might not even begin it.
  const isEndless = groups.length === 0 && missing.length > 2 * AMPLE_ROOM * n;
  if (isEndless) return yield* withoutRepeats(someCompletions(puzzle), digestOf);
  // Equal numbers can change places, which makes one completion look like two.
  const exact = exactSearch(puzzle, true);
  return yield* new Set(missing).size < missing.length ? withoutRepeats(exact, String) : exact;
}

/** Two squares that share it count as one, which can only make a lower bound lower. */
const digestOf = (cells: Uint32Array) => cells.reduce((digest, value) => (digest * 31 + value) % 2 ** 47, 0);

function* withoutRepeats(search: Search, keyOf: (cells: Uint32Array) => unknown): Search {
  const seen = new Set();
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    const key = step.value && keyOf(step.value);
    yield seen.has(key) ? undefined : step.value;
    seen.add(key);
  }
}
