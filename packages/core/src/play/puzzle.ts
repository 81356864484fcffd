import Fraction from 'fraction.js';
import { shuffledSquare } from '../construct/methods/shuffle.js';
import { Mistake } from '../errors.js';
import { type FullGrid, type Grid, gridSums, valueText, verifiedGrid, withBlanks } from '../grid.js';
import type { Random } from '../random.js';
import { completeLine, type Deduction, type DeductionRule, deduce, oneGap, RULES } from '../solve/deduce.js';
import { PartialSquare } from '../solve/partial-square.js';
import { range } from '../square.js';
import { beginnerRuns, type Run } from './beginner.js';
import { isPuzzleOrder, type NumberKind, PUZZLE_ORDERS } from './choices.js';
import type { Difficulty } from './level.js';

export interface PuzzleKind {
  readonly n: number;
  readonly difficulty: Difficulty;
  readonly numbers: NumberKind;
}

/** The only kind that beginners get. */
export const BEGINNER_PUZZLE: PuzzleKind = { n: 3, difficulty: 'beginner', numbers: 'whole' };

/** A fill-in puzzle. It has one solution among all rational numbers, and deduction reaches it. */
export interface Puzzle {
  readonly clues: Grid;
  readonly solution: FullGrid;
  /** Told to the solver on beginner and easy puzzles only. */
  readonly givenSum: string | undefined;
  readonly working: readonly Deduction[];
}

/** A puzzle is as hard as the hardest rule that it needs. */
const GRADES: Record<
  Difficulty,
  { rules: readonly DeductionRule[]; tooEasy?: readonly DeductionRule[]; blanks: (n: number) => number }
> = {
  beginner: { rules: [oneGap], blanks: () => 3 },
  easy: { rules: [oneGap], blanks: (n) => n + 1 },
  medium: { rules: [oneGap, completeLine], blanks: (n) => 2 * n - 1 },
  hard: { rules: RULES, tooEasy: [oneGap, completeLine], blanks: (n) => (n === 3 ? 6 : 2 * n - 1) },
};

/** Far more than any kind needs, so running out means a bug. */
const MOST_TRIES = 5000;

/** Only a beginner's puzzle takes its numbers from `run`. */
export function makePuzzle({ n, difficulty, numbers }: PuzzleKind, random: Random, run?: Run): Puzzle {
  if (!isPuzzleOrder(n)) throw new Mistake({ code: 'bad-puzzle-order', ...PUZZLE_ORDERS });
  const isForBeginner = difficulty === 'beginner';
  if (isForBeginner && (n !== BEGINNER_PUZZLE.n || numbers !== BEGINNER_PUZZLE.numbers)) {
    throw new Mistake({ code: 'not-a-beginner-puzzle' });
  }
  const solution = isForBeginner ? beginnerSquare(random, run) : scaledSquare(n, numbers, random);
  const { rules, tooEasy, blanks } = GRADES[difficulty];
  const [total] = gridSums(solution);
  const sum = isForBeginner || difficulty === 'easy' ? new Fraction(total, solution.denominator) : undefined;
  const workingOf = (clues: Grid, allowed: readonly DeductionRule[]) => {
    const partial = new PartialSquare(clues, sum);
    const working = [...deduce(partial, allowed)];
    return partial.blankCount === 0 ? working : undefined;
  };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // A blank in every row and column leaves no complete one to read the sum from.
    const spread = tooEasy ? random.shuffled(range(n)).map((column, row) => row * n + column) : [];
    const chosen = [...new Set([...spread, ...random.shuffled(range(n * n))])].slice(0, blanks(n));
    const clues = withBlanks(solution, chosen);
    const working = workingOf(clues, rules);
    if (working && !(tooEasy && workingOf(clues, tooEasy))) {
      return { clues, solution, working, givenSum: sum && valueText(solution, total) };
    }
  }
  throw new Error(`Found no ${difficulty} puzzle of order ${n}`);
}

function beginnerSquare(random: Random, { n, first, step } = beginnerRuns(random)[0]): FullGrid {
  const cells = Array.from(shuffledSquare(n, random).cells, (value) => BigInt(first + (value - 1) * step));
  return verifiedGrid({ n, cells, denominator: 1n, decimal: false });
}

const DENOMINATORS = { whole: [1n], negatives: [1n], decimals: [10n], fractions: [6n, 8n, 10n, 12n] };

/** A random square stretched and shifted, so that knowing the numbers 1 to n² is no help. */
function scaledSquare(n: number, numbers: NumberKind, random: Random): FullGrid {
  const { cells } = shuffledSquare(n, random);
  const step = random.between(1, n === 3 ? 5 : 2);
  const below = numbers === 'negatives' ? step * random.between(n, n * n - n) : 0;
  const drawn = random.between(1, numbers === 'negatives' ? 2 : 15) - below;
  // The smallest number is step + shift.
  const shift = numbers === 'negatives' ? Math.min(drawn, -step - 1) : drawn;
  const denominator = random.pick(DENOMINATORS[numbers]);
  const values = Array.from(cells, (value) => BigInt(value * step + shift));
  return verifiedGrid({ n, cells: values, denominator, decimal: numbers === 'decimals' });
}
