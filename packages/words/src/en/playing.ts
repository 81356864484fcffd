import { type Fact, say } from '../facts.js';
import { added, chain } from '../notation.js';
import type { LineName, Numeral, Offset, Place } from '../nouns.js';
import { lessons } from './lessons.js';
import { capital, cell, plainLine as line, move } from './phrases.js';
import { deductionsNaming, progress } from './solving.js';

const deductions = deductionsNaming(line);

export const modes = {
  'row-sums': 'Row sums',
  'odd-line-out': 'Odd line out',
  'magic-or-not': 'Magic or not',
  'missing-number': 'Missing number',
  'find-the-swap': 'Find the swap',
  'magic-constant': 'Magic constant',
  'next-move': 'Next move',
};

export const skills = { ...modes, 'fill-in': 'Fill it in', 'build-it-yourself': 'Build it yourself' };

export const difficulties = { beginner: 'beginner', easy: 'easy', medium: 'medium', hard: 'hard' };

export const numberKinds = {
  whole: 'whole numbers',
  negatives: 'negatives',
  decimals: 'decimals',
  fractions: 'fractions',
};

/** Shown as it is: a number, a letter, or a sentence that an earlier release stored. */
const verbatim = ({ text }: { text: string }) => text;

type Addition = { line: LineName; terms: readonly number[] };
type Run = { n: number; first: number; last: number };

const addedLine = ({ line: name, terms }: Addition) => `${capital(line(name))}: ${added(terms)}`;

/** Prompts, options and working. Quiz rounds store them, so their codes and fields never change. */
export const questions = {
  ...deductions,
  ...lessons,
  verbatim,

  'ask-line-sum': ({ line: name }: { line: LineName }) => `What does ${line(name)} add up to?`,
  'line-sum': addedLine,

  'ask-odd-row': ({ sum }: { sum?: number }) =>
    sum === undefined
      ? 'All rows but one have the same sum. Which row misses it?'
      : `Which row misses the sum ${sum}?`,
  row: ({ row }: { row: number }) => `Row ${row}`,
  'line-misses': (addition: Addition & { sum: number }) => `${addedLine(addition)}, not ${addition.sum}`,

  'ask-if-magic': 'Is this square magic? Every row, column and diagonal must have the same sum.',
  magic: 'Magic',
  'not-magic': 'Not magic',
  'line-agrees': (addition: Addition) => `${addedLine(addition)}, like every other line`,

  'ask-missing': ({ sum }: { sum?: number }) =>
    `This square is magic${sum === undefined ? '' : `, with the sum ${sum}`}. Which number belongs at the question mark?`,

  'ask-swap': ({ sum }: { sum?: number }) =>
    `Two numbers of a magic square${sum === undefined ? '' : ` with the sum ${sum}`} have been swapped. Which two?`,
  pair: ({ pair }: { pair: readonly number[] }) => pair.join(' and '),
  'swapped-back': ({ pair, line: name, terms }: Addition & { pair: readonly number[] }) =>
    `With ${pair.join(' and ')} swapped back, ${line(name)} is ${added(terms)}`,

  'ask-constant': ({ n, first, step, last }: Run & { step: number }) =>
    `A ${n}×${n} magic square holds the numbers ${first}, ${first + step}, ${first + 2 * step} ... ${last}. What does each line add up to?`,
  'average-line': ({ n, first, last, sum }: Run & { sum: number }) =>
    `A line holds ${n} numbers of average size: ${n} × (${chain([first, last])}) ÷ 2 = ${sum}`,

  'ask-move': ({ step, breakMove, value }: { step: Offset; breakMove: Offset; value: number }) =>
    `This walk steps ${move(step)}, wrapping at the edges. If that cell is taken, it goes ${move(breakMove)} instead. Where does ${value} go?`,
  tapped: ({ at }: { at: Place }) => cell(at),
};

type Crossing = { lines: readonly [LineName, LineName] };

/** Boards store these too. */
export const hints = {
  verbatim,
  'look-at-line': ({ line: name }: { line: LineName }) => `Look at ${line(name)}. It has only one gap.`,
  'look-at-crossing': ({ lines: [a, b] }: Crossing) => `Look at ${line(a)} and ${line(b)}. They share a gap.`,
  'look-at-cell': ({ at }: { at: Place }) => `Look at the gap in ${cell(at)}.`,
  'look-again': ({ at }: { at: Place }) => `Look again at your number in ${cell(at)}.`,
  'look-at-corners': 'Think about the corners. How many lines pass through each?',
  'find-letter': ({ letter }: { letter: string }) =>
    `Find ${letter} first. Look for an equation with only ${letter} in it.`,
  'add-them-all': 'Start by adding up all the numbers. Every row gets an equal share.',
  'which-corners': 'A corner lies on three lines. Which numbers make the sum in three different ways?',
  'which-fits': ({ at }: { at: Place }) =>
    `Only one unused number lets every line through ${cell(at)} reach the sum. Which is it?`,
  'find-the-total': 'Look for a full line, or at the centre. Either can tell you what every line makes.',
  'with-your-number': ({ at, fault }: { at: Place; fault: Fact<typeof progress> }) =>
    `Your number in ${cell(at)} cannot stay. ${say(progress, fault)}`,
  'leads-nowhere': ({ at }: { at: Place }) =>
    `I can find no way to finish the square with your number in ${cell(at)}. Try another.`,
  'free-choice': ({ at }: { at: Place }) =>
    `The lines do not fix ${cell(at)}, so you can choose. Put a number there and carry on.`,
  'name-the-gap': ({ at }: { at: Place }) =>
    `No single line gives it. Use a letter for ${cell(at)}, and write the other gaps with that letter.`,
  'try-line': ({ line: name, sum, needed, at }: { line: LineName; sum: string; needed: string; at: Place }) =>
    `${capital(line(name))} needs ${needed} more to make ${sum}. Which numbers could give that? Try one in ${cell(at)}.`,
  'try-cell': ({ at }: { at: Place }) => `Try a number in ${cell(at)}, and see what follows.`,
  'equate-in-letters': 'Every line has the same sum. Write two lines in letters, and set them equal.',
  'one-that-works': ({ at, value }: { at: Place; value: string }) => `In ${cell(at)}, **${value}** works.`,
  'no-further': 'That is as far as hints go here. The last step is yours.',
  'sum-shown': ({ line: name, sum }: { line: LineName; sum: string }) =>
    `${capital(line(name))} is full, so every line makes ${sum}.`,
  'gap-equation': ({ line: name, sum, others }: { line: LineName; sum: string; others: Numeral }) =>
    `The other numbers in ${line(name)} make ${others}. What is ${chain([sum, others], '-')}?`,
  'crossing-equation': ({
    lines: [a, b],
    totals,
    at,
  }: Crossing & { totals: readonly Numeral[]; at: Place }) =>
    `${capital(line(a))} has ${totals[0]} and ${line(b)} has ${totals[1]}. The gap that they share adds the same to both, so ${cell(at)} makes up the difference. What is ${chain(totals, '-')}?`,
  'hint-value': ({ at, value }: { at: Place; value: string }) => `So ${cell(at)} is **${value}**.`,
  deduction: ({ step, at }: { step: Fact<typeof deductions>; at?: Place }) =>
    `${say(deductions, step)}${at && !('at' in step) ? `, in ${cell(at)}` : ''}.`.replace('?.', '?'),
};
