import { beforeAll, describe, expect, test } from 'vitest';
import { normalPuzzle } from '../../test/coded.js';
import { canonical, isNormalMagic, readRows, toRows } from '../../test/oracle.js';
import { annealSquare } from '../construct/anneal.js';
import { Random } from '../random.js';
import { range, type Square, squareFrom } from '../square.js';
import { backtrack } from './backtrack.js';
import { gapsOf } from './gaps.js';
import { allCompletions, searchCompletions } from './search.js';

const listed = (n, clues) => [...allCompletions(normalPuzzle(n, clues))].filter(Boolean);
const never = () => false;
const empty = (n) => new Uint32Array(n * n);
const grid = (text) => Uint32Array.from(readRows(text).flat());
const agrees = (cells, clues) => clues.every((clue, cell) => clue === 0 || clue === cells[cell]);
const texts = (grids) => grids.map((cells) => cells.join()).sort();

function keep({ cells }: Square, draws: number, random: Random) {
  const kept = new Set(range(draws).map(() => random.below(cells.length)));
  return cells.map((value, cell) => (kept.has(cell) ? value : 0));
}

function expectSolutions(n, clues, count) {
  const result = searchCompletions(normalPuzzle(n, clues), never);
  expect(new Set(texts(result.solutions)).size).toBe(count);
  for (const cells of result.solutions) {
    expect(isNormalMagic(toRows({ n, cells })) && agrees(cells, clues)).toBe(true);
  }
  return result;
}

function doublyEven(n) {
  return squareFrom(n, (row, column) => {
    const value = row * n + column + 1;
    return row % 4 === column % 4 || (row + column) % 4 === 3 ? n * n + 1 - value : value;
  });
}

test.each([
  [1, 1],
  [2, 0],
  [3, 8],
])('an empty order %i has %i completions', (n, count) => {
  expect(listed(n, empty(n))).toHaveLength(count);
  expect(expectSolutions(n, empty(n), Math.min(count, 2)).exhausted).toBe(count < 2);
});

test.each([
  ['1', 1],
  ['1 2/3 4', 0],
  ['8 1 6/3 5 7/4 9 2', 1],
  ['8 1 6/3 5 7/4 9 0', 1],
  ['1 8 6/3 5 7/4 9 0', 0],
  ['9 8 3/4 5 6/7 2 1', 0],
  ['1 6 8/9 2 4/5 7 3', 0],
  ['0 0 0/0 4 0/0 0 0', 0],
])('proves that %s has %i completions', (text, count) => {
  expect(expectSolutions(readRows(text).length, grid(text), count).exhausted).toBe(true);
});

describe('order 4', () => {
  let squares: Uint32Array[] = [];
  beforeAll(() => {
    squares = listed(4, empty(4));
  });

  test("lists Frénicle's 880 squares in their 8 orientations", () => {
    const rows = squares.map((cells) => toRows({ n: 4, cells }));
    expect(squares).toHaveLength(7040);
    expect(new Set(texts(squares)).size).toBe(7040);
    expect(rows.every(isNormalMagic)).toBe(true);
    expect(new Set(rows.map(canonical)).size).toBe(880);
  });

  test('tells impossible, unique and multiple apart as a filter over that list does', () => {
    const random = new Random(1);
    const counts = new Set();
    for (const round of range(300)) {
      const cells = round % 2 ? random.pick(squares) : Uint32Array.from(random.shuffled([...squares[0]]));
      const clues = keep({ n: 4, cells }, random.between(2, 7), random);
      const count = Math.min(2, squares.filter((square) => agrees(square, clues)).length);
      expect(expectSolutions(4, clues, count).exhausted).toBe(count < 2);
      counts.add(count);
    }
    expect(counts.size).toBe(3);
  });

  test('restarts lose no completion', () => {
    const random = new Random(2);
    for (const _ of range(20)) {
      const clues = keep({ n: 4, cells: random.pick(squares) }, 2, random);
      const gaps = gapsOf(normalPuzzle(4, clues));
      const found = gaps ? [...backtrack(gaps, 1)].filter(Boolean) : [];
      expect([...new Set(texts(found))]).toEqual(texts(squares.filter((square) => agrees(square, clues))));
    }
  });
});

test.each([10, 30, 50])('finds two squares of order 9 from %i draws', (draws) => {
  const random = new Random(draws);
  const square = annealSquare(9, random);
  for (const _ of range(3)) expectSolutions(9, keep(square, draws, random), 2);
});

test.each([5, 6, 10, 14, 20])('finds two squares of order %i from a few clues', (n) => {
  const clues = empty(n);
  const random = new Random(n);
  for (const value of random.shuffled(range(n * n)).slice(0, n / 2)) clues[random.below(n * n)] = value + 1;
  expectSolutions(n, clues, 2);
});

test('gives the same answer every time, and leaves the clues alone', () => {
  const clues = empty(7);
  expect(searchCompletions(normalPuzzle(7, clues), never)).toEqual(
    searchCompletions(normalPuzzle(7, clues), never),
  );
  expect(clues).toEqual(empty(7));
});

test('restores a few dozen blanks in a square of order 1000', () => {
  const { cells } = doublyEven(1000);
  const clues = cells.slice();
  const random = new Random(3);
  for (const _ of range(60)) clues[random.below(clues.length)] = 0;
  const { solutions, exhausted } = searchCompletions(normalPuzzle(1000, clues), never);
  expect([solutions.length, exhausted]).toEqual([1, true]);
  expect(agrees(solutions[0], cells)).toBe(true);
});

test('stops at the first poll after time runs out, and claims nothing', () => {
  let polls = 0;
  expect(searchCompletions(normalPuzzle(200), () => ++polls >= 5)).toEqual({
    solutions: [],
    exhausted: false,
  });
  expect(polls).toBe(5);
});
