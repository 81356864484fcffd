import { expect, test } from 'vitest';
import { FRESH_BOARD } from './board/board.js';
import { entriesIn, entryIn, typedCells } from './board/typed.js';
import { judge } from './quiz/judge.js';
import { verbatim } from './quiz/question.js';

test.each([
  ...[
    '负3',
    '负 3',
    '负三',
    '负３',
    '－３',
    '负3。',
    'menos 3',
    'Menos tres',
    'minus 3',
    'MINUS3',
    'negative three',
  ].map((typed) => [typed, -3]),
  ['１５', 15],
  ['十五', 15],
  ['fifteen', 15],
  ['Dieciséis', 16],
  ['menos treinta y dos', -32],
  ['minus twenty-one', -21],
  ['负一百零五', -105],
])('%s is %i in a quiz and on a board', (typed, value) => {
  expect(judge({ answer: verbatim(value) }, { typed }).slip).toBeNull();
  expect([entryIn(typed, false), entryIn(typed, true)]).toEqual([value, value]);
});

test.each([
  '负',
  'menos',
  '8 minus 3',
  '8负3',
  'minus minus 3',
  'menos de 3',
  'terminus 3',
  '负三分之一',
  'menos tres cuartos',
  'dos tres',
  'x',
])('%s is still refused', (typed) => {
  expect(() => judge({ answer: verbatim(-3) }, { typed })).toThrow(/not a number/);
  expect(() => entryIn(typed, true)).toThrow(/not a number/);
});

test.each([
  '负4 负2 负1',
  '负4，负二，负１',
  '负4负2负1',
  'menos 4, menos 2, menos uno',
  '3 minus 4 1\nminus 2 0 2\nminus 1 4 minus 3',
])('%j fills the blanks of a board', (typed) => {
  const clues = ['3 _ 1', '_ 0 2', '_ 4 -3'].map((row) => row.split(' '));
  const puzzle = { clues, solution: clues, givenSum: '0' };
  expect(entriesIn(typedCells(typed), puzzle, FRESH_BOARD)).toEqual({ 1: -4, 3: -2, 6: -1 });
});
