import { auto } from '../../construct/methods/auto.js';
import { byKind, cellsOf, lineName, linesOf } from '../../lines.js';
import { range, total } from '../../square.js';
import { isBeginner, isHard, LEVEL_OF } from '../level.js';
import { linesSummingTo, NUMBERS, runFor, usualSum, wideRunFor } from './numbers.js';
import { optionsAround, type QuestionMaker, signTraps, type Trap, verbatim } from './question.js';

export const rowSum: QuestionMaker = ({ level, random }) => {
  const { n, any } = NUMBERS[level];
  const isEasy = level <= LEVEL_OF.easy;
  const { rows, columns } = byKind(linesOf(n));
  const line = random.pick(isEasy ? [...rows, ...columns] : linesOf(n));
  const marked = cellsOf(n, line);

  // The options come first, so that none is likelier. They share their parity, or their whole last digit.
  const [middle, gap] = [usualSum(level, random), isEasy ? 2 : 10];
  const sums = random.shuffled([-2, -1, 0, 1].map((i) => middle + i * gap));
  const answer = random.pick(sums);
  const [terms] = linesSummingTo([answer], level, random);
  const cells = range(n * n).map((cell) => `${terms[marked.indexOf(cell)] ?? random.between(...any)}`);
  const figure = {
    cells,
    marked,
    numbered: line.kind === 'row' || line.kind === 'column' ? [line.kind] : [],
  };
  const typingTraps: Trap[] = [
    ...signTraps(terms, total),
    ...terms.map((term): Trap => [verbatim(answer - term), 'left-out']),
  ];
  return {
    prompt: { code: 'ask-line-sum', line: lineName(line) },
    figure,
    options: isHard(level) ? [] : sums.map(verbatim),
    answer: verbatim(answer),
    traps: isHard(level) ? typingTraps : [],
    working: [{ code: 'line-sum', line: lineName(line), terms }],
    reveal: figure,
  };
};

/** The rows are drawn alike, whatever their sums, so only adding tells them apart. */
export const oddLine: QuestionMaker = ({ level, random }) => {
  const { n } = NUMBERS[level];
  const [sum, row] = [usualSum(level, random), random.below(n)];
  const off = random.sign() * (level <= LEVEL_OF.easy ? 2 : 10);
  const rows = linesSummingTo(
    range(n).map((i) => (i === row ? sum + off : sum)),
    level,
    random,
  );
  const line = byKind(linesOf(n)).rows[row];
  const options = range(n).map((i) => ({ code: 'row', row: i + 1 }) as const);
  const figure = { cells: rows.flat().map(String), marked: [], numbered: ['row'] } as const;
  return {
    prompt: { code: 'ask-odd-row', ...(!isHard(level) && { sum }) },
    figure,
    options,
    answer: options[row],
    traps: options.map((option) => [option, 'good-row']),
    working: [{ code: 'line-misses', line: lineName(line), terms: rows[row], sum }],
    reveal: { ...figure, marked: cellsOf(n, line) },
  };
};

export const constant: QuestionMaker = (turn) => {
  const { level, random } = turn;
  const n = NUMBERS[level].n + random.below(level);
  const { first, step } = n === 3 ? wideRunFor(turn) : runFor(turn);
  const last = first + (n * n - 1) * step;
  const answer = (n * (first + last)) / 2;
  // Each option is n times a middle number that is a little off. An even gap keeps the parity, but 1 to 9 has no room for it.
  const gap = n % 2 === 0 || isBeginner(level) ? n : 2 * n;
  const options = isHard(level) ? [] : optionsAround(answer, gap, random);
  return {
    prompt: { code: 'ask-constant', n, first, step, last },
    figure: { cells: range(n * n).map((cell) => (cell < n ? '?' : '_')), marked: range(n) },
    options,
    answer: verbatim(answer),
    traps: [
      ...options.map((option): Trap => [option, 'off-the-middle']),
      [verbatim(n * answer), 'whole-square'],
      [verbatim(2 * answer), 'not-halved'],
      ...signTraps([first, last], (misread) => (n * total(misread)) / 2),
    ],
    working: [{ code: 'average-line', n, first, last, sum: answer }],
    reveal: {
      cells: Array.from(auto.onlySquare(n).cells, (value) => `${first + (value - 1) * step}`),
      marked: range(n),
      sums: true,
    },
  };
};
