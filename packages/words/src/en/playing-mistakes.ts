import { type Fact, say } from '../facts.js';
import { quote } from '../notation.js';
import type { Place } from '../nouns.js';
import { cell, counted } from './phrases.js';
import { obstacles } from './solving.js';

export const playingMistakes = {
  'bad-puzzle-order': ({ min, max }: { min: number; max: number }) =>
    `Puzzles have an order from ${min} to ${max}.`,
  'not-a-beginner-puzzle':
    'Beginner puzzles are 3×3, with whole numbers up to 20. For another order or other numbers, choose easy.',
  'no-beginner-walks': 'The beginner level has no walks. Choose easy for walks, or another kind of question.',
  'nothing-to-rise-from':
    'That is the easiest level for these puzzles. To rise, choose a harder one to end on.',
  'example-needs-two': 'Your first puzzle becomes the worked example, so give at least two.',
  'sheet-title-too-long': ({ most }: { most: number }) =>
    `A worksheet's title can have up to ${most} characters.`,
  'cannot-print': ({ text }: { text: string }) =>
    `My fonts cannot print ${quote(text)}. Use letters of English, Spanish or simplified Chinese instead.`,
  'too-long-to-print': ({ text }: { text: string }) =>
    `${quote(text)} is too long to print in a cell. Use shorter numbers.`,
  'bad-puzzle-count': ({ most }: { most: number }) => `A worksheet holds 1 to ${most} puzzles.`,
  'wrong-number-of-entries': ({ given, blanks, cells }: { given: number; blanks: number; cells: number }) =>
    `You gave ${counted(given, 'number')}. Give the ${blanks} missing ones in reading order, or all ${cells}.`,
  'too-many-puzzles': ({ most }: { most: number }) =>
    `That is more than ${most} puzzles. Set them in several parts.`,
  'puzzle-has-no-blank': 'It has nothing to fill in. Write each blank as _.',
  'puzzle-too-hard': 'I could not find a solution in time. Add a clue.',
  'puzzle-impossible': ({
    reason,
    ignored,
  }: {
    reason: Fact<typeof obstacles> | undefined;
    ignored: string | undefined;
  }) =>
    `${ignored ? `I did not understand ${quote(ignored, 60)}, and without that it` : 'It'} has no solution. ${reason ? `${say(obstacles, reason)} ` : ''}Check its numbers and conditions.`,
  'not-for-board': 'That square cannot go on a board. It needs a solution in numbers of at most nine digits.',
  'no-hint-in-time':
    'I could not find a hint in time. Undo your last number, or fill in another, and ask again.',
  'entry-too-large': ({ most }: { most: number }) =>
    `That number is too big for this puzzle. Stay between -${most} and ${most}.`,
  'clue-changed': ({ clue, at }: { clue: string; at: Place }) =>
    `The ${clue} in ${cell(at)} is given. Put it back.`,
};
