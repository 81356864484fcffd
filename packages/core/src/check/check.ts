import Fraction from 'fraction.js';
import { Mistake } from '../errors.js';
import { type FullGrid, fractionText, gridSums, isFull, valueText } from '../grid.js';
import { byKind, type Line } from '../lines.js';
import { numeratorsOf } from '../packed.js';
import { linesAskedBy, type Question } from '../question.js';
import { magicConstant, positionOf } from '../square.js';
import { standardSymmetry } from '../symmetry.js';
import { type AlgebraVerdict, examineAlgebra, isAlgebraic, withGivenLetters } from './algebra.js';
import { census } from './census.js';
import type { Diagnosis } from './diagnosis/diagnose.js';
import { diagnose } from './diagnosis/diagnose.js';
import { notableProduct, sharedProduct } from './products.js';
import { type Property, propertiesOf } from './properties.js';
import { type Match, recognise } from './recognise.js';
import { findRepair, type Repair } from './repair.js';
import { isWorded, shortcomingsOf, type WordedShortcoming } from './shortcomings.js';
import { askedSum, averageOf, impliedSum } from './target.js';

/** Numbers are exact strings, such as "-4", "1.5" and "7/6". */
export interface Findings {
  readonly n: number;
  /** Rows, columns and both diagonals agree. The numbers may be anything. */
  readonly magic: boolean;
  /** Magic as the text asks, with every condition met that was understood. */
  readonly right: boolean;
  /** Rows and columns agree. True of a magic square too. */
  readonly semiMagic: boolean;
  readonly distinct: boolean;
  /** The numbers are 1 to n², once each. */
  readonly normal: boolean;
  /** What the rows and columns share, if they agree. */
  readonly sum: string | null;
  /** The numbers are 0 to n² − 1, once each. */
  readonly countedFromZero: boolean;
  /** What every line multiplies to, if they agree. A trivial product, such as 0, is given only when it is asked about. */
  readonly product: string | null;
  /** What the failing lines are measured against: the sum that was most likely meant. */
  readonly expectedSum: string;
  readonly properties: Property[];
  /** Those that would take too long to decide. */
  readonly untested: Property[];
  readonly failingLines: { readonly line: Line; readonly sum: string }[];
  readonly repeated: string[];
  /** Of 1 to n². Empty unless most of the numbers come from that range. */
  readonly missing: number[];
  readonly repair: Repair | null;
  readonly matches: Match[];
  /** Of a magic square: the symmetry that gives Frénicle's standard form. */
  readonly standardTurn: number | null;
  /** Of a square that a walk made, rightly or not, or that an even method made wrongly. */
  readonly diagnosis: Diagnosis | null;
  /** Whether anything points to `expectedSum`. If not, it is only the average of the rows. */
  readonly hasTarget: boolean;
  readonly shortcomings: WordedShortcoming[];
  /** The square in numbers, or else what holds of it in letters. */
  readonly grid?: FullGrid;
  readonly algebra?: AlgebraVerdict;
}

/** With blanks left, so that `examine` would refuse it. */
export const isUnfinished = (question: Question) =>
  !isFull(withGivenLetters(question)) && !isAlgebraic(question);

export function examine(written: Question): Findings {
  // A judge's header with a wrong sum is a fault of its own, and asks for nothing.
  const hasWrongHeader = written.layoutFaults.some(({ code }) => code === 'header-sum');
  const question = hasWrongHeader ? { ...written, target: undefined } : written;
  const grid = withGivenLetters(question);
  if (isFull(grid)) return inNumbers({ ...question, grid }, grid);
  if (isAlgebraic(question)) return inLetters(question);
  throw new Mistake({ code: 'blank-cell', at: positionOf(grid.n, grid.cells.indexOf(null)) });
}

function inLetters(question: Question): Findings {
  const { n } = question.grid;
  const { verdict, sums, usual, cells } = examineAlgebra(question);
  const semiMagic = sums.slice(0, 2 * n).every((sum) => sum === sums[0]);
  const repeated = repeatedAmong(cells);
  return {
    n,
    magic: sums.every((sum) => sum === sums[0]),
    right: verdict.holdsFor === 'all' && verdict.untested.length === 0,
    semiMagic,
    distinct: repeated.length === 0,
    normal: false,
    countedFromZero: false,
    sum: semiMagic ? sums[0] : null,
    product: null,
    expectedSum: usual,
    hasTarget: true,
    properties: [],
    untested: [],
    failingLines: linesAskedBy(question).flatMap((line, i) =>
      sums[i] === usual ? [] : [{ line, sum: sums[i] }],
    ),
    repeated,
    missing: [],
    repair: null,
    matches: [],
    standardTurn: null,
    diagnosis: null,
    shortcomings: [],
    algebra: verdict,
  };
}

function repeatedAmong(texts: readonly string[]): string[] {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const text of texts) (seen.has(text) ? repeated : seen).add(text);
  return [...repeated];
}

function inNumbers(question: Question, grid: FullGrid): Findings {
  const isPlain = question.operation === 'sum' && question.hasDiagonals;
  const { n } = grid;
  const sums = gridSums(grid);
  const { rows, columns } = byKind(sums);
  const semiMagic = [...rows, ...columns].every((sum) => sum === sums[0]);
  const magic = sums.every((sum) => sum === sums[0]);
  const { repeated, absent } = census(grid);
  const normal = absent.length === 0;
  const diagnosis = isPlain ? diagnose(grid, { isMagic: magic, isNormal: normal }) : null;
  // A walk means 1 to n², however few of them it wrote.
  const isMostlyNormal =
    absent.length < (n * n) / 2 || (diagnosis?.kind === 'walk' && diagnosis.isClear && !magic);

  const stated = magic ? undefined : askedSum(question);
  const repair =
    magic || !isPlain
      ? undefined
      : findRepair(
          grid,
          sums,
          (repaired) => shortcomingsOf({ ...question, grid: repaired }, repaired).length === 0,
        );
  const agreed = semiMagic ? new Fraction(sums[0]) : undefined;
  const target =
    stated ?? (repair && new Fraction(repair.sum)) ?? agreed ?? impliedSum(grid, sums, isMostlyNormal);
  const expected = target ?? averageOf(rows);
  // 0 in the place of n² is one wrong number, not another way to count.
  const lacksOnlyLast = absent.length === 1 && absent[0] === n * n && numeratorsOf(grid).includes(0);
  const countedFromZero =
    lacksOnlyLast && (n === 1 || !expected.div(grid.denominator).equals(magicConstant(n)));
  const shortcomings = shortcomingsOf(question, grid, sums);
  const notable = notableProduct(grid);
  const product = question.operation === 'product' ? sharedProduct(grid) : notable;
  const found = propertiesOf({
    grid,
    magic,
    semiMagic,
    isConsecutive: normal || countedFromZero,
    product: notable,
    sums,
  });
  return {
    n,
    magic,
    right: shortcomings.length === 0,
    semiMagic,
    distinct: repeated.length === 0,
    normal,
    countedFromZero,
    sum: semiMagic ? valueText(grid, sums[0]) : null,
    product: product ? fractionText(product, grid.decimal) : null,
    expectedSum: fractionText(expected.div(grid.denominator), grid.decimal),
    hasTarget: target !== undefined,
    ...found,
    failingLines: linesAskedBy(question).flatMap((line, i) =>
      expected.equals(sums[i]) ? [] : [{ line, sum: valueText(grid, sums[i]) }],
    ),
    repeated: repeated.map((value) => valueText(grid, value)),
    missing: isMostlyNormal && !countedFromZero ? absent : [],
    repair: repair ?? null,
    matches: recognise(grid, magic && normal, diagnosis),
    standardTurn: magic ? standardSymmetry(grid) : null,
    diagnosis,
    shortcomings: shortcomings.filter(isWorded),
    grid,
  };
}
