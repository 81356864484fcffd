// Which gaps are free choices, and which follow from those by the lines' equations.

import Fraction from 'fraction.js';
import { termOf } from '../expression.js';
import { type Equation, eliminate, equating, isCell, reduced } from '../linear.js';
import { range, total } from '../square.js';
import type { Gaps } from './gaps.js';

interface FreeGap {
  readonly gap: number;
  /** By gap: how far it moves when this one rises by 1. Earlier choices stay where they are. */
  readonly direction: Float64Array;
  /** The gaps that no later choice can move. */
  readonly forced: readonly number[];
}

const ONE = new Fraction(1);

/** `start` has the right sums, but need not hold whole numbers. Undefined if nothing has. */
export function planOf({
  cells,
  gapsOn,
  linesAt,
  shortfalls,
}: Gaps): { start: Float64Array; choices: FreeGap[] } | undefined {
  const equationOf = (gaps: readonly number[], line: number) => ({
    terms: new Map(gaps.map((gap) => [gap, ONE])),
    constant: new Fraction(-shortfalls[line]),
  });
  const pivots = shortfalls.every(Number.isInteger) && eliminate(gapsOn.map(equationOf));
  if (!pivots) return undefined;

  // Each gap in terms of others. A gap that has been chosen appears as a letter, which nothing moves again.
  let forms = range(cells.length).map((gap) => reduced(termOf(gap), pivots));
  const chosen: Omit<FreeGap, 'direction'>[] = [];
  for (;;) {
    const freedoms = forms.map(freedomOf);
    const open = range(cells.length).filter((gap) => freedoms[gap] !== '');
    // The gap that forces most others, or else the one that brings most lines near their end.
    const [best] = open
      .map((gap) => {
        const forced = open.filter((other) => other !== gap && freedoms[other] === freedoms[gap]);
        const nearness = total(
          linesAt[gap].map((line) => 3 ** -gapsOn[line].filter((other) => open.includes(other)).length),
        );
        return { gap, forced, merit: forced.length + nearness };
      })
      .sort((a, b) => b.merit - a.merit);
    if (!best) break;
    chosen.push(best);
    const naming = eliminate([equating(`${best.gap}`, forms[best.gap])]) ?? [];
    forms = forms.map((form) => reduced(form, naming));
  }
  return {
    start: Float64Array.from(forms, ({ constant }) => Number(constant)),
    choices: chosen.map(({ gap, forced }) => ({
      gap,
      forced,
      direction: Float64Array.from(forms, ({ terms }) => Number(terms.get(`${gap}`) ?? 0)),
    })),
  };
}

/** The same text for two gaps if either decides the other. Empty for one that cannot move. */
function freedomOf({ terms }: Equation): string {
  const moving = [...terms].filter(([unknown]) => isCell(unknown)).sort(([a], [b]) => Number(a) - Number(b));
  return moving.map(([gap, coefficient]) => `${Number(gap)}:${Number(coefficient.div(moving[0][1]))}`).join();
}
