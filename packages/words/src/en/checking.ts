import type { LineName, Numeral, Place, Requirement } from '../nouns.js';
import { demands } from './answering.js';
import { and, cell, line, plainLine } from './phrases.js';

export const properties = {
  associative: 'Associative: cells opposite each other through the centre have the same total.',
  pandiagonal: 'Pandiagonal: the diagonals that wrap round the edges reach the sum too.',
  ultramagic: 'Ultramagic: both associative and pandiagonal.',
  'most-perfect': 'Most-perfect: all 2×2 blocks agree, and cells n/2 apart on a diagonal are complements.',
  bordered: 'Bordered: it stays magic as each outer ring is removed.',
  bimagic: 'Bimagic: it stays magic when every number is squared.',
  trimagic: 'Trimagic: it also stays magic when every number is cubed.',
  'franklin-bent-diagonals': "Franklin's bent diagonals: every V-shaped diagonal reaches the sum.",
  multiplicative: 'Multiplicative: every row, column and diagonal has the same product.',
  'add-multiply': 'Add-multiply: every row, column and diagonal also has the same product.',
  'knights-tour': "Knight's tour: a chess knight can go from each number to the next.",
  heterosquare: 'Heterosquare: no two rows, columns or diagonals have the same sum.',
  antimagic: 'Antimagic: the sums of the lines are all different, and follow each other.',
  'all-prime': 'All-prime: every number is prime.',
};

type Entry = { value: string; at: Place };

const entry = ({ value, at }: Entry) => `the ${value} in ${cell(at)}`;

export const repairs = {
  change: ({ wrong, to }: { wrong: Entry; to: string }) => `Change ${entry(wrong)} to ${to}.`,
  swap: ({ first, second }: { first: Entry; second: Entry }) => `Swap ${entry(first)} with ${entry(second)}.`,
};

/** By core's number of each symmetry. */
const TURNS = [
  'leave it',
  'mirror it left to right',
  'mirror it top to bottom',
  'give it a half turn',
  'exchange its rows and columns',
  'turn it clockwise',
  'turn it anticlockwise',
  'mirror it in the antidiagonal',
];

const MOST_LISTED = 8;

type Total = { line: LineName; sum: string };

const totals = (lines: readonly Total[]) =>
  some(lines.map((each) => `${plainLine(each.line)} has ${each.sum}`));

function some(items: readonly Numeral[]): string {
  if (items.length <= MOST_LISTED) return and(items);
  return and([...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`]);
}

/** How a square falls short of what the text round it asks. */
export const shortcomings = {
  'other-sum': ({ sum, asked }: { sum: string; asked: string }) =>
    `The lines add up to ${sum}, but the text asks for ${asked}.`,
  'other-product': ({ product, asked }: { product: string; asked: string }) =>
    `The lines multiply to ${product}, but the text asks for ${asked}.`,
  'products-differ': ({ product, lines }: { product: string; lines: readonly Total[] }) =>
    `Lines that miss the product ${product}: ${totals(lines)}.`,
  'other-numbers': ({ absent }: { absent: readonly string[] }) =>
    `It lacks ${some(absent)}, which the text says to use.`,
  'not-required-kind': ({ requirement }: { requirement: Requirement }) =>
    `It is not ${requirement}, which the text asks for.`,
  demand: ({ kind }: { kind: keyof typeof demands }) => `The text asks for ${demands[kind]}.`,
  'stray-numbers': ({ strays }: { strays: readonly string[] }) =>
    `It has ${some(strays)}, which the text does not say to use.`,
  'letters-disagree': 'Its letters cannot have the values that the text gives them.',
};

type InLetters = {
  letters: readonly string[];
  holdsFor: 'all' | 'some' | 'none';
  values: Readonly<Record<string, string>>;
  sum: string | null;
  /** Whether the diagonals agree too. They need not, where the text leaves them out. */
  magic: boolean;
};

type CubeLines = Readonly<Record<'rows' | 'columns' | 'pillars' | 'diagonals', number>>;

export const checking = {
  line,
  magic: (sum: string) => `Magic: every row, column and diagonal sums to ${sum}.`,
  semiMagic: (sum: string) =>
    `Semi-magic, not fully magic: the rows and columns sum to ${sum}, but not both diagonals.`,
  notMagic: 'Not magic.',
  centreWrong: (centre: string, sum: string) =>
    `Look at the centre. In a 3×3 it must be a third of the sum, and ${centre} is not a third of ${sum}.`,
  centreRight:
    'The centre is right, a third of the sum. Each two opposite corners must make twice the centre.',
  /** The lines agree, but something else that was asked does not hold. */
  notRight: 'Not right.',
  rightWithoutDiagonals: 'Right: the rows and columns all agree, and the diagonals do not count.',
  inLetters({ letters, holdsFor, values, sum, magic }: InLetters): string {
    if (holdsFor === 'all' && !magic)
      return `For every ${and(letters)}, each row and column sums to ${sum}. The diagonals do not count.`;
    if (holdsFor === 'all') return `Magic for every ${and(letters)}: each line sums to ${sum}.`;
    if (holdsFor === 'none') return `Not right for any ${and(letters)}.`;
    const equations = Object.entries(values).map((pair) => pair.join(' = '));
    return `Right only ${equations.length > 0 ? `when ${and(equations)}` : `for some ${and(letters)}`}.`;
  },
  cube: {
    magic: (sum: number) => `A magic cube: every row, column, pillar and space diagonal sums to ${sum}.`,
    notMagic: (sum: number, { rows, columns, pillars, diagonals }: CubeLines) =>
      `Not a magic cube. Lines that miss ${sum}: rows ${rows}, columns ${columns}, pillars ${pillars}, space diagonals ${diagonals}.`,
    numbers: (n: number, isNormal: boolean) =>
      `I read these as the ${n} layers of a cube. It ${isNormal ? 'holds' : 'does not hold'} 1 to ${n ** 3}, once each.`,
  },
  tallyAsAsked: (squares: number, wrong: readonly number[]) =>
    `Of ${squares} squares, ${squares - wrong.length} ${squares - wrong.length === 1 ? 'is' : 'are'} right.${wrong.length > 0 ? ` Look again at ${some(wrong)}.` : ''}`,
  multiplies: (product: string, isAsked: boolean) =>
    `${isAsked ? 'Magic by multiplication:' : 'Not magic by addition, but'} every row, column and diagonal multiplies to ${product}.`,
  notMultiplicative: 'Not magic by multiplication.',
  misses: (sum: string, lines: readonly Total[]) => `Lines that miss ${sum}: ${totals(lines)}.`,
  manyMiss: (count: number, sum: string | undefined) =>
    sum === undefined ? 'The lines have different sums.' : `${count} lines miss ${sum}.`,
  differ: (lines: readonly Total[]) => `The lines have different sums: ${totals(lines)}.`,
  tally: (squares: number, wrong: readonly number[]) =>
    wrong.length === 0
      ? `${squares === 2 ? 'Both' : `All ${squares}`} squares are magic.`
      : `Of ${squares} squares, ${wrong.length === 1 ? 'square' : 'squares'} ${some(wrong)} ${wrong.length === 1 ? 'is' : 'are'} not magic.`,
  untested: (names: readonly (keyof typeof properties)[]) =>
    `Not tested, as there are too many large numbers: ${names.join(', ')}.`,
  repairable: (repair: string) => `One step makes it magic. ${repair}`,
  normal: (n: number) => `Normal: this ${n}×${n} square holds 1 to ${n * n}, once each.`,
  fromZero: (n: number) => `Counted from 0: it holds 0 to ${n * n - 1}, once each.`,
  standardForm: (symmetry: number) =>
    symmetry === 0
      ? "It is in Frénicle's standard form."
      : `For Frénicle's standard form, ${TURNS[symmetry]}.`,
  rounding:
    "The sums differ only in their last digits, which looks like a computer's rounding. Print fewer decimal places.",
  repeated: (values: readonly string[]) => `Repeated: ${some(values)}.`,
  missing: (n: number, values: readonly number[]) => `Missing from 1 to ${n * n}: ${some(values)}.`,
  recognised: ({
    kind,
    name,
    orientation,
  }: {
    kind: 'famous' | 'method';
    name: string;
    orientation: 'same' | 'rotated' | 'reflected';
  }) =>
    `Recognised: ${kind === 'method' ? `the ${name} method` : name}${orientation === 'same' ? '' : `, ${orientation}`}.`,
};
