import { english, say } from '@magic-square/words';
import { expect, test } from 'vitest';
import { Random } from '../../random.js';
import { range } from '../../square.js';
import { makeDailyPuzzles } from '../daily.js';
import { LEVELS } from '../level.js';
import { cellsOn, FRESH_BOARD, isSolved, puzzleAt, totalsOn } from './board.js';
import { afterMove } from './moves.js';
import { typedCells } from './typed.js';

const rows = (text) => text.split('/').map((row) => row.split(' '));
const PUZZLE = { clues: rows('8 _ 6/_ 5 _/4 _ 2'), solution: rows('8 1 6/3 5 7/4 9 2'), givenSum: '15' };

const enter = (cell, typed) => ({ type: 'enter', typed: { [cell]: typed } });
const all = (text) => ({ type: 'enter-all', typed: typedCells(text) });
const played = (...moves) => moves.reduce((board, move) => afterMove(PUZZLE, board, move), FRESH_BOARD);
const hinted = (puzzle, board) => afterMove(puzzle, board, { type: 'hint', stages: board.stages });
const adviceOn = ({ advice }) => advice.map((fact) => say(english.hints, fact)).join(' ');

test('totals are live, and only a full line is right or wrong', () => {
  expect(
    totalsOn(PUZZLE, played(enter(1, '1'), enter(7, '7'))).map(({ total, state }) => `${total} ${state}`),
  ).toEqual([
    ...['15 right', '5 open', '13 wrong'],
    ...['12 open', '13 wrong', '8 open'],
    ...['15 right', '15 right'],
  ]);
});

test('Undo goes back move by move, but not from an old copy of the board', () => {
  const moves = [enter(1, '2'), enter(3, '3'), enter(1, '')];
  const undo = (changes) => ({ type: 'undo', changes });
  expect(played(...moves).entries).toEqual({ 3: 3 });
  expect(played(...moves, undo(3)).entries).toEqual({ 1: 2, 3: 3 });
  expect(played(...moves, undo(3), undo(4)).entries).toEqual({ 1: 2 });
  expect(played(...moves, undo(3), undo(3))).toEqual(played(...moves, undo(3)));
  expect(played(...moves, undo(1))).toEqual(played(...moves));
});

test('a wrong answer is charged once, however it is given', () => {
  const tapped = [enter(1, '1'), enter(3, '3'), enter(5, '9'), enter(7, '7')];
  expect(
    played(...tapped, all('1, 3, 9, 7'), all('8 1 6\n3 5 9\n4 7 2'), enter(7, ''), enter(7, '7')).misses,
  ).toBe(1);
  expect(played(...tapped, enter(5, '7'), enter(7, '9')).misses).toBe(1);
  expect(played(...tapped, all('1 3 8 7')).misses).toBe(2);
});

test('putting a number right is free however it is typed', () => {
  const wrong = all('2 2 2 2');
  expect(played(wrong, enter(1, ''), enter(1, '1'), all('1 3 2 2')).misses).toBe(1);
  expect(played(wrong, enter(1, '4'), enter(1, '5')).misses).toBe(3);
});

test('a blank clears its cell, and a form of several entries is one move', () => {
  expect(played(enter(1, '1'), all('8 _ 6/3 5 _/4 _ 2')).entries).toEqual({ 3: 3 });
  const several = { type: 'enter', typed: { 1: '_', 3: '3', 5: '7' } };
  expect(played(enter(1, '1'), several)).toMatchObject({ entries: { 3: 3, 5: 7 }, earlier: [{}, { 1: 1 }] });
});

test('a clue cannot be changed, and a slip of the keyboard is refused', () => {
  expect(played(enter(0, '1'), enter(30, '1'))).toBe(FRESH_BOARD);
  expect(['１', ' +1 ', '1.0'].map((typed) => played(enter(1, typed)).entries)).toEqual(
    Array(3).fill({ 1: 1 }),
  );
  for (const [move, message] of [
    [enter(1, 'some'), 'whole number'],
    [enter(1, '1.5'), 'whole number'],
    [enter(1, '123456'), 'too big'],
    [all('1 3 7'), 'the 4 missing ones'],
    [all('9 1 6/3 5 7/4 9 2'), 'is given'],
  ])
    expect(() => played(move)).toThrow(message);
});

test.each([
  '1, 3, 7, 9',
  '1\n3\n7\n9',
  '8 1 6 3 5 7 4 9 2',
  '[[8, 1, 6], [3, 5, 7], [4, 9, 2]]',
  '| 8 | 1 | 6 |\n|--|--|--|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |',
  'I think it is:\n```\n8 1 6\n3 5 7\n4 9 2\n```',
  '八 一 六\n三 五 七\n四 九 二',
  // The reader of questions would refuse this set of numbers.
  '8 1 6\n3 5 7\n4 9 2\nUse the numbers 1 to 12.',
])('Type all takes %j', (text) => {
  expect(played(all(text)).entries).toEqual({ 1: 1, 3: 3, 5: 7, 7: 9 });
});

test.each([
  ['use multiples of 999999 from 1 to 99999999.\n'.repeat(85), 'no square'],
  ['1 2 3 4\n--\n'.repeat(300), 'larger than order 6'],
  ['r1c1 = 8\nr1000c1000 = 2\nthat is all', 'larger than order 6'],
  ['8 1 6\n3 5 7\n4 9 2\n\n8 3 4\n1 5 9\n6 7 2', 'more than one square'],
])('Type all refuses what is not one small square (%#)', (text, message) => {
  expect(() => played(all(text))).toThrow(message);
});

test('a hint says where to look, then the equation, then the value', () => {
  const stages = range(3).reduce((boards) => [...boards, hinted(PUZZLE, boards.at(-1))], [FRESH_BOARD]);
  expect(stages.slice(1).map(adviceOn)).toEqual([
    'Look at row 1. It has only one gap.',
    'The other numbers in row 1 make 14. What is 15 - 14?',
    'The other numbers in row 1 make 14. What is 15 - 14? So row 1, column 2 is **1**.',
  ]);
  expect(stages.map((board) => cellsOn(PUZZLE, board)[1].value)).toEqual([null, null, null, '1']);
  expect(afterMove(PUZZLE, stages[1], { type: 'hint', stages: 0 })).toBe(stages[1]);
  expect(adviceOn(hinted(PUZZLE, played(enter(7, '8'))))).toContain(
    'again at your number in row 3, column 2',
  );
});

test('a wrong try at a hinted cell puts the words away, and keeps the stage', () => {
  const tried = afterMove(PUZZLE, hinted(PUZZLE, FRESH_BOARD), enter(1, '2'));
  expect([adviceOn(tried), adviceOn(hinted(PUZZLE, tried))]).toEqual([
    '',
    expect.stringContaining('15 - 14'),
  ]);
});

test('any change puts a hint away, so that none says "only one gap" after an Undo', () => {
  const puzzle = { ...PUZZLE, clues: rows('8 _ _/_ 5 _/4 _ _') };
  const withHint = hinted(puzzle, afterMove(puzzle, FRESH_BOARD, enter(2, '6')));
  const undone = afterMove(puzzle, withHint, { type: 'undo', changes: 1 });
  expect([withHint, undone, hinted(puzzle, undone)].map(adviceOn)).toEqual([
    'Look at row 1. It has only one gap.',
    '',
    'Look at column 1. It has only one gap.',
  ]);
});

test('hints finish any puzzle from any entries, each in a true step of at most four terms', () => {
  const puzzles = range(12).flatMap((seed) => [
    ...range(7).map((weekday) => makeDailyPuzzles(weekday, new Random(seed)).own),
    ...LEVELS.map((level) => puzzleAt(level, new Random(seed))),
  ]);
  const random = new Random(1);
  for (const puzzle of puzzles) {
    const solution = puzzle.solution.flat();
    let board = FRESH_BOARD;
    while (!isSolved(puzzle, board)) {
      board = hinted(puzzle, board);
      const [advice, { cell, stage }] = [adviceOn(board), board.hint];
      expect(advice).not.toMatch(/antidiagonal|( [-+] [^ ]+){4}/);
      const [, a, b] = /What is (-?\d+) - \(?(-?\d+)/.exec(advice) ?? [];
      if (a) expect(a - b).toBe(+solution[cell]);
      else if (/no way|cannot stay/.test(advice)) expect(`${board.entries[cell]}`).not.toBe(solution[cell]);
      else if (stage === 2) expect(advice).toContain('= ?');
      const other = random.below(solution.length);
      board = afterMove(puzzle, board, enter(other, `${+solution[other] + random.below(2)}`));
    }
  }
});
