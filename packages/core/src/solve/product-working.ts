import { lineProduct } from '../check/products.js';
import type { FullGrid } from '../grid.js';
import { blanksOf, cellText, fractionText, valueAt } from '../grid.js';
import { cellsOf, lineName } from '../lines.js';
import { range } from '../square.js';
import { CENTRE, type Deduction, type DeductionFact } from './deduce.js';
import type { Model } from './model.js';

/** The steps by which a person would find a known solution, and whether they reach all of it. */
export function productWorking(model: Model, solution: FullGrid): { steps: Deduction[]; isWhole: boolean } {
  const { n, decimal } = solution;
  const blanks = new Set(blanksOf(model.grid));
  const source = model.target ? 'product-given' : model.pool && 'product-of-set';
  const hasCentre = n === 3 && model.lines.length > 2 * n;
  const lines = model.lines.map((line) => ({ line: lineName(line), cells: cellsOf(n, line) }));
  const product = lineProduct(solution, model.lines[0]);
  const productText = fractionText(product, decimal);
  const text = (cell: number) => cellText(solution, cell);
  const withGaps = (count: number) =>
    lines.find(({ cells }) => cells.filter((cell) => blanks.has(cell)).length === count);

  const steps: Deduction[] = [];
  const found = (fact: DeductionFact, cell?: number) => {
    steps.push({
      fact,
      cell,
      value: cell === undefined ? product : valueAt(solution, cell),
    });
    blanks.delete(cell ?? -1);
  };
  const cubed = {
    code: 'product-centre',
    centre: hasCentre ? text(CENTRE) : '',
    product: productText,
  } as const;
  const full = withGaps(0);
  const opposite =
    hasCentre && blanks.has(CENTRE)
      ? range(CENTRE).find((cell) => !blanks.has(cell) && !blanks.has(8 - cell))
      : undefined;
  if (source) found({ code: source, n, value: productText });
  else if (full)
    found({ code: 'product-of-line', line: full.line, terms: full.cells.map(text), value: productText });
  else if (opposite !== undefined)
    found({ code: 'centre-between', terms: [opposite, 8 - opposite].map(text), value: text(CENTRE) }, CENTRE);
  else if (!hasCentre || blanks.has(CENTRE)) return { steps, isWhole: false };
  if (hasCentre && (blanks.has(CENTRE) || !(source || full)))
    found(cubed, blanks.has(CENTRE) ? CENTRE : undefined);

  for (let next = withGaps(1); next; next = withGaps(1)) {
    const gap = next.cells.filter((cell) => blanks.has(cell))[0];
    const terms = next.cells.filter((cell) => cell !== gap).map(text);
    found({ code: 'product-gap', line: next.line, product: productText, terms, value: text(gap) }, gap);
  }
  return { steps, isWhole: blanks.size === 0 };
}
