// What a reply says about how its question was read.

import type { Words } from '@magic-square/words';
import { compactText, expressionText } from './expression.js';
import { cellText, fractionText } from './grid.js';
import { commonStep, normalList, numberListOf } from './number-set.js';
import { type Offer, type Question, targetText, type Unused, type Wanted } from './question.js';
import { chunkRows } from './square.js';

type Understood = Parameters<Words['answering']['understood']>[0];

/** The parts of the line that says what was understood, as far as the question alone gives them. */
export function understoodOf(question: Question): Understood {
  const { grid, title, operation, target, numbers, mayRepeat, requirements, demands, equations } = question;
  return {
    title,
    n: grid.n,
    lines: { kind: operation, value: target?.written },
    numbers:
      typeof numbers === 'object'
        ? numberListOf(numbers, grid.decimal)
        : numbers === 'normal'
          ? normalList(grid.n)
          : undefined,
    mayRepeat,
    requirements,
    demands: [...new Set(demands.map(({ kind }) => kind))],
    assumptions: [
      ...(question.hasDiagonals ? [] : [{ code: 'no-diagonals' } as const]),
      ...(mayRepeat ? [{ code: 'may-repeat' } as const] : []),
      ...equations.map(({ text }) => ({ code: 'equation', text }) as const),
      ...question.assumptions,
    ],
  };
}

export const nameOf = (wanted: Wanted, { operation, grid }: Question, { answering }: Words) =>
  typeof wanted === 'object'
    ? expressionText(wanted, grid.decimal)
    : answering.wanted[wanted === 'total' ? operation : wanted];

const MOST_QUOTED = 3;

/** Text with an offer is likeliest to matter. */
const mostTelling = (unused: readonly Unused[]) =>
  unused.toSorted((a, b) => Number(!a.offer) - Number(!b.offer)).slice(0, MOST_QUOTED);

export const offersIn = (unused: readonly Unused[]) =>
  mostTelling(unused).flatMap(({ offer }) => offer ?? []);

/** Owns up to the text that an answer did not use. `spell` writes an offer as its user would type it. */
export function ignoredText(
  unused: readonly Unused[],
  { answering }: Words,
  spell?: (offer: Offer) => string,
): string[] {
  const quoted = mostTelling(unused).map(({ text, offer }) =>
    answering.ignored(
      text.replace(/[.。]$/, ''),
      offer && spell && { option: offer.option, spelled: spell(offer) },
    ),
  );
  return unused.length > MOST_QUOTED
    ? [...quoted, answering.moreIgnored(unused.length - MOST_QUOTED)]
    : quoted;
}

export function writtenRows({ grid, expressions }: Pick<Question, 'grid' | 'expressions'>): string[][] {
  return chunkRows(grid.n, (cell) => {
    const expression = expressions.get(cell);
    return expression ? compactText(expression, grid.decimal) : cellText(grid, cell);
  });
}

/** The question as it was understood, a line for each row and condition. It reads back as the same question. */
export const restated = (question: Question, words: Words): string[] => [
  ...(question.needsNoSquare
    ? [`${question.grid.n}×${question.grid.n}.`]
    : writtenRows(question).map((row) => row.join(' '))),
  ...conditionSentences(question, words),
];

export function conditionSentences(question: Question, words: Words): string[] {
  const { grid, operation, target, numbers, requirements, demands, equations, wanted, choices, inTermsOf } =
    question;
  const { restating } = words.answering;
  const conditions = [
    operation === 'product' && restating.product(target && fractionText(target.value, false)),
    operation === 'sum' && target && restating.sum(targetText(target)),
    numbers === 'any' && restating.anyNumbers,
    numbers === 'normal' && restating.numbers(`1..${grid.n ** 2}`),
    typeof numbers === 'object' && restating.numbers(setText(numbers, grid.decimal)),
    question.mayRepeat && restating.mayRepeat,
    !question.hasDiagonals && restating.noDiagonals,
    ...requirements.map(restating.requirement),
    ...[...new Set(demands.map(({ kind }) => kind))].map(restating.demand),
    ...equations.map(({ text }) => text),
    inTermsOf.length > 0 && restating.inTermsOf(inTermsOf.join(', ')),
    ...wanted.map((each) => restating.find(nameOf(each, question, words))),
    choices.map(({ letter, value }) => `${letter}) ${fractionText(value, grid.decimal)}`).join(' '),
  ];
  return conditions.flatMap((condition) => (condition ? [restating.sentence(condition)] : []));
}

function setText(numbers: Extract<Question['numbers'], object>, decimal: boolean): string {
  const texts = numbers.toSorted((a, b) => a.compare(b)).map((value) => fractionText(value, decimal));
  const isRun = commonStep(numbers)?.equals(1) && numbers[0].d === 1n;
  return isRun ? `${texts[0]}..${texts.at(-1)}` : texts.join(', ');
}
