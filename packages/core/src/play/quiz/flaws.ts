import { cellsOf, lineName, lineSum, linesOf } from '../../lines.js';
import { range } from '../../square.js';
import { isBeginner, isHard } from '../level.js';
import { areDistinct, type Magic, magicFor, NUMBERS } from './numbers.js';
import type { QuestionMaker, Turn } from './question.js';
import { unevenMagicFor } from './uneven.js';

type Values = readonly number[];
type Pair = readonly [number, number];

const sumsOf = (n: number, values: Values) => linesOf(n).map((line) => lineSum(n, values, line));

const isMagic = (n: number, values: Values) => new Set(sumsOf(n, values)).size === 1;

const swapped = (values: Values, [a, b]: Pair) => values.with(a, values[b]).with(b, values[a]);

/** Gives to the first cell, takes from the second, and so on. */
const shifted = (values: Values, cells: Values, by: number) =>
  cells.reduce((each, cell, i) => each.with(cell, each[cell] + (i % 2 === 0 ? by : -by)), values);

const pairsOf = (items: Values) => items.flatMap((a, i) => items.slice(i + 1).map((b): Pair => [a, b]));

/** The four corners of each, in order round it. */
const rectanglesOf = (n: number) =>
  pairsOf(range(n)).flatMap(([top, bottom]) =>
    pairsOf(range(n)).map(([left, right]) => [
      top * n + left,
      top * n + right,
      bottom * n + right,
      bottom * n + left,
    ]),
  );

const OPPOSITES = range(4).map((cell): Pair => [cell, 8 - cell]);

const orderOf = (values: Values) => `${range(values.length).sort((a, b) => values[a] - values[b])}`;

/** What someone who was filling in the square might have been left with. Every line keeps its parity. */
function nearMissesOf({ n, values }: Magic, { level, random }: Turn): Values[] {
  // Two opposite numbers, the wrong way round.
  if (isBeginner(level)) return OPPOSITES.map((pair) => swapped(values, pair));
  // A miscount, and the opposite number worked out from it. Players know where each size belongs, so none overtakes.
  if (n === 3)
    return OPPOSITES.flatMap((pair) => [-2, 2].map((by) => shifted(values, pair, by))).filter(
      (each) => orderOf(each) === orderOf(values) && Math.min(...each) > 0,
    );
  // A ten carried wrongly: in one cell, or in four, where it was made good in the rows and columns but not the diagonals.
  const places = random.pick([range(n * n).map((cell) => [cell]), rectanglesOf(n)]);
  return random
    .shuffled(places)
    .slice(0, 4)
    .map((cells) => shifted(values, cells, 10 * random.sign()));
}

/** A square is asked only if it has a near miss, so that having none is no clue. */
function magicAndNearMiss(turn: Turn): Magic & { readonly nearMiss: Values } {
  for (;;) {
    const magic = isBeginner(turn.level) ? magicFor(turn) : unevenMagicFor(turn);
    const misses = nearMissesOf(magic, turn).filter((each) => areDistinct(each) && !isMagic(magic.n, each));
    if (misses.length > 0) return { ...magic, nearMiss: turn.random.pick(misses) };
  }
}

export const magicOrNot: QuestionMaker = (turn) => {
  const { n, values: original, sum, nearMiss } = magicAndNearMiss(turn);
  const magic = turn.random.below(2) === 0;
  const values = magic ? original : nearMiss;
  const line = linesOf(n)[magic ? 0 : sumsOf(n, values).findIndex((each) => each !== sum)];
  const marked = cellsOf(n, line);
  const addition = { line: lineName(line), terms: marked.map((cell) => values[cell]) };
  const cells = values.map(String);
  return {
    prompt: { code: 'ask-if-magic' },
    figure: { cells, marked: [] },
    options: [{ code: 'magic' }, { code: 'not-magic' }],
    answer: { code: magic ? 'magic' : 'not-magic' },
    traps: [
      [{ code: 'not-magic' }, 'false-alarm'],
      [{ code: 'magic' }, line.kind.endsWith('diagonal') ? 'missed-diagonal' : 'missed-line'],
    ],
    working: [magic ? { code: 'line-agrees', ...addition } : { code: 'line-misses', ...addition, sum }],
    reveal: { cells, marked, sums: true },
  };
};

/** Only these fours of a 3×3 run share their parity: the corners, and the middles of the sides. */
const RINGS_OF_THREE = [
  [0, 2, 8, 6],
  [1, 5, 7, 3],
];

/**
 * The four sides of a ring of cells, any of which may be swapped. The wrong ones are then what half the work leads to:
 * one number of the two, or the right columns in the wrong row. Their numbers share a parity, so every line keeps its own.
 */
function magicAndSwaps(turn: Turn): Magic & { readonly pairs: readonly Pair[] } {
  const { n } = NUMBERS[turn.level];
  for (;;) {
    const magic = n === 3 ? magicFor(turn) : unevenMagicFor(turn);
    const { values } = magic;
    const hasOneCure = (flaw: Pair, _: number, pairs: readonly Pair[]) =>
      pairs.every((cure) => cure === flaw || !isMagic(n, swapped(swapped(values, flaw), cure)));
    // A large number in a small one's place would stand out.
    const spreadOf = (ring: Values) =>
      Math.max(...ring.map((cell) => values[cell])) - Math.min(...ring.map((cell) => values[cell]));
    const rings =
      n === 3
        ? turn.random.shuffled(RINGS_OF_THREE)
        : rectanglesOf(n).sort((a, b) => spreadOf(a) - spreadOf(b));
    const pairs = rings
      .filter((ring) => ring.every((cell) => (values[cell] - values[ring[0]]) % 2 === 0))
      .map((ring) => ring.map((cell, i): Pair => [cell, ring[(i + 1) % ring.length]]))
      .find((sides) => sides.every(hasOneCure));
    if (pairs) return { ...magic, pairs: turn.random.shuffled(pairs) };
  }
}

export const findSwap: QuestionMaker = (turn) => {
  const { n, values: original, sum, pairs } = magicAndSwaps(turn);
  const chosen = turn.random.below(pairs.length);
  const values = swapped(original, pairs[chosen]);
  const options = pairs.map(
    (cells) => ({ code: 'pair', pair: cells.map((cell) => values[cell]).sort((a, b) => a - b) }) as const,
  );
  const line = linesOf(n)[sumsOf(n, values).findIndex((each) => each !== sum)];
  const terms = cellsOf(n, line).map((cell) => original[cell]);
  return {
    prompt: { code: 'ask-swap', ...(!isHard(turn.level) && { sum }) },
    figure: { cells: values.map(String), marked: [] },
    options,
    answer: options[chosen],
    traps: options.map((option) => [option, 'wrong-pair']),
    working: [{ code: 'swapped-back', pair: options[chosen].pair, line: lineName(line), terms }],
    reveal: { cells: original.map(String), marked: pairs[chosen], sums: true },
  };
};
