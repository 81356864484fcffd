// A pupil's own square, from the paste to the end. Each hint is tested against the board as it then stands.
import { say } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { Random } from '../../random.js';
import { complete } from '../../solve/index.js';
import { readQuestion } from '../../text/index.js';
import { cellsOn, isSolved } from './board.js';
import { afterMove } from './moves.js';
import { ownBoard, withOwnHint } from './own.js';

const never = () => false;
// Through JSON, as the store has it.
const opened = (text) => JSON.parse(JSON.stringify(ownBoard(complete(readQuestion(text)[0], {}), never)));
const hinted = (inPlay, highest = 3) => withOwnHint(inPlay, { stages: inPlay.board.stages, highest }, never);
const moved = ({ puzzle, board }, move) => ({ puzzle, board: afterMove(puzzle, board, move) });
const entered = (inPlay, typed) => moved(inPlay, { type: 'enter', typed });
const valuesOn = ({ puzzle, board }) => cellsOn(puzzle, board).map(({ value }) => value);

/** The values in a line, worked out apart from core's own lines. */
function valuesIn(values, { kind, index }) {
  const n = Math.sqrt(values.length);
  const at = { row: (i) => index * n + i, column: (i) => i * n + index, diagonal: (i) => i * n + i };
  return Array.from({ length: n }, (_, i) => values[at[kind]?.(i) ?? i * n + n - 1 - i]);
}
const totalOf = (values) => values.reduce((sum, value) => sum.add(value ?? 0), new Fraction(0));

function expectTrue(fact, values) {
  const n = Math.sqrt(values.length);
  const there = fact.at && values[(fact.at.row - 1) * n + fact.at.column - 1];
  const line = fact.line && valuesIn(values, fact.line);
  const gaps = line?.filter((value) => value === null).length;
  if (fact.code === 'look-at-line') expect(gaps).toBe(1);
  if (fact.code === 'sum-shown') expect([gaps, totalOf(line).equals(fact.sum)]).toEqual([0, true]);
  if (fact.code === 'try-line') expect(gaps).toBeGreaterThan(1);
  if (fact.code === 'gap-equation' && gaps > 0)
    expect([gaps, totalOf(line).equals(fact.others)]).toEqual([1, true]);
  if (fact.code === 'crossing-equation')
    expect(fact.lines.map((each, i) => totalOf(valuesIn(values, each)).equals(fact.totals[i]))).toEqual([
      true,
      true,
    ]);
  if (/look-at-cell|free-choice|which-fits|try-/.test(fact.code)) expect(there).toBeNull();
  if (/look-again|leads-nowhere|with-your-number/.test(fact.code)) expect(there).not.toBeNull();
}

const QUESTIONS = {
  en: [
    'Place the numbers 1 to 9 in a 3x3 magic square',
    'Use 5, 17, 29, 47, 59, 71, 89, 101, 113.\n_ 5 _\n_ _ _\n_ _ _',
    'Each line adds up to 1.\n4/15 _ _\n_ _ _\n_ 1/15 _',
    '_ _ -0.5\n1.5 _ _\n_ 2.25 _',
    'Find x.\nx 2x _\n_ 6 _\nx+4 _ _',
    'Each line multiplies to 216.\n2 _ _\n_ _ 1\n_ _ _',
    'Use 1 to 16.\n16 _ _ 13\n_ _ _ _\n_ _ _ _\n_ _ _ 1',
    'Rows and columns only. Use 1 to 9.\n1 _ _\n_ _ _\n_ _ _',
    'The sum is 100.\n_ _ 3 _\n_ 20 _ _\n_ _ _ _\n7 _ _ _',
    '8 2 6\n_ 5 _\n4 _ _',
  ],
  es: [
    'Coloca los números del 2 al 10 en un cuadrado mágico de 3x3',
    'Usa los números del -4 al 4.\n_ _ 1\n_ _ _\n_ _ _',
    'Cada línea suma 7,5.\n1 _ _\n_ _ 1,5\n_ _ _',
    '_ 1/2 _\n_ _ 5/6\n1/3 _ _',
    'Si x = 4, completa el cuadrado mágico.\n2x+3 x _\n_ 2x _\n_ _ _',
    'Usa 1, 2 y 3. Se pueden repetir.\n1 _ _\n_ 2 _\n_ _ _',
    'Usa los números del 1 al 25.\n17 24 _ 8 15\n_ 5 7 _ 16\n4 _ _ _ 22\n10 _ 19 _ _\n_ 18 _ 2 _',
    'Halla A y B.\n_ A 12\n11 9 _\nB _ _',
    '_ 14 _ 4\n12 _ _ _\n_ 11 10 _\n13 _ _ 16',
    'La suma es 30.\n13 _ 11\n_ _ _\n_ 15 _',
  ],
  zh: [
    '把1到9填入三阶幻方',
    '用1、2、3、11、12、13、21、22、23填空。\n_ _ _\n_ _ _\n_ _ 2',
    '幻和是-3。\n_ _ 2\n-5 _ _\n_ _ _',
    '_ 0.7 _\n0.9 _ _\n_ _ 0.8\n',
    '求x。\nx _ 7\n_ x+1 _\n3x _ _',
    '每条线的积相等。\n_ 1 12\n_ 6 _\n_ _ _',
    '用1到36。\n35 1 6 26 19 24\n3 _ 7 21 _ 25\n31 9 _ _ 27 20\n8 28 _ _ 10 15\n30 _ 34 12 _ 16\n4 36 29 _ _ 11',
    '用1到16。\n_ _ _ _\n_ _ _ _\n_ _ _ _\n_ _ _ _',
    '_ _ _\n_ 20 _\n_ _ _',
    '已知x+y=10。\nx _ _\n_ 7 _\n_ y 8',
  ],
};

describe.each(Object.entries(QUESTIONS))('in %s', (locale, questions) => {
  const words = wordsFor(locale);

  test.each(questions)('hints alone finish %j, among slips, choices and Undo', (text) => {
    for (const meddling of [0, 12]) {
      const random = new Random(text.length);
      let inPlay = opened(text);
      for (let turn = 0; !isSolved(inPlay.puzzle, inPlay.board); turn++) {
        expect(turn).toBeLessThan(200);
        const before = valuesOn(inPlay);
        inPlay = hinted(inPlay);
        for (const fact of inPlay.board.advice) {
          expectTrue(fact, before);
          expect(say(words.hints, fact)).not.toMatch(/undefined|search|r\dc\d/);
        }
        if (turn >= meddling) continue;
        const { changes } = inPlay.board;
        inPlay = random.below(4)
          ? entered(inPlay, { [random.below(before.length)]: `${random.between(1, 9)}` })
          : moved(inPlay, { type: 'undo', changes });
        if (inPlay.board.changes > changes) expect(inPlay.board.advice).toEqual([]);
      }
      const values = valuesOn(inPlay);
      const lines = values
        .slice(0, Math.sqrt(values.length))
        .flatMap((_, index) => ['row', 'column'].map((kind) => valuesIn(values, { kind, index })));
      const multiplies = inPlay.puzzle.conditions.operation === 'product';
      const totals = lines.map((line) => (multiplies ? line.reduce((a, b) => a * b) : totalOf(line)));
      expect(new Set(totals.map(String)).size).toBe(1);
    }
  });
});

test.each([
  ['2', '9', '2 9 4 7 5 3 6 1 8'],
  ['4', '3', '4 3 8 9 5 1 2 7 6'],
])('hints follow a pupil who chose %s and %s', (corner, edge, square) => {
  let inPlay = entered(opened(QUESTIONS.en[0]), { 0: corner, 1: edge });
  while (!isSolved(inPlay.puzzle, inPlay.board)) inPlay = hinted(inPlay);
  expect(valuesOn(inPlay).join(' ')).toBe(square);
});

test('a ladder that stops at the second rung never fills a cell', () => {
  let inPlay = opened(QUESTIONS.en[0]);
  for (let taps = 0; taps < 5; taps++) inPlay = hinted(inPlay, 2);
  expect([inPlay.board.entries, inPlay.board.advice.at(-1)]).toEqual([{}, { code: 'no-further' }]);
});
