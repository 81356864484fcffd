import type { Fact, Words } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { cellsOf, lineName } from '../lines.js';
import type { PartialSquare } from './partial-square.js';

export type DeductionFact = Fact<Words['deductions']>;

export type Obstacle = Fact<Words['obstacles']>;

/** One line of working. Without a cell, its value is the line sum. */
export interface Deduction {
  readonly fact: DeductionFact;
  readonly value: Fraction;
  readonly cell?: number;
  /** Another value would do too, so nothing from here on holds of every solution. */
  readonly isChoice?: boolean;
}

export type DeductionRule = (partial: PartialSquare) => Deduction | undefined;

/** Longer lines are shown by their total, not term by term. */
const MOST_TERMS = 10;

const nameOf = (partial: PartialSquare, line: number) => lineName(partial.lines[line]);

function termsIn(partial: PartialSquare, cells: readonly number[]): string[] {
  return cells.flatMap((cell) => {
    const value = partial.valueAt(cell);
    return value ? [partial.text(value)] : [];
  });
}

function termsOf(partial: PartialSquare, line: number): string[] {
  if (partial.n > MOST_TERMS) return [partial.text(partial.totals[line])];
  return termsIn(partial, cellsOf(partial.n, partial.lines[line]));
}

export const oneGap: DeductionRule = (partial) => closeLine(partial, partial.gapCounts.indexOf(1));

/** The same rule, for one cell only. */
export function oneGapAt(cell: number): DeductionRule {
  return (partial) =>
    closeLine(partial, partial.linesAt(cell).find((line) => partial.gapCounts[line] === 1) ?? -1);
}

function closeLine(partial: PartialSquare, line: number): Deduction | undefined {
  if (!partial.sum || line < 0) return undefined;
  const value = partial.sum.sub(partial.totals[line]);
  const working = {
    line: nameOf(partial, line),
    sum: partial.text(partial.sum),
    terms: termsOf(partial, line),
  };
  return {
    cell: partial.gapsIn(line)[0],
    value,
    fact: { code: 'one-gap', ...working, value: partial.text(value) },
  };
}

export const completeLine: DeductionRule = (partial) => {
  const line = partial.gapCounts.indexOf(0);
  if (partial.sum || line < 0) return undefined;
  const value = partial.totals[line];
  const terms = partial.n > MOST_TERMS ? [] : termsOf(partial, line);
  return {
    value,
    fact: { code: 'complete-line', line: nameOf(partial, line), terms, value: partial.text(value) },
  };
};

/** The cell in the middle of a 3×3. */
export const CENTRE = 4;

const centre: DeductionRule = (partial) => {
  if (!partial.hasTricksOf(3)) return undefined;
  const middle = partial.valueAt(CENTRE);
  if (partial.sum && !middle) {
    const value = partial.sum.div(3);
    return {
      cell: CENTRE,
      value,
      fact: { code: 'centre-from-sum', sum: partial.text(partial.sum), value: partial.text(value) },
    };
  }
  if (partial.sum || !middle) return undefined;
  const value = middle.mul(3);
  return {
    value,
    fact: { code: 'sum-from-centre', centre: partial.text(middle), value: partial.text(value) },
  };
};

/** Not among `RULES`, since those decide which puzzle a seed gives. */
export const centreBetween: DeductionRule = (partial) => {
  for (const cell of partial.hasTricksOf(3) && partial.blanks.has(CENTRE) ? [0, 1, 2, 3] : []) {
    const ends = [cell, 8 - cell];
    const [a, b] = ends.map((end) => partial.valueAt(end));
    if (!a || !b) continue;
    const value = a.add(b).div(2);
    return {
      cell: CENTRE,
      value,
      fact: { code: 'centre-halfway', terms: termsIn(partial, ends), value: partial.text(value) },
    };
  }
  return undefined;
};

/** Two lines that share a gap agree on the rest, whatever the sum is. */
const crossingLines: DeductionRule = (partial) => {
  for (const [line, gaps] of partial.gapCounts.entries()) {
    if (gaps !== 1) continue;
    const [shared] = partial.gapsIn(line);
    const other = partial.linesAt(shared).find((each) => partial.gapCounts[each] === 2);
    if (other === undefined) continue;
    const [cell] = partial.gapsIn(other).filter((gap) => gap !== shared);
    const value = partial.totals[line].sub(partial.totals[other]);
    const fact = {
      code: 'crossing-lines',
      lines: [nameOf(partial, line), nameOf(partial, other)],
      terms: termsOf(partial, line),
      less: termsOf(partial, other),
      ...partial.placed(cell, value),
    } as const;
    return { cell, value, fact };
  }
  return undefined;
};

/** Each corner of order 3, and the two edge cells that do not touch it. */
export const FAR_EDGES = [
  [0, 5, 7],
  [2, 3, 7],
  [6, 1, 5],
  [8, 1, 3],
];

const corner: DeductionRule = (partial) => {
  for (const [cell, ...edges] of partial.hasTricksOf(3) ? FAR_EDGES : []) {
    const [a, b] = edges.map((edge) => partial.valueAt(edge));
    if (!a || !b || !partial.blanks.has(cell)) continue;
    const value = a.add(b).div(2);
    return {
      cell,
      value,
      fact: { code: 'corner', terms: termsIn(partial, edges), ...partial.placed(cell, value) },
    };
  }
  return undefined;
};

const BLOCKS = [
  ['corners', [0, 3, 12, 15]],
  ['centre', [5, 6, 9, 10]],
  ['top-and-bottom', [1, 2, 13, 14]],
  ['sides', [4, 7, 8, 11]],
] as const;

const blockOfFour: DeductionRule = (partial) => {
  if (!partial.hasTricksOf(4) || !partial.sum) return undefined;
  for (const [block, cells] of BLOCKS) {
    const gaps = cells.filter((cell) => partial.blanks.has(cell));
    if (gaps.length !== 1) continue;
    const value = cells.reduce<Fraction>((rest, cell) => rest.sub(partial.valueAt(cell) ?? 0), partial.sum);
    const working = { block, sum: partial.text(partial.sum), terms: termsIn(partial, cells) };
    return { cell: gaps[0], value, fact: { code: 'block-of-four', ...working, value: partial.text(value) } };
  }
  return undefined;
};

/** The rules that hold for any numbers, the easiest first. */
export const RULES: readonly DeductionRule[] = [
  oneGap,
  completeLine,
  centre,
  crossingLines,
  corner,
  blockOfFour,
];

function apply(partial: PartialSquare, { cell, value }: Deduction): void {
  if (cell === undefined) partial.sum = value;
  else partial.place(cell, value);
}

/** Applies the first rule that has something to say, again and again, until none has. */
export function* deduce(partial: PartialSquare, rules: readonly DeductionRule[]): Generator<Deduction> {
  for (;;) {
    let deduction: Deduction | undefined;
    for (const rule of rules) deduction ??= rule(partial);
    if (!deduction) return;
    apply(partial, deduction);
    yield deduction;
  }
}

/** Why no numbers at all can complete the square, if that is already plain. */
export function contradiction(partial: PartialSquare): Obstacle | undefined {
  const { sum } = partial;
  if (!sum) return undefined;
  const middle = partial.hasTricksOf(3) ? partial.valueAt(CENTRE) : undefined;
  if (middle && !middle.mul(3).equals(sum)) {
    return {
      code: 'centre-disagrees',
      centre: partial.text(middle),
      forced: partial.text(middle.mul(3)),
      sum: partial.text(sum),
    };
  }
  const line = partial.totals.findIndex((total, i) => partial.gapCounts[i] === 0 && !total.equals(sum));
  if (line < 0) return undefined;
  return {
    code: 'line-disagrees',
    line: nameOf(partial, line),
    total: partial.text(partial.totals[line]),
    sum: partial.text(sum),
  };
}
