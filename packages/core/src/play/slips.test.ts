import { english } from '@magic-square/words';
import { expect, test } from 'vitest';
import { toRows } from '../../test/oracle.js';
import { asRead, sample } from '../../test/questions.js';
import { swept } from '../../test/sweeps.js';
import { ANSWER_CLAIMS, MOVE_CLAIMS, walkAt, walkIn, withMinusLost } from '../../test/tips.js';
import { Random } from '../random.js';
import { range } from '../square.js';
import { LEVEL_OF, LEVELS } from './level.js';
import { afterTap, BUILD_CHOICES, cellsBuilt, startBuild } from './practice/build.js';
import { judge } from './quiz/judge.js';
import { verbatim } from './quiz/question.js';
import { QUIZ_MODES } from './quiz/quiz.js';

const SIZE = swept({ sample: 15, whole: 200 });

const questionsOf = (modes, levels = LEVELS) =>
  modes
    .flatMap((mode) => levels.flatMap((level) => sample({ mode, level }, SIZE)))
    .map((question) => {
      const read = asRead(question);
      return {
        question,
        read: { ...read, solved: toRows({ n: read.rows.length, cells: question.reveal.cells.map(Number) }) },
      };
    });

/** Every option, or every number near the answer or its negative, those that are foreseen, and some that are not whole. */
function answersTo({ traps }, { options, answer }) {
  if (options.length > 0) return options.map((text, option) => [text, { option }]);
  const near = range(81).flatMap((i) => [+answer + i - 40, i - 40 - answer]);
  const texts = [
    ...near,
    ...traps.map(([{ text }]) => text),
    `${answer}.5`,
    `${answer}.000000000000000001`,
    '1/3',
  ];
  return texts.map(String).map((typed) => [typed, { typed }]);
}

/** Each claim must be put to the test, and hold. */
function expectTrue(claims, cases) {
  const wrong = cases.filter(({ slip }) => slip);
  expect(wrong.filter(({ slip, asked, given }) => !claims[slip](asked, given)).slice(0, 3)).toEqual([]);
  expect(new Set(wrong.map(({ slip }) => slip))).toEqual(new Set(Object.keys(claims)));
}

test('every tip is true of the answer that it describes', () => {
  const cases = questionsOf(QUIZ_MODES.filter((mode) => mode !== 'next-move')).flatMap(({ question, read }) =>
    answersTo(question, read).map(([given, sent]) => ({
      asked: read,
      given,
      slip: judge(question, sent).slip,
    })),
  );
  expectTrue(ANSWER_CLAIMS, cases);
});

const placeOf = (n, cell) => [Math.floor(cell / n), cell % n];

function everyTap(choice, turn) {
  const start = startBuild(choice, turn, new Random(turn));
  const { n, walk } = start;
  return range(n * n - 1).flatMap((i) => {
    const build = { ...start, placed: i + 1 };
    const asked = walkAt(toRows({ n, cells: cellsBuilt(build) }), walk.step, walk.breakMove);
    return range(n * n).map((cell) => ({
      asked,
      given: placeOf(n, cell),
      slip: afterTap(build, i + 2, cell).latest?.slip,
    }));
  });
}

test('every tip is true of the move that it describes', () => {
  const picks = questionsOf(['next-move']).flatMap(({ question, read }) =>
    read.options.map((letter, option) => ({
      asked: walkIn(read),
      given: placeOf(read.rows.length, read.rows.flat().indexOf(letter)),
      slip: judge(question, { option }).slip,
    })),
  );
  const taps = BUILD_CHOICES.flatMap((choice) => range(8).flatMap((turn) => everyTap(choice, turn)));
  expectTrue(MOVE_CLAIMS, [...picks, ...taps]);
});

test('only the tips that describe no answer or move have no claim', () => {
  expect(
    Object.keys(english.slips).filter((slip) => !(slip in ANSWER_CLAIMS || slip in MOVE_CLAIMS)),
  ).toEqual(['wrong-board', 'needed-hints', 'skipped']);
});

test.each(['row-sums', 'missing-number', 'magic-constant'])(
  'in %s, a dropped minus sign is named as one',
  (mode) => {
    const slips = questionsOf([mode], [LEVEL_OF.hard, 7]).flatMap(({ question, read }) =>
      withMinusLost(read).map((typed) => judge(question, { typed: `${typed}` }).slip),
    );
    expect(new Set(slips)).toEqual(new Set(['sign']));
  },
);

test.each([
  [1, '-9', 'other'],
  [11, '1', 'tens'],
  [-7, '7', 'sign'],
  [7, '-7', 'stray-minus'],
])('for %i, %s is %s', (answer, typed, slip) => {
  expect(judge({ answer: verbatim(answer) }, { typed }).slip).toBe(slip);
});
