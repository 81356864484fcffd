// A 3×3 from nine numbers, once its centre is known: the pairs round the centre, and which of them can be corners.

import Fraction from 'fraction.js';
import { cellsOf, lineName } from '../lines.js';
import { positionOf } from '../square.js';
import { CENTRE, type Deduction, deduce, type Obstacle, RULES } from './deduce.js';
import { hasOnlyLines, type Model } from './model.js';
import { PartialSquare } from './partial-square.js';
import { allPlacements } from './placements.js';
import { decoded, type Pool } from './pool.js';
import { contradictory, impossible, type Pass } from './result.js';

const CORNERS = [0, 2, 6, 8];

export const isOfNineNumbers = ({ grid, pool, lines, operation }: Model) =>
  grid.n === 3 && operation === 'sum' && lines.length === 8 && pool?.isExact === true;

export const argueCorners: Pass = (model) => {
  const { pool, grid, target: sum } = model;
  if (!pool || !sum || !isOfNineNumbers(model) || !grid.cells.includes(null)) return undefined;
  const partial = new PartialSquare(grid, sum);
  const ring = new Ring(pool, partial, sum);
  // The largest numbers first, which gives the square that most books print.
  let solutions = [...allPlacements(model, pool)]
    .flatMap((codes) => (codes ? [Uint32Array.from(codes)] : []))
    .sort((a, b) => b[0] - a[0] || b[2] - a[2]);
  const [chosen, another] = solutions;
  if (!chosen) {
    const reason = ring.obstacle ?? (hasOnlyLines(model) ? { code: 'sides-miss' } : undefined);
    return reason ? impossible(reason) : contradictory(model);
  }

  const steps = ring.steps;
  const numberOf = (code: number) => new Fraction(pool.numberOf(code));
  for (const cell of CORNERS) {
    if (!partial.blanks.has(cell)) continue;
    const options = [...new Set(solutions.map((codes) => codes[cell]))].sort((a, b) => a - b);
    steps.push(choiceAt(cell, numberOf(chosen[cell]), options.map(numberOf), partial));
    partial.place(cell, numberOf(chosen[cell]));
    steps.push(...deduce(partial, RULES));
    solutions = solutions.filter((codes) => codes[cell] === chosen[cell]);
  }
  return { status: another ? 'multiple' : 'unique', grid: decoded(pool, grid, chosen), steps };
};

function choiceAt(cell: number, value: Fraction, options: Fraction[], partial: PartialSquare): Deduction {
  // An edge's number says what the two corners beside it must make.
  const side = partial.linesAt(cell).find((line) => {
    const [, middle] = cellsOf(3, partial.lines[line]);
    return middle !== CENTRE && partial.gapCounts[line] === 2 && !partial.blanks.has(middle);
  });
  const fact = {
    code: 'corner-choice',
    options: options.map((option) => partial.text(option)),
    side:
      side === undefined
        ? undefined
        : { line: lineName(partial.lines[side]), needed: partial.text(partial.shortfall(side)) },
    ...partial.placed(cell, value),
  } as const;
  return { cell, value, fact, isChoice: options.length > 1 };
}

/** The eight numbers round the centre. */
class Ring {
  readonly #partial: PartialSquare;
  readonly #sum: Fraction;
  /** What two opposite cells make. */
  readonly #pairTotal: Fraction;
  /** Ascending. */
  readonly #numbers: Fraction[];
  /** Those that make the sum in three ways, as a corner must. */
  readonly #corners: Fraction[];

  constructor(pool: Pool, partial: PartialSquare, sum: Fraction) {
    const all = Array.from(pool.codes, (code) => new Fraction(pool.numberOf(code)));
    const centre = all.findIndex((value) => value.mul(3).equals(sum));
    const waysWith = (i: number) =>
      all.flatMap((b, j) =>
        all.filter((c, k) => j < k && i !== j && i !== k && all[i].add(b).add(c).equals(sum)),
      ).length;
    this.#partial = partial;
    this.#sum = sum;
    this.#pairTotal = sum.sub(all[centre]);
    this.#numbers = all.toSpliced(centre, 1);
    this.#corners = all.filter((_, i) => i !== centre && waysWith(i) >= 3);
  }

  get steps(): Deduction[] {
    const text = (value: Fraction) => this.#partial.text(value);
    const [sum, total] = [this.#sum, this.#pairTotal].map(text);
    const pairs = this.#numbers.slice(0, 4).map((low, i) => [low, this.#numbers[7 - i]].map(text));
    const steps: Deduction[] = [{ value: this.#sum, fact: { code: 'pairs-round-centre', total, pairs } }];
    // Equal numbers give further ways, and then the count does not single out four.
    if (this.#corners.length === 4)
      steps.push({
        value: this.#sum,
        fact: { code: 'corner-numbers', sum, numbers: this.#corners.map(text) },
      });
    return steps;
  }

  get obstacle(): Obstacle | undefined {
    const text = (value: Fraction) => this.#partial.text(value);
    const sum = text(this.#sum);
    const countOf = (value: Fraction) => this.#numbers.filter((each) => each.equals(value)).length;
    const lone = this.#numbers.find((value) => countOf(value) > countOf(this.#pairTotal.sub(value)));
    if (lone) return { code: 'no-partner', value: text(lone), partner: text(this.#pairTotal.sub(lone)) };
    if (this.#corners.length < 4) return { code: 'too-few-corners', sum };

    for (const cell of [0, 1, 2, 3, 5, 6, 7, 8]) {
      const value = this.#partial.valueAt(cell);
      const isInCorner = CORNERS.includes(cell);
      const suitsCorner = value && this.#corners.some((corner) => corner.equals(value));
      const isMisplaced = isInCorner ? !suitsCorner : suitsCorner && this.#corners.length === 4;
      if (value && isMisplaced)
        return { code: 'misplaced', value: text(value), at: positionOf(3, cell), isInCorner, sum };
    }
    return undefined;
  }
}
