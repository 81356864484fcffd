// What the lessons claim, held against every magic square that there is.
import { say } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { arrangements, linesOfOrder, rank, realSolutions } from '../../test/brute-force.js';
import { allLines, canonical, isMagic, isNormalMagic, toRows, total } from '../../test/oracle.js';
import { gridFrom } from '../grid.js';
import { centreBetween, deduce, RULES } from '../solve/deduce.js';
import { PartialSquare } from '../solve/partial-square.js';
import { TOPICS } from '../topic.js';
import { lessonOn, sketchesIn } from './index.js';

const from = (first, length) => Array.from({ length }, (_, i) => first + i);
const rowsOf = (cells) => toRows({ n: Math.sqrt(cells.length), cells });
const sorted = (values) => values.toSorted((a, b) => a - b);
const squaresFrom = (first) => arrangements(3, from(first, 9), 'sum');
const valuesAt = (squares, places) =>
  sorted([...new Set(squares.flatMap((cells) => places.map((at) => cells[at])))]);

function everyScreenOf(topic) {
  const { screens, question, options } = lessonOn(topic);
  return [...screens, question, ...options.map(({ reason }) => reason)];
}

const screenOf = (topic, code) => everyScreenOf(topic).find(({ fact }) => fact.code === code);

/** Exactly one option passes the judge, and it is the one marked right. */
function expectMarked(topic, isTrue) {
  const { options } = lessonOn(topic);
  expect(options.map(({ isRight }) => isRight)).toEqual(options.map(({ label }) => isTrue(label)));
  expect(options.filter(({ isRight }) => isRight)).toHaveLength(1);
}

function evaluated(side) {
  const [a, sign, b] = side.split(/ ([-×÷]) /);
  if (sign) return { '-': a - b, '×': a * b, '÷': a / b }[sign];
  const terms = side.split('+').map(Number);
  return side.includes('…') ? total(from(terms[0], terms.at(-1) - terms[0] + 1)) : total(terms);
}

describe.each(TOPICS)('%s', (topic) => {
  test('every sum that a picture shows is right', () => {
    const equations = everyScreenOf(topic)
      .flatMap(({ diagram }) => sketchesIn(diagram))
      .flatMap(({ working = [] }) => working.join('\n').replaceAll('\n=', ' =').split('\n'))
      .filter((line) => line.includes('=') && !/[?A-Z]/.test(line));
    expect(equations.length).toBeGreaterThan(5);
    for (const line of equations) {
      const [left, right] = line.split(' = ').map(evaluated);
      expect([line, Number.isInteger(left), left]).toEqual([line, true, right]);
    }
  });

  test.each(['es', 'zh'])('%s gives every number of a fact that English does', (locale) => {
    for (const { fact } of everyScreenOf(topic)) {
      const numbersIn = (words) => say(words.teaching, fact).match(/\d+/g) ?? [];
      const given = Object.values(fact).flat().map(String);
      const told = numbersIn(wordsFor('en')).filter((number) => given.includes(number));
      expect(numbersIn(wordsFor(locale)), fact.code).toEqual(expect.arrayContaining(told));
    }
  });
});

test.each(['sum', 'centre', 'tricks'])('%s, which hints lead to, shows no finished square', (topic) => {
  const sketches = everyScreenOf(topic).flatMap(({ diagram }) => sketchesIn(diagram));
  const full = sketches.filter(({ cells }) => cells.every(Number.isInteger));
  expect(full.filter(({ cells }) => isMagic(rowsOf(cells)))).toEqual([]);
});

test('the sums are those of the squares that exist', () => {
  const sumsFrom = (first) => [...new Set(squaresFrom(first).map((cells) => total(cells.slice(0, 3))))];
  expect(sumsFrom(1)).toEqual([screenOf('sum', 'shared-by-rows').fact.sum]);
  const { n, last, pairs, pair, sum } = screenOf('sum', 'paired-off').fact;
  expect([pairs * pair, n * sum]).toEqual([total(from(1, last)), total(from(1, n * n))]);
  expectMarked('sum', (label) => sumsFrom(lessonOn('sum').question.fact.first).includes(Number(label)));
});

test('the centre, corners and sides are those of every square from the numbers', () => {
  const [corners, sides] = [
    [0, 2, 6, 8],
    [1, 3, 5, 7],
  ];
  const squares = squaresFrom(1);
  expect(valuesAt(squares, [4])).toEqual([screenOf('centre', 'centre-counted').fact.centre]);
  expect(screenOf('centre', 'corners-and-sides').fact).toMatchObject({
    corners: valuesAt(squares, corners),
    sides: valuesAt(squares, sides),
  });
  // Any way to put two pairs in opposite corners can be finished.
  expect(new Set(squares.map((cells) => `${cells[0]} ${cells[2]}`)).size).toBe(4 * 2);

  const asked = squaresFrom(lessonOn('centre').question.fact.first);
  expectMarked('centre', (label) => valuesAt(asked, corners).includes(Number(label)));
  expect(valuesAt(asked, corners).filter((value) => value % 2 === 0)).toEqual([]);
  expect(valuesAt(asked, sides)).toContain(screenOf('centre', 'not-a-corner').fact.value);
});

test('each new square is magic, and is made as its arrow says', () => {
  const { fact, diagram } = screenOf('new-from-old', 'turned');
  expect(squaresFrom(1)).toHaveLength(fact.versions);
  expect(
    new Set([...squaresFrom(1), diagram.pair[1].cells].map((cells) => canonical(rowsOf(cells)))).size,
  ).toBe(1);

  const changes = everyScreenOf('new-from-old').filter(({ diagram }) => /\d/.test(diagram.between));
  expect(changes).toHaveLength(6);
  for (const { fact, diagram } of changes) {
    const [before, after] = diagram.pair.map(({ cells }) => cells);
    const [, times = 1, plus = 0] = /^(?:×(\d+))? ?(?:\+(\d+))?$/.exec(diagram.between);
    expect(after).toEqual(before.map((value) => value * times + Number(plus)));
    expect(isMagic(rowsOf(after))).toBe(true);
    expect(fact).toMatchObject(fact.numbers ? { numbers: sorted(after) } : { sum: total(after.slice(0, 3)) });
  }
  const { wanted } = lessonOn('new-from-old').question.fact;
  expectMarked('new-from-old', (label) => total(squaresFrom(1 + Number(label))[0].slice(0, 3)) === wanted);
});

describe('the tricks', () => {
  const cluesOf = (cells) => cells.map((value) => (Number.isInteger(value) ? value : null));

  /** Whether any magic square at all has this value at the question mark. */
  const allows = (cells, value, target) =>
    realSolutions({
      n: Math.sqrt(cells.length),
      clues: cluesOf(cells.with(cells.indexOf('?'), value)),
      ties: [],
      operation: 'sum',
      target,
      requirements: [],
    }) > 0;

  /** Whether these weights on the cells and the sum give 0 in every magic square. */
  function alwaysHolds(n, weights) {
    const equations = linesOfOrder(n).map((line) => [...from(0, n * n).map((at) => +line.includes(at)), -1]);
    return rank([...equations, weights]) === rank(equations);
  }

  test.each([
    ['crossing-trick', 'crossing-lines'],
    ['centre-trick', 'centre-halfway'],
    ['corner-trick', 'corner'],
    ['block-trick', 'block-of-four'],
  ])('%s finds the only number that fits, as the hint %s does', (code, hint) => {
    const { fact, diagram } = screenOf('tricks', code);
    const { cells, working } = diagram;
    const [only, ...others] = from(-10, 50).filter((value) => allows(cells, value, fact.sum));
    expect(others).toEqual([]);
    expect(working.map((line) => line.split(' = ')[1])).toContain(`${only}`);

    const grid = gridFrom(
      Math.sqrt(cells.length),
      cluesOf(cells).map((clue) => clue && BigInt(clue)),
      false,
    );
    const partial = new PartialSquare(grid, fact.sum && new Fraction(fact.sum));
    const [first] = deduce(partial, [...RULES, centreBetween]);
    expect([first.fact.code, first.cell, Number(first.value)]).toEqual([hint, cells.indexOf('?'), only]);
  });

  test("the corner's equations hold in every 3×3, and the last follows from the others", () => {
    const { cells, working } = screenOf('tricks', 'corner-proof').diagram;
    const weights = working.map((line) => {
      const [left, right] = line.split('=');
      return cells.map((letter) => left.split(letter).length - right.split(letter).length);
    });
    expect(weights.map((each) => alwaysHolds(3, [...each, 0]))).toEqual([true, true, true, true]);
    expect(weights[3]).toEqual(cells.map((_, at) => weights[0][at] + weights[1][at] - weights[2][at]));
  });

  test('the blocks make the sum in every 4×4, and the proof leaves the corners twice', () => {
    const { marked, contrasted } = screenOf('tricks', 'block-trick').diagram;
    const weightsOf = (block) => from(0, 16).map((at) => +block.includes(at));
    const blocks = [marked, contrasted, [1, 2, 13, 14], [4, 7, 8, 11], [0, 1, 4, 5]];
    expect(blocks.map((block) => alwaysHolds(4, [...weightsOf(block), -1]))).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    const [added, taken] = screenOf('tricks', 'block-proof').diagram.pair.map(({ cells }) =>
      cells.map((count) => Number(count.slice(1))),
    );
    expect(added.map((count, at) => (count - taken[at]) / 2)).toEqual(weightsOf(marked));
  });

  test('the question has one answer', () => {
    expectMarked('tricks', (label) => allows(lessonOn('tricks').question.diagram.cells, Number(label)));
    const { cells } = screenOf('tricks', 'other-corner').diagram;
    expect(from(0, 30).some((value) => allows(cells, value))).toBe(true);
  });
});

describe('the Siamese walk', () => {
  function walked(n) {
    const rows = from(0, n).map(() => Array(n).fill(0));
    let [row, column] = [0, (n - 1) / 2];
    for (const value of from(1, n * n)) {
      rows[row][column] = value;
      const ahead = [(row + n - 1) % n, (column + 1) % n];
      [row, column] = rows[ahead[0]][ahead[1]] ? [(row + 1) % n, column] : ahead;
    }
    return rows;
  }

  test('every line has each base and each place once, but for the diagonal of the middle lap', () => {
    const [square, bases, places] = ['base-and-place', 'every-base', 'every-place'].map(
      (code) => screenOf('siamese', code).diagram.cells,
    );
    expect([rowsOf(square), isNormalMagic(rowsOf(square))]).toEqual([walked(5), true]);
    expect(bases.map((base, at) => base + places[at])).toEqual(square);
    expect(allLines(rowsOf(places)).map(sorted)).toEqual(Array(12).fill([1, 2, 3, 4, 5]));
    expect(allLines(rowsOf(bases)).map(sorted)).toEqual([
      ...Array(11).fill(screenOf('siamese', 'base-and-place').fact.bases),
      Array(5).fill(screenOf('siamese', 'rising-diagonal').fact.base),
    ]);
  });

  test('each lap starts 2 down and 1 left of the one before', () => {
    const starts = [1, 6, 11, 16, 21].map((value) => walked(5).flat().indexOf(value));
    const moved = (at) => ((Math.floor(at / 5) + 2) % 5) * 5 + ((at + 4) % 5);
    expect(starts.slice(1)).toEqual(starts.slice(0, -1).map(moved));
    expect(screenOf('siamese', 'every-place').diagram.marked).toEqual(sorted(starts));
  });

  test('the question is about the lap that lands on the diagonal', () => {
    const rising = sorted(allLines(walked(lessonOn('siamese').question.fact.n)).at(-1));
    expectMarked('siamese', (label) => label === `${rising[0]}–${rising.at(-1)}`);
  });
});
