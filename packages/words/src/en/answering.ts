// What a reply to a question says about how it was read.

import { type Fact, say } from '../facts.js';
import { quote } from '../notation.js';
import type { NumberList, Requirement } from '../nouns.js';
import { and, capital } from './phrases.js';

export const assumptions = {
  unit: ({ unit }: { unit: string }) => `in ${unit}`,
  totals: 'totals in the margins',
  'blank-mark': ({ mark }: { mark: string }) => `${mark} is read as a blank`,
  'no-diagonals': 'diagonals do not count',
  'may-repeat': 'repeats allowed',
  equation: ({ text }: { text: string }) => text,
};

export const demands = {
  distinct: 'no repeats',
  whole: 'whole numbers',
  positive: 'positive numbers',
  'not-negative': 'no negatives',
};

export const numberList = ({ shown, last }: NumberList) =>
  last === undefined
    ? shown.join(', ')
    : shown.length === 1
      ? `${shown[0]} to ${last}`
      : `${shown.join(', ')} … ${last}`;

type Understood = {
  title?: string | undefined;
  n: number;
  lines: { kind: 'sum' | 'product'; value?: string | undefined };
  numbers?: NumberList | 'any' | 'positive' | undefined;
  /** Whether the numbers are our guess. */
  assumed?: boolean;
  mayRepeat: boolean;
  /** What is to be found. */
  wanted?: readonly string[];
  requirements: readonly Requirement[];
  demands: readonly (keyof typeof demands)[];
  assumptions: readonly Fact<typeof assumptions>[];
};

/** "3×3 · each line adds up to 18 · any numbers", or "should add up to" for a square that is being checked. */
function understood(
  { title, n, lines, numbers, assumed, mayRepeat, wanted = [], ...rest }: Understood,
  isWish: boolean,
): string {
  const verb =
    lines.kind === 'sum'
      ? isWish
        ? 'should add up to'
        : 'adds up to'
      : isWish
        ? 'should multiply to'
        : 'multiplies to';
  const chosen =
    typeof numbers === 'object'
      ? `${numberList(numbers)}${mayRepeat ? '' : ', once each'}${assumed ? ' (assumed)' : ''}`
      : numbers && `any ${numbers === 'any' ? '' : 'positive '}numbers`;
  return [
    title,
    `${n}×${n}`,
    lines.value
      ? `each line ${verb} ${lines.value}`
      : `each line ${isWish ? 'should have' : 'has'} the same ${lines.kind}`,
    chosen,
    wanted.length > 0 && `find ${and(wanted)}`,
    ...rest.requirements,
    ...rest.demands.map((demand) => demands[demand]),
    ...rest.assumptions.map((assumption) => say(assumptions, assumption)),
  ]
    .filter(Boolean)
    .join(' · ');
}

type Offer = { option: 'sum' | 'product' | 'numbers'; spelled: string };

export const answering = {
  understood,
  wanted: { sum: 'the magic sum', product: 'the magic product', centre: 'the centre' },
  ignored: (text: string, offer?: Offer) =>
    `This answer ignores ${quote(text, 100)}.${offer ? ` If it gives the ${offer.option}, add ${offer.spelled}` : ''}`,
  /** A button. */
  use: (option: Offer['option'], value: string) => `Use ${value} as the ${option}`,
  /** A question written out again. The reader must understand each of these. */
  restating: {
    sentence: (text: string) => `${text}.`,
    sum: (value: string) => `Each line adds up to ${value}`,
    product: (value?: string) =>
      value ? `Each line multiplies to ${value}` : 'Each line has the same product',
    numbers: (list: string) => `Use ${list}`,
    anyNumbers: 'Use any numbers',
    mayRepeat: 'Repeats are allowed',
    noDiagonals: 'Ignore the diagonals',
    requirement: (requirement: Requirement) => `It must be ${requirement}`,
    demand: (kind: keyof typeof demands) => capital(demands[kind]),
    inTermsOf: (letters: string) => `Solve in terms of ${letters}`,
    find: (name: string) => `Find ${name}`,
  },
  moreIgnored: (count: number) =>
    `It also ignores ${count} more such ${count === 1 ? 'piece' : 'pieces'} of the text.`,
  square: (number: number) => `Square ${number}`,
};
