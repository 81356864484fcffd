import Fraction from 'fraction.js';
import { fractionText } from './grid.js';

/** constant + Σ coefficient × unknown. As a person writes one, its unknowns are letters. */
export interface Expression<Unknown = string> {
  readonly constant: Fraction;
  /** No coefficient is 0. */
  readonly terms: ReadonlyMap<Unknown, Fraction>;
}

export const constantOf = (value: Fraction | number): Expression<never> => ({
  constant: new Fraction(value),
  terms: new Map<never, Fraction>(),
});

export const termOf = <Unknown>(unknown: Unknown): Expression<Unknown> => ({
  constant: new Fraction(0),
  terms: new Map([[unknown, new Fraction(1)]]),
});

/** Adds so many times an expression to a running total, in place. */
export function addTo<Unknown>(
  total: { constant: Fraction; terms: Map<Unknown, Fraction> },
  times: Fraction | number,
  { constant, terms }: Expression<Unknown>,
): void {
  total.constant = constant.mul(times).add(total.constant);
  for (const [unknown, coefficient] of terms) {
    const sum = coefficient.mul(times).add(total.terms.get(unknown) ?? 0);
    if (sum.n === 0n) total.terms.delete(unknown);
    else total.terms.set(unknown, sum);
  }
}

/** `a` plus so many times `b`. */
export function combined<Unknown>(
  a: Expression<Unknown>,
  times: Fraction | number,
  b: Expression<Unknown>,
): Expression<Unknown> {
  const total = { constant: a.constant, terms: new Map(a.terms) };
  addTo(total, times, b);
  return total;
}

export const scaled = <Unknown>(expression: Expression<Unknown>, by: Fraction | number) =>
  combined(constantOf(0), by, expression);

export const unknownsIn = <Unknown>(expressions: Iterable<Expression<Unknown>>) => [
  ...new Set([...expressions].flatMap(({ terms }) => [...terms.keys()])),
];

export const isZero = ({ constant, terms }: Expression<unknown>) => terms.size === 0 && constant.n === 0n;

/** The letter, if the expression is nothing more. */
export function bareLetter({ constant, terms }: Expression): string | undefined {
  const [[letter, coefficient] = []] = terms;
  return terms.size === 1 && constant.n === 0n && coefficient?.equals(1) ? letter : undefined;
}

/** "2x - 5" */
export function expressionText({ constant, terms }: Expression<unknown>, decimal: boolean): string {
  const factor = (value: Fraction) =>
    value.d === 1n || decimal ? fractionText(value, decimal) : `(${value.toFraction()})`;
  const parts = [...terms].map(([letter, coefficient]) => ({
    sign: coefficient.s,
    text: (coefficient.abs().equals(1) ? '' : factor(coefficient.abs())) + letter,
  }));
  if (constant.n !== 0n || parts.length === 0)
    parts.push({ sign: constant.s, text: fractionText(constant.abs(), decimal) });
  return parts
    .map(({ sign, text }, i) => (i > 0 ? (sign < 0n ? ' - ' : ' + ') : sign < 0n ? '-' : '') + text)
    .join('');
}

/** "2x-5", as it stands in a cell. */
export const compactText = (expression: Expression<unknown>, decimal: boolean) =>
  expressionText(expression, decimal).replaceAll(' ', '');
