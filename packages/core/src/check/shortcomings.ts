// The one judge of whether a grid answers a question.

import type { Fact, Words } from '@magic-square/words';
import Fraction from 'fraction.js';
import type { FullGrid, Grid } from '../grid.js';
import { countDistinct, fractionText, gridSums, textRows, valueText } from '../grid.js';
import { eliminate, lettersFrom } from '../linear.js';
import { groupsAgree } from '../patterns.js';
import { type Demand, linesAskedBy, type Question } from '../question.js';
import { commonest } from '../square.js';
import { census } from './census.js';
import { checkProductOrder, lineProduct } from './products.js';

/** These have no sentence. A check names the failing lines instead, and its grid is the question's own. */
const WORDLESS = ['sums-differ', 'other-clues'] as const;

export type WordedShortcoming = Fact<Words['shortcomings']>;

type Shortcoming = WordedShortcoming | { readonly code: (typeof WORDLESS)[number] };

export const isWorded = (shortcoming: Shortcoming): shortcoming is WordedShortcoming =>
  !WORDLESS.some((code) => code === shortcoming.code);

const DEMANDS: Record<Demand['kind'], (grid: FullGrid) => boolean> = {
  distinct: ({ cells }) => countDistinct(cells) === cells.length,
  whole: ({ cells, denominator }) => cells.every((value) => value % denominator === 0n),
  'not-negative': ({ cells }) => cells.every((value) => value >= 0n),
  positive: ({ cells }) => cells.every((value) => value > 0n),
};

/** The grid may hold only some of its cells. */
export const meetsDemand = (grid: FullGrid, kind: Demand['kind']) => DEMANDS[kind](grid);

const COMBINE = { sum: (a: bigint, b: bigint) => a + b, product: (a: bigint, b: bigint) => a * b };

/** Each way in which a grid fails a question. A caller that has the grid's sums can pass them. */
export function shortcomingsOf(question: Question, grid: FullGrid, sums = gridSums(grid)): Shortcoming[] {
  const { operation, requirements, demands } = question;
  const found =
    operation === 'sum'
      ? ofSums(question, grid, sums.slice(0, linesAskedBy(question).length))
      : ofProducts(question, grid);
  const linesAgree = !found.some(({ code }) => code === 'sums-differ' || code === 'products-differ');

  found.push(...ofNumbers(question, grid));
  for (const kind of new Set(demands.map((demand) => demand.kind))) {
    if (!meetsDemand(grid, kind)) found.push({ code: 'demand', kind });
  }
  for (const requirement of linesAgree ? requirements : []) {
    if (!groupsAgree(grid, requirement, COMBINE[operation]))
      found.push({ code: 'not-required-kind', requirement });
  }
  if (!keepsClues(grid, question.grid)) found.push({ code: 'other-clues' });
  if (!eliminate(lettersFrom(grid, question))) found.push({ code: 'letters-disagree' });
  return found;
}

function ofSums({ target }: Question, grid: FullGrid, [sum, ...others]: readonly bigint[]): Shortcoming[] {
  if (others.some((other) => other !== sum)) return [{ code: 'sums-differ' }];
  if (!target || target.value.equals(new Fraction(sum, grid.denominator))) return [];
  return [{ code: 'other-sum', sum: valueText(grid, sum), asked: target.written }];
}

function ofProducts(question: Question, grid: FullGrid): Shortcoming[] {
  const { target } = question;
  checkProductOrder(grid.n);
  const text = (value: Fraction) => fractionText(value, grid.decimal);
  const lines = linesAskedBy(question).map((line) => ({ line, sum: text(lineProduct(grid, line)) }));
  const usual = commonest(lines.map(({ sum }) => sum));
  const product = target ? text(target.value) : usual;
  if (lines.some(({ sum }) => sum !== usual))
    return [{ code: 'products-differ', product, lines: lines.filter(({ sum }) => sum !== product) }];
  return product === usual ? [] : [{ code: 'other-product', product: usual, asked: product }];
}

function ofNumbers({ numbers = 'any', mayRepeat }: Question, grid: FullGrid): Shortcoming[] {
  if (numbers === 'any') return [];
  if (mayRepeat && numbers !== 'normal') {
    const allowed = new Set(numbers.map((value) => fractionText(value, grid.decimal)));
    const strays = [...new Set(textRows(grid).flat())].filter((text) => !allowed.has(text));
    return strays.length > 0 ? [{ code: 'stray-numbers', strays }] : [];
  }
  const absent = absentFrom(grid, numbers);
  return absent.length > 0 ? [{ code: 'other-numbers', absent }] : [];
}

function absentFrom(grid: FullGrid, numbers: 'normal' | readonly Fraction[]): string[] {
  if (numbers === 'normal') return census(grid).absent.map(String);
  const left = new Map<string, number>();
  for (const text of textRows(grid).flat()) left.set(text, (left.get(text) ?? 0) + 1);
  return numbers
    .map((value) => fractionText(value, grid.decimal))
    .filter((text) => {
      const count = left.get(text) ?? 0;
      left.set(text, count - 1);
      return count < 1;
    });
}

function keepsClues(grid: FullGrid, puzzle: Grid): boolean {
  const isKept = (clue: bigint | null, cell: number) =>
    clue === null || clue * grid.denominator === grid.cells[cell] * puzzle.denominator;
  return grid === puzzle || puzzle.cells.every(isKept);
}
