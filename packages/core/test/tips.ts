// What each tip and slip's name claims of a wrong answer, judged from the question as a player reads it.
import { allLines, isMagic, total } from './oracle.js';
import { move } from './quiz-oracle.js';

const numbersIn = (text) => text.match(/-?\d+/g).map(Number);
const gridOf = ({ rows }) => rows.map((row) => row.map(Number));

/** The order, and the first and the last number, of a question about the magic constant. */
function runIn({ prompt }) {
  const [n, , first, , , last] = numbersIn(prompt);
  return { n, first, last };
}

/** The other numbers of each line through the question mark, once the square is full. */
function othersInLines({ rows, solved }) {
  const texts = allLines(rows);
  return allLines(solved).flatMap((line, i) =>
    texts[i].includes('?') ? [line.toSpliced(texts[i].indexOf('?'), 1)] : [],
  );
}

const withOneMinusLost = (numbers) =>
  numbers.flatMap((value, i) => (value < 0 ? [numbers.with(i, -value)] : []));

/** Every answer that comes of losing one minus sign, or all, on the way or at the end. */
export function withMinusLost(question) {
  const { mode, marked, solved, answer } = question;
  const misread = (numbers) => [...withOneMinusLost(numbers), numbers.map(Math.abs)].map(total);
  const worked = {
    'row-sums': () => misread(marked),
    'missing-number': () =>
      othersInLines(question)
        .flatMap(misread)
        .map((others) => total(solved[0]) - others),
    'magic-constant'() {
      const { n, first, last } = runIn(question);
      return misread([first, last]).map((ends) => (n * ends) / 2);
    },
  };
  return [...worked[mode](), Math.abs(answer)].filter((value) => value !== +answer);
}

const rowsAndColumnsAgree = (question) =>
  new Set(allLines(gridOf(question)).slice(0, -2).map(total)).size === 1;

export const ANSWER_CLAIMS = {
  miscount: ({ answer }, given) => /^-?\d+$/.test(given) && Math.abs(given - answer) < 10,
  tens: ({ answer }, given) => given.at(-1) === answer.at(-1) && Math.abs(given - answer) % 10 === 0,
  sign: (question, given) => withMinusLost(question).includes(+given),
  'stray-minus': ({ answer }, given) => given === `-${answer}`,
  'left-out': ({ marked }, given) => marked.some((_, i) => total(marked.toSpliced(i, 1)) === +given),
  'good-row'(question, given) {
    const sums = gridOf(question).map(total);
    return sums.filter((sum) => sum === sums[numbersIn(given)[0] - 1]).length === sums.length - 1;
  },
  'false-alarm': (question) => isMagic(gridOf(question)),
  'missed-line': (question) => !rowsAndColumnsAgree(question),
  'missed-diagonal': (question) => rowsAndColumnsAgree(question) && !isMagic(gridOf(question)),
  'wrong-pair'(question) {
    const wrong = allLines(gridOf(question)).filter((line) => total(line) !== total(question.solved[0]));
    return numbersIn(question.answer).every((value) => wrong.flat().includes(value));
  },
  'gave-the-sum': ({ solved }, given) => total(solved[0]) === +given,
  'not-subtracted': (question, given) => othersInLines(question).map(total).includes(+given),
  'off-the-middle'(question, given) {
    const { n, first, last } = runIn(question);
    return given / n > first && given / n < last && given / n !== (first + last) / 2;
  },
  'whole-square': ({ solved }, given) => total(solved.flat()) === +given,
  'not-halved'(question, given) {
    const { n, first, last } = runIn(question);
    return n * (first + last) === +given;
  },
  // This one is advice, and claims nothing.
  other: () => true,
};

/** A walk's position, from a grid of the numbers so far and the walk's two moves. Cells are [row, column]. */
export function walkAt(rows, step, fallback) {
  const n = rows.length;
  const numbers = rows.flat().map((text) => +text || 0);
  const last = numbers.indexOf(Math.max(...numbers));
  const from = [Math.floor(last / n), last % n];
  const after = (by, start = from) => start.map((index, axis) => (index + by[axis] + n) % n);
  const [row, column] = after(step);
  const isBlocked = +rows[row][column] > 0;
  return { n, from, after, step, fallback, isBlocked, due: isBlocked ? fallback : step };
}

export function walkIn({ rows, prompt }) {
  const [, step, fallback] = /steps (.*), wrapping.*it goes (.*) instead/.exec(prompt);
  return walkAt(rows, move(step), move(fallback));
}

const same = (a, b) => `${a}` === `${b}`;

export const MOVE_CLAIMS = {
  'needless-break': ({ isBlocked, after, fallback }, cell) => !isBlocked && same(after(fallback), cell),
  'missed-break': ({ isBlocked, after, step }, cell) => isBlocked && same(after(step), cell),
  'break-from-blocked-cell': ({ isBlocked, after, step, fallback }, cell) =>
    isBlocked && same(after(fallback, after(step)), cell),
  'no-wrap'({ n, from, due }, cell) {
    const aim = from.map((index, axis) => index + due[axis]);
    const isOff = (index) => index < 0 || index >= n;
    return (
      aim.some(isOff) &&
      aim.every((index, axis) => cell[axis] === (isOff(index) ? (index < 0 ? 0 : n - 1) : index))
    );
  },
  'half-a-move': ({ after, due: [down, right] }, cell) =>
    down !== 0 && right !== 0 && (same(after([down, 0]), cell) || same(after([0, right]), cell)),
  'wrong-way': ({ after, due }, cell) =>
    [due, due.toReversed()].some(([a, b]) =>
      [
        [a, b],
        [a, -b],
        [-a, b],
        [-a, -b],
      ].some((by) => same(after(by), cell)),
    ),
  'other-cell': ({ after, due }, cell) => !same(after(due), cell),
};
