import { type Fact, say } from '../facts.js';
import { quote } from '../notation.js';
import type { LineName, LineValue, Offset, Parameter, Place, Side, WalkChange } from '../nouns.js';
import { type MethodId, methods, orders } from './methods.js';
import { and, cell, counted, isOne, line, move, or } from './phrases.js';

type Refused = { method: MethodId; builds: keyof typeof orders; n: number; nearest: readonly number[] };

const tryNearest = ({ nearest }: Refused) => `Try order ${or(nearest)}.`;

const OWN_NUMBERS = {
  sum: 'so it takes no sum. Leave that out.',
  lesson: 'and has no steps to follow. Ask for just the square.',
  normal: 'and a square of 1 to n² is needed here. Choose another method.',
};

/** "sum 15" or "product 216" */
export function lineValue({ kind, value }: LineValue): string {
  const { length } = `${value}`;
  return kind === 'product' && length > 30 ? `product of ${length} digits` : `${kind} ${value}`;
}

/** The parts of the line that says how a square was made. */
export const clauses = {
  method: ({ method }: { method: MethodId }) => methods[method].rule,
  'stands-for': ({ method }: { method: MethodId }) => `${method}: ${methods[method].rule}`,
  walk: ({ step, breakMove, eitherSide }: { step: Offset; breakMove: Offset; eitherSide?: boolean }) =>
    `Step ${move(step, eitherSide)}; if taken, ${move(breakMove)}`,
  shifted: ({ by }: { by: bigint }) => `Then add ${by} to every number`,
  'shifted-unevenly': 'Then shifted unevenly to reach the sum, which keeps only rows, columns and diagonals',
  substituted: ({ method }: { method: MethodId }) =>
    `The ${method} square would go below 1 at this sum, so another stands in. Only its rows, columns and diagonals are promised`,
};

export const building = {
  /** Without a full stop, as the library's `rule` has it. */
  rule: (parts: readonly Fact<typeof clauses>[]) => parts.map((part) => say(clauses, part)).join('. '),
  title: ({
    method,
    naming: { alias, changes },
    adjusted,
  }: {
    method: MethodId;
    naming: { alias: string | undefined; changes: readonly Parameter[] };
    adjusted?: boolean;
  }) =>
    `${alias ? `${alias} (${method})` : method}${changes.length > 0 ? ` with your ${and(changes)}` : ''}${adjusted ? ', adjusted' : ''}`,
  /** What this language calls it. Every such name is understood when it is typed. */
  name: (method: MethodId): string => method,
  /** With its best-known other name. */
  names(method: MethodId): string {
    const [, alias] = methods[method].names;
    return alias ? `${method} (${alias})` : method;
  },
  withRule: (name: string, rule: string) => `${name}: ${rule}`,
  shortfall: (short: {
    method: MethodId;
    n: number;
    found: number;
    wanted: number;
    randomHasMore: boolean;
  }) =>
    `Only ${counted(short.found, 'square')}, not ${short.wanted}: the ${short.method} method builds no more of order ${short.n} with these options.${short.randomHasMore ? ' The random method gives more.' : ''}`,
  aboutNames: [
    'The names merzirac and loubere follow the classic C teaching programs.',
    'Historians credit the first walk to de la Loubère and the second to Bachet de Méziriac, so go by the moves.',
  ],
};

/** `builds` is set when the method cannot build the order that was asked for. */
type Guess = { name: string; builds?: keyof typeof orders };

function nearMethods(guess: Guess | undefined, offered: readonly MethodId[]): string {
  if (!guess) return `Try ${or(offered)}.`;
  if (!guess.builds) return `Did you mean ${or([guess.name, ...offered])}?`;
  return `If you meant ${guess.name}, it builds only ${orders[guess.builds]}. Try ${or(offered)}.`;
}

type BadStart = {
  start: Place;
  direction: Side;
  misses: readonly { line: LineName; sum: number }[];
  constant: number;
  nearest: readonly Place[];
  otherWay: Side | undefined;
};

const MISSING = {
  rows: 'the rows',
  columns: 'the columns',
  diagonal: 'the main diagonal',
  antidiagonal: 'the antidiagonal',
};

export const walkFlaws = {
  collides: ({ value }: { value: number }) => `it returns to a filled cell at number ${value}`,
  misses: ({ lines }: { lines: readonly (keyof typeof MISSING)[] }) =>
    `${and(lines.map((each) => MISSING[each]))} ${isOne(lines.length) && !lines[0]?.endsWith('s') ? 'misses' : 'miss'} the sum`,
};

/** "start in row 1, column 3 and break down 1" */
const walkChange = ({ start, step, breakMove }: WalkChange) =>
  and(
    [
      start && `start in ${cell(start)}`,
      step && `step ${move(step)}`,
      breakMove && `break ${move(breakMove)}`,
    ].filter((part) => part !== undefined),
  );

export const buildingMistakes = {
  'walk-fails': ({ flaw, fix }: { flaw: Fact<typeof walkFlaws>; fix: WalkChange }) =>
    `That walk gives no magic square: ${say(walkFlaws, flaw)}. It works if you ${walkChange(fix)}.`,
  'not-a-move': ({ text }: { text: string }) =>
    `${quote(text)} is not a move. Write it like "up 1, right 1", or as rows down and columns right: -1,1.`,
  'bad-move': ({ most }: { most: number }) =>
    `A move is two whole numbers, rows down and columns right, each from -${most} to ${most}.`,
  'step-and-direction': 'A step says which way it goes. Give a step or a direction, not both.',
  'bad-order': ({ n }: { n: number }) =>
    `The order is the number of rows: a whole number from 1, such as 5. ${n} is not one.`,
  'order-too-large': ({ n, most }: { n: number; most: number }) =>
    `Order ${n} is too large. The largest is ${most}.`,
  'order-2':
    'There is no magic square of order 2: equal sums would force all four numbers to be the same. Try order 3.',
  'unknown-method': ({
    name,
    guess,
    offered,
  }: {
    name: string;
    guess?: Guess;
    offered: readonly MethodId[];
  }) => `There is no method ${quote(name)}. ${nearMethods(guess, offered)}`,
  'not-a-method': ({ name, option }: { name: string; option: string }) =>
    `${quote(name)} is not a method. Write ${option} instead.`,
  'unsupported-order': (wish: Refused & { offered: readonly MethodId[] }) =>
    `The ${wish.method} method builds ${orders[wish.builds]}. ${tryNearest(wish)} For order ${wish.n}, use ${or(wish.offered)}.`,
  'none-exists': (wish: Refused) => `No ${wish.method} square of order ${wish.n} exists. ${tryNearest(wish)}`,
  'cannot-build': (wish: Refused) =>
    `I cannot build a ${wish.method} square of order ${wish.n}, though one may exist. I build ${orders[wish.builds]}. ${tryNearest(wish)}`,
  'own-numbers': ({ method, wish }: { method: MethodId; wish: keyof typeof OWN_NUMBERS }) =>
    `The ${method} method chooses its own numbers, ${OWN_NUMBERS[wish]}`,
  'bad-cube-order': ({ n, min, max }: { n: number; min: number; max: number }) =>
    `${n === 2 ? 'No magic cube of order 2 exists. ' : ''}I build cubes of order ${min} to ${max}.`,
  'needs-every-cell': ({ at }: { at: Place }) =>
    `That needs every number, but ${cell(at)} is blank. Fill it in, or solve the square first.`,
  'unsupported-parameter': ({ parameter, takers }: { parameter: Parameter; takers: readonly MethodId[] }) =>
    `That method takes no ${parameter}. Leave it out, or choose ${or(takers)} with an odd order.`,
  'bad-direction': 'The direction is left or right.',
  'bad-count': 'The count is a whole number from 1.',
  'bad-seed': `A seed is a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, such as 42.`,
  'count-too-large': ({ method, most }: { method: MethodId; most: number }) =>
    `The ${method} method gives up to ${most} squares at a time. Lower the count.`,
  'start-outside': ({ start, n }: { start: Place; n: number }) =>
    `The start ${start.row},${start.column} is outside the square. Rows and columns run from 1 to ${n}.`,
  'bad-start': ({ start, direction, misses, constant, nearest, otherWay }: BadStart) =>
    `Going ${direction} from row ${start.row}, column ${start.column}, ` +
    `${and(misses.map((miss) => `${line(miss.line)} sums to ${miss.sum}`))}, not ${constant}. ` +
    `Nearest starts that work, as (row,column): ${or(nearest.map(({ row, column }) => `(${row},${column})`))}.` +
    (otherWay ? ` Or keep this start and go ${otherWay}.` : ''),
  'too-large-for-sum': ({ most }: { most: number }) => `A chosen sum works up to order ${most}.`,
  'sum-needs-thirds': ({ sum, nearest }: { sum: bigint; nearest: readonly bigint[] }) =>
    `No whole numbers give a 3×3 square the sum ${sum}: the sum is three times the centre, which would be ${sum}/3. Try the sum ${or(nearest.map(String))}, or order 4.`,
  'too-large-to-explain': ({ most, smaller }: { most: number; smaller: number | undefined }) =>
    `Explanations cover orders up to ${most}. ${smaller ? `The rules are the same at every size, so try order ${smaller}.` : 'This method has no square so small. Ask for just the square.'}`,
  'bad-width': ({ least, most }: { least: number; most: number }) =>
    `The width must be from ${least}, which the longest number needs, to ${most}.`,
};

export const birthdayNotes = {
  'must-repeat':
    'No square for this date avoids both negatives and repeats. This one repeats as little as possible.',
  'date-repeats': 'The date itself repeats a number. Nothing else repeats.',
};
