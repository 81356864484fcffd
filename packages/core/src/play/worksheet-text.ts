// A worksheet in words: what is printed on it, and what its teacher is told.

import { say, type Words } from '@magic-square/words';
import { unknownsIn } from '../expression.js';
import { fractionText, sumTexts, textRows } from '../grid.js';
import { normalList } from '../number-set.js';
import { type Question, targetText } from '../question.js';
import { answerLine, lettersLine, workingOf } from '../solve/describe.js';
import { conditionSentences, writtenRows } from '../understood.js';
import { warningsOn } from './teachers-puzzles.js';
import type { GradedPuzzle, OwnPuzzle, OwnWorksheet, Worksheet } from './worksheet.js';

export interface PrintedPuzzle {
  readonly n: number;
  /** Row by row. A clue that is not given is empty, or in letters. */
  readonly cells: readonly { readonly clue: string; readonly answer: string; readonly isGiven: boolean }[];
  /** What each line comes to. */
  readonly total: { readonly label: string; readonly given: string | undefined; readonly found: string };
  readonly conditions: readonly string[];
  readonly working: readonly string[];
}

export interface PrintedSheet {
  readonly title: string | undefined;
  readonly instructions: string;
  readonly keyInstructions: string;
  /** The kind of puzzles, for the foot of each page. */
  readonly kind: string | undefined;
  readonly example: PrintedPuzzle | undefined;
  readonly puzzles: readonly PrintedPuzzle[];
}

export function printedSheet(sheet: Worksheet, words: Words): PrintedSheet {
  const { instructions, ownInstructions, shaded, repeats, kind, level } = words.sheet;
  const { title } = sheet;
  if (!('request' in sheet)) {
    const example = sheet.example && printedOwn(sheet.example, words);
    const puzzles = sheet.puzzles.map((puzzle) => printedOwn(puzzle, words));
    return {
      title,
      instructions: ownInstructions,
      keyInstructions: shaded,
      kind: undefined,
      example,
      puzzles,
    };
  }
  const { request } = sheet;
  return {
    title,
    instructions,
    // The seed stays off the puzzle pages: it would give anyone the key.
    keyInstructions: repeats(shaded, request.seed),
    kind: kind({ ...request, easiest: sheet.puzzles[0].difficulty }),
    example: sheet.example && printedSeeded(sheet.example, [], words),
    puzzles: sheet.puzzles.map((puzzle) =>
      printedSeeded(puzzle, request.rising ? [level(puzzle.difficulty)] : [], words),
    ),
  };
}

function printedCells(
  asked: Pick<Question, 'grid' | 'expressions'>,
  answers: string[][],
): PrintedPuzzle['cells'] {
  const clues = writtenRows(asked).flat();
  return answers.flat().map((answer, cell) => {
    const isGiven = clues[cell] === answer || asked.grid.cells[cell] !== null;
    return { clue: isGiven || asked.expressions.has(cell) ? clues[cell] : '', answer, isGiven };
  });
}

function printedSeeded(puzzle: GradedPuzzle, remarks: readonly string[], words: Words): PrintedPuzzle {
  const { clues, solution, givenSum, working } = puzzle;
  return {
    n: clues.n,
    cells: printedCells({ grid: clues, expressions: new Map() }, textRows(solution)),
    total: { label: words.sheet.sum, given: givenSum, found: sumTexts(solution)[0] },
    conditions: [],
    working: [...remarks, ...workingOf({ steps: working }, words)],
  };
}

function printedOwn(puzzle: OwnPuzzle, words: Words): PrintedPuzzle {
  const { question, grid, inLetters, status } = puzzle;
  const { operation, target } = question;
  return {
    n: grid.n,
    cells: printedCells(question, inLetters?.rows ?? textRows(grid)),
    total: {
      label: words.sheet[operation],
      given: target && targetText(target),
      found: puzzle[operation] ?? '',
    },
    conditions: conditionsOn(puzzle, words),
    working: [
      ...workingOf(puzzle, words),
      ...lettersLine(puzzle, words),
      answerLine(puzzle, words) ?? [],
      status === 'unique' ? [] : words.solving.notOneSolution(status === 'multiple'),
    ].flat(),
  };
}

/** All but the line total, which stands above the square. */
function conditionsOn({ question, needsNormalNumbers, inLetters }: OwnPuzzle, words: Words): string[] {
  const { grid, expressions, wanted, assumptions, mayRepeat } = question;
  const numbers = needsNormalNumbers ? 'normal' : question.numbers;
  const listed =
    typeof numbers === 'object'
      ? { shown: numbers.map((value) => fractionText(value, grid.decimal)) }
      : numbers === 'normal' && normalList(grid.n);
  const letters = wanted.length > 0 || inLetters ? [] : unknownsIn(expressions.values());
  const rest: Question = {
    ...question,
    target: undefined,
    numbers: listed ? undefined : numbers,
    inTermsOf: inLetters?.free ?? question.inTermsOf,
  };
  return [
    listed ? words.sheet.use(listed, mayRepeat) : [],
    conditionSentences(rest, words),
    letters.length > 0 ? words.sheet.find(letters) : [],
    assumptions.flatMap((each) => (each.code === 'unit' ? `(${say(words.assumptions, each)})` : [])),
  ].flat();
}

/** What its teacher should know before handing it out. Each warning comes once, with the puzzles that it is about. */
export function worksheetWarnings({ example, puzzles }: OwnWorksheet, words: Words): string[] {
  const { about, numbersAdded } = words.sheet;
  const on = (puzzle: OwnPuzzle) => [
    ...(puzzle.needsNormalNumbers ? [numbersAdded(puzzle.grid.n ** 2)] : []),
    ...warningsOn(puzzle, words),
  ];
  const byPuzzle = puzzles.map(on);
  const numbersWith = (warning: string) => byPuzzle.flatMap((its, i) => (its.includes(warning) ? i + 1 : []));
  return [
    ...(example ? on(example).map((warning) => about.example(warning)) : []),
    ...[...new Set(byPuzzle.flat())].map((warning) => about.puzzles(numbersWith(warning), warning)),
  ];
}
