// What the reader claims to have understood, and what it owns up to.
import { wordsFor } from '@magic-square/words/languages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mistake, resultOrMistake } from '../src/errors.js';
import { readQuestion } from '../src/text/index.js';
import { restated } from '../src/understood.js';
import * as en from './phrases/en.js';
import * as es from './phrases/es.js';
import { summaryOf } from './phrases/summary.js';
import * as zh from './phrases/zh.js';
import { swept } from './sweeps.js';

const GRID = 'x _ _\n_ _ _\n_ _ y';
const [FIRST, SECOND] = ['_ _ _\n_ _ 8\n_ _ 3', '_ _ _\n_ _ 9\n_ _ 4'];

const SEGMENTER = new Intl.Segmenter('zh', { granularity: 'word' });

const read = (text) => {
  const [question] = readQuestion(text);
  return { summary: summaryOf(question), quoted: question.unused.map((each) => each.text) };
};
const phrasesOf = ({ UNDERSTOOD }) =>
  Object.entries(UNDERSTOOD).flatMap(([summary, phrases]) => phrases.map((phrase) => [phrase, summary]));

describe.each(Object.entries({ en, es, zh }))('in %s', (locale, language) => {
  test('each phrase is understood, above the grid or below it', () => {
    for (const [phrase, summary] of phrasesOf(language)) {
      for (const text of [`${phrase}\n${GRID}`, `${GRID}\n${phrase}`])
        expect.soft(read(text), text).toEqual({ summary, quoted: [] });
    }
  });

  test('a phrase that only looks like a condition gives none, and is quoted', () => {
    for (const phrase of language.NO_CONDITION) {
      const { summary, quoted } = read(`${phrase}\n${GRID}`);
      expect.soft([summary, quoted.length > 0], phrase).toEqual(['', true]);
    }
  });

  test('a question that is written out again reads back the same', () => {
    for (const [phrase, summary] of [en, es, zh].flatMap(phrasesOf)) {
      const text = restated(readQuestion(`${phrase}\n${GRID}`)[0], wordsFor(locale)).join('\n');
      expect.soft(read(text), text).toEqual({ summary, quoted: [] });
    }
  });

  test('a strange word, or a sentence with a stray number, never changes a question in silence', () => {
    const { strangeWords, straySentences } = language.NOISE;
    const inserted = (phrase, at, word) => {
      const gaps =
        locale === 'zh'
          ? [...SEGMENTER.segment(phrase)].map(({ index }) => index)
          : [...phrase.matchAll(/^|$| /g)].map(({ index }) => index);
      const gap = gaps[at % gaps.length];
      return `${phrase.slice(0, gap)}${locale === 'zh' ? word : ` ${word} `}${phrase.slice(gap)}`;
    };
    const disturbed = fc.constantFrom(...phrasesOf(language)).chain(([phrase, summary]) =>
      fc
        .oneof(
          fc
            .tuple(fc.nat(99), fc.constantFrom(...strangeWords))
            .map(([at, word]) => inserted(phrase, at, word)),
          fc
            .tuple(fc.constantFrom(...straySentences), fc.integer({ min: 2, max: 99 }), fc.boolean())
            .map(([sentence, number, leads]) =>
              [sentence.replace('#', number), `${phrase}.`][leads ? 'slice' : 'toReversed']().join(' '),
            ),
        )
        .map((text) => [text, summary]),
    );
    fc.assert(
      fc.property(disturbed, ([text, summary]) => {
        const found = resultOrMistake(() => read(`${text}\n${GRID}`));
        const isOwnedUp = found instanceof Mistake || found.quoted.length > 0;
        if (!isOwnedUp) expect(found.summary).toBe(summary);
      }),
      { seed: 1, numRuns: swept({ sample: 400, whole: 4000 }) },
    );
  });
});

test.each([
  ['Total: 20', { option: 'sum', value: '20' }],
  ['Apparently blorp each row multiplies to 216', { option: 'product', value: '216' }],
  ['Maybee use 2 to 10', { option: 'numbers', value: '2..10' }],
  ['The corners add up to 20', undefined],
  ['The sum is not 20', undefined],
])('%s is not used, and offers %j', (text, offer) => {
  const [{ target, numbers, unused }] = readQuestion(`${text}\n${GRID}`);
  expect([target, numbers, unused]).toEqual([undefined, undefined, [{ text, offer }]]);
});

test.each([
  [`The sums are 18 and 21.\n${FIRST}\n\n${SECOND}`, 'quoted', 'quoted'],
  [`The sum is 18.\n${FIRST}\n\n${SECOND}`, 'sum 18', 'sum 18'],
  [`${FIRST}\n\n${SECOND}\nThe sum is 18.`, 'quoted', 'quoted'],
  [`The sum is 18.\n\n${FIRST}\n\n${SECOND}`, 'sum 18', 'sum 18'],
  [`The sum is 18.\na)\n${FIRST}\nb)\n${SECOND}`, 'sum 18', 'sum 18'],
  [`In each square the sum is 18.\n${FIRST}\n\n${SECOND}`, 'sum 18', 'sum 18'],
  [`${FIRST}\n\n${SECOND}\nIn the second square each row adds to 21.`, '', 'sum 21'],
  [`a) The sum is 18.\n${FIRST}\n\nb) Find the sum.\n${SECOND}`, 'sum 18', 'find total'],
  [`Sum: 18\n\n${FIRST}\n\nSum: 21\n\n${SECOND}`, 'sum 18', 'sum 21'],
  [`Square B has the sum 21.\nA\n${FIRST}\n\nB\n${SECOND}`, '', 'sum 21'],
  [`第二个幻方的幻和是21。\n${FIRST}\n\n${SECOND}`, '', 'sum 21'],
  [`In A the sum is 18, in B it is 21.\nA:\n${FIRST}\nB:\n${SECOND}`, 'quoted', 'quoted'],
  [`(1) The sum is 18.\n(1)\n${FIRST}\n(2)\n${SECOND}`, 'sum 18', ''],
  [`In the third square the sum is 21.\n${FIRST}\n\n${SECOND}`, 'quoted', 'quoted'],
])('in %j the squares get %j and %j', (text, ...expected) => {
  const told = readQuestion(text).map((each) => summaryOf(each) + (each.unused.length > 0 ? 'quoted' : ''));
  expect(told).toEqual(expected);
});

test.each([
  '#include <stdio.h>\nint main() {\n  int m[3][3] = {0}, sum = 0;\n  for (int k = 1; k <= 9; k++) m[r][c] = k;\n}',
  'def magic(n):\n    m = [[0, 0, 0], [0, 0, 0], [0, 0, 0]]\n    for k in range(1, 10):\n        m[i][j] = k\n    print(m)',
])('a program is not taken for a square', (code) => {
  expect(() => readQuestion(code)).toThrow(/program.*order 5/);
});

test('a square in a program is read, and its statements are no conditions', () => {
  const [{ grid, target, unused }] = readQuestion(
    'int main() {\nint m[3][3] = {{8,1,6},{3,5,7},{4,9,2}};\nsum = 0;\nfor (i = 0; i < 3; i++) sum += m[0][i];\n}',
  );
  expect([`${grid.cells}`, target, unused.length]).toEqual(['8,1,6,3,5,7,4,9,2', undefined, 1]);
});

test.each([
  ...['>>> ', '➜ ', '[1] ', 'REM ', "' ", '>', '$ ', '! '].map(
    (prefix) => `${prefix}8 _ 6\n${prefix}_ 5 _\n${prefix}4 _ _`,
  ),
  '_____________\n| 8 |   | 6 |\n|___|___|___|\n|   | 5 |   |\n|___|___|___|\n| 4 |   |   |\n|___|___|___|',
  '8 （） 6\n（）5（）\n4 （） （）',
  '8 □ 6\n□ 5 □\n4 □ □',
  '8 ○ 6\n○ 5 ○\n4 ○ ○',
  String.raw`\begin{array}{ccc} 8 & \quad & 6 \\ \phantom{0} & 5 & {} \\ 4 & \boxed{\phantom{00}} & \underline{\hspace{1cm}} \end{array}`,
  String.raw`\begin{tabular}{ccc} 8 & ~ & 6 \\ \text{ } & 5 & \mathstrut \\ 4 & \bigcirc & \makebox[1cm]{} \end{tabular}`,
  'Try this one. 8 _ 6 / _ 5 _ / 4 _ _',
])('%j has four clues and five blanks', (text) => {
  const [{ grid, expressions, unused }] = readQuestion(text);
  expect([`${grid.cells}`, expressions.size, unused]).toEqual(['8,,6,,5,,4,,', 0, []]);
});

test('a comma in a list is no decimal comma', () => {
  expect(read(`Use -8,-7,-6,-5,-4,-3,-2,-1,0\n${GRID}`).summary).toBe('numbers -8..0');
});

test.each([
  ['just a hint please', true],
  ['Can I have a hint? The sum is 18.', true],
  ["I'm stuck, don't give me the answer", true],
  ['hint pls', true],
  ['hint pls 3x3 numbers 1 to 9', true],
  ['any tips?', true],
  ['What should I do first?', true],
  ['I only want a hint', true],
  ['Quiero pistas', true],
  ['求x的值，只要提示', true],
  ['give me a hint for question 3', true],
  ['Solo una pista, por favor', true],
  ['dame una pista', true],
  ['no me des la respuesta', true],
  ['给我一点提示', true],
  ['只要思路，不要答案', true],
  ['Hint: the sum is 18', false],
  ['(Hint - start with the middle)', false],
  ['Use the hint. The sum is 18.', false],
  ['no hints, solve it', false],
  ['Pista: la suma es 18', false],
  ['提示：幻和是18', false],
  ['根据提示填空', false],
])('%j asks for a hint: %s', (text, wantsHint) => {
  const [question] = readQuestion(`${text}\n${GRID}`);
  expect(question.wantsHint).toBe(wantsHint);
  if (wantsHint) expect(question.unused).toEqual([]);
});

test("Excel's line that names the separator is no condition", () => {
  expect(read('sep=;\n8;;6\n;5;\n4;;')).toEqual({ summary: '', quoted: [] });
});
