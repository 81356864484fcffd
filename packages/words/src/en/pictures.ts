import type { LineName, LineValue, NumberList } from '../nouns.js';
import { numberList } from './answering.js';
import { lineValue } from './building.js';
import { and, capital, line } from './phrases.js';
import { difficulties, numberKinds } from './playing.js';

/** Each is given what stands beside the lines. */
const PROOFS = {
  squares: (sum: string) => `; its squares make ${sum}`,
  cubes: (sum: string) => `; its cubes make ${sum}`,
  products: () => '',
  bent: () => ', on the outlined bent diagonal too',
  broken: () => ', on the outlined broken diagonal too',
  opposite: () => '; opposite cells, as outlined, all have one total',
};

const MARKED = { bent: 'a bent diagonal', broken: 'a broken diagonal' };

type Marked = LineName | keyof typeof MARKED;

export const pictures = {
  sum: (sum: bigint | string) => `sum ${sum}`,
  lines: (lines: LineValue, proof: keyof typeof PROOFS | undefined, margin = '') =>
    `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n: number) => `${n} × ${n} × ${n} cube`,
  layer: (number: number) => `layer ${number}`,
  cubeLines: { pillar: 'A pillar, straight down', diagonal: 'A diagonal through the middle' },
  marked: (what: Marked, working: string) =>
    `${capital(typeof what === 'string' ? MARKED[what] : line(what))}: ${working}`,
  lesson: (n: number, method: string, fails: boolean) => `${n} × ${n} ${method}${fails ? ', FAILS' : ''}`,
  step: (number: number, of: number) => `step ${number} of ${of}`,
  rule: (rule: string) => `${rule}.`,
};

type Difficulty = keyof typeof difficulties;
type Kind = { n: number; easiest: Difficulty; difficulty: Difficulty; numbers: keyof typeof numberKinds };

export const sheet = {
  title: 'Magic squares',
  keyTitle: 'Answer key',
  name: 'Name: ______________________',
  instructions:
    'Fill the empty cells so that every row, every column and both diagonals have the same sum. Each puzzle has one solution.',
  ownInstructions:
    'Complete each square so that every row, every column and both diagonals have the same sum, unless it says otherwise.',
  example: 'Worked example',
  shaded: 'The shaded cells are the answers.',
  repeats: (shaded: string, seed: number) =>
    `${shaded} With the same options, seed ${seed} makes this worksheet again.`,
  sum: 'Sum:',
  product: 'Product:',
  use: (numbers: NumberList, mayRepeat: boolean) =>
    `Use ${numberList(numbers)}${mayRepeat ? '' : ', once each'}.`,
  find: (letters: readonly string[]) => `Find ${and(letters)}.`,
  level: (difficulty: Difficulty) => `Level: ${difficulties[difficulty]}`,
  kind: ({ n, easiest, difficulty, numbers }: Kind) =>
    `${n} × ${n}, ${easiest === difficulty ? '' : `${difficulties[easiest]} to `}${difficulties[difficulty]}, ${numberKinds[numbers]}`,
  footer: (kind: string | undefined, page: number, pages: number) =>
    `${kind ? `${kind}. ` : ''}Page ${page} of ${pages}`,
  /** To the teacher. */
  numbersAdded: (last: number) =>
    `You named no numbers, so the sheet says to use 1 to ${last}. To allow others, add "Use any numbers".`,
  about: {
    example: (warning: string) => `The example: ${warning}`,
    puzzles: (numbers: readonly number[], warning: string) =>
      `${numbers.length > 1 ? 'Each of puzzles' : 'Puzzle'} ${and(numbers.map(String))}: ${warning}`,
  },
};
