import { expect, test } from 'vitest';
import { Random } from '../random.js';
import { complete } from '../solve/solve.js';
import { range } from '../square.js';
import { readQuestion } from '../text/index.js';
import { boardPuzzle } from './board/board.js';
import { ownBoard } from './board/own.js';
import { quizQuestion } from './quiz/quiz.js';
import { isSecret, secretOfPuzzle, secretOfQuestion } from './secret.js';

const sent = (text) => complete(readQuestion(text)[0], {});
const homework = (text) => secretOfPuzzle(ownBoard(sent(text), () => false).puzzle);

const THREE_CLUES = 'The magic total is -6. 1 _ -1 / _ _ _ / -3 _ _';
const TWO_CLUES = 'Use the even numbers from 2 to 18. 16 _ _ / _ _ 14 / _ _ _';
const TWO_AND_SUM = 'Each line adds up to 18. 9 _ 7 / _ _ _ / _ _ _';
const ONE_TO_NINE = 'Use 1 to 9. 8 _ _ / _ 5 _ / _ _ _';
const FOUR_BY_FOUR = 'Use 1 to 16. 16 _ _ 13 / _ _ _ _ / _ _ _ _ / _ _ _ _';

test.each([
  ['as it was set', THREE_CLUES, THREE_CLUES],
  ['with a cell filled', THREE_CLUES, '1 -6 -1 / _ _ _ / -3 _ _'],
  ['with a cell filled wrongly', THREE_CLUES, 'The sum is -6. 1 6 -1 / _ _ _ / -3 _ _'],
  ['filled and flipped', THREE_CLUES, '-1 -6 1 / _ _ _ / _ _ -3'],
  ['with a clue left out', THREE_CLUES, '1 -6 -1 / _ -2 _ / _ _ _'],
  ['finished', THREE_CLUES, '1 -6 -1 / -4 -2 0 / -3 2 -5'],
  ['with a cell filled', TWO_CLUES, '16 2 _ / _ _ 14 / _ _ _'],
  ['with a number misplaced', TWO_CLUES, 'Use the even numbers from 2 to 18. 16 4 _ / _ _ 14 / _ _ _'],
  ['finished with a swap', TWO_CLUES, '16 2 12 / 6 10 14 / 8 4 18'],
  ['with a cell filled wrongly', TWO_AND_SUM, 'Each line adds up to 18. 9 1 7 / _ _ _ / _ _ _'],
  ['with a cell filled', ONE_TO_NINE, '8 1 _ / _ 5 _ / _ _ _'],
  ['on the way to its other solution', ONE_TO_NINE, '8 3 _ / _ 5 _ / _ _ _'],
  ['with a cell filled', FOUR_BY_FOUR, '16 3 _ 13 / _ _ _ _ / _ _ _ _ / _ _ _ _'],
  ['finished', 'Use the even numbers from 2 to 18. _ _ _ / _ _ _ / _ _ _', '16 2 12 / 6 10 14 / 8 18 4'],
  ['in numbers', 'The sum is 24. x+3 _ x+1 / _ x _ / _ _ _', '11 4 9 / _ 8 _ / _ _ _'],
])('a copy %s of "%s" is recognised', (_, set, text) => {
  expect(isSecret(sent(text), homework(set))).toBe(true);
});

test.each([
  [TWO_CLUES, '16 _ _ / _ 11 14 / _ _ _'],
  [TWO_AND_SUM, '9 _ 7 / _ 8 _ / _ _ _'],
  [TWO_AND_SUM, '9 8 7 / 6 8 10 / 9 8 7'],
  [TWO_AND_SUM, 'Each line adds up to 30. 9 1 7 / _ _ _ / _ _ _'],
  [THREE_CLUES, '1 _ -1 / _ 4 _ / _ _ _'],
  [ONE_TO_NINE, 'Each line adds up to 15. 8 _ 7 / _ 5 _ / _ _ _'],
  [ONE_TO_NINE, '2 7 6 / 9 5 1 / 4 3 8'],
  [ONE_TO_NINE, '_ 1 6 / _ _ 7 / _ _ _'],
  ['_ _ _ / _ 5 _ / _ _ _', '8 _ 6 / _ 5 _ / 4 _ _'],
  [FOUR_BY_FOUR, '16 _ _ 13 / _ 30 _ _ / _ _ _ _ / _ _ _ _'],
])('while "%s" is open, "%s" is another puzzle', (set, text) => {
  expect(isSecret(sent(text), homework(set))).toBe(false);
});

/** With its first gap filled, and upside down. */
function begun({ shown, solution }) {
  const gap = shown.findIndex((cell) => !/\d/.test(cell));
  const cells = shown.map((cell, i) => (i === gap ? solution[i] : cell.replace('?', '_'))).reverse();
  return sent(cells.map((cell, i) => cell + ((i + 1) % Math.sqrt(cells.length) ? ' ' : '\n')).join(''));
}

test('our own hard puzzles and questions are recognised once begun, and not taken for each other', () => {
  const puzzles = range(20).map((seed) =>
    secretOfPuzzle(boardPuzzle({ n: 3, difficulty: 'hard', numbers: 'whole' }, new Random(seed))),
  );
  const questions = range(20).map((seed) =>
    secretOfQuestion(quizQuestion({ mode: 'missing-number', level: 6, rounds: 1, seed }, 1)),
  );
  const secrets = [...puzzles, ...questions];
  const numbersOf = ({ solution }) => `${solution.toSorted()}`;
  for (const secret of secrets) {
    const copy = begun(secret);
    expect(secrets.filter((each) => isSecret(copy, each))).toEqual(
      secrets.filter((each) => numbersOf(each) === numbersOf(secret)),
    );
  }
});
