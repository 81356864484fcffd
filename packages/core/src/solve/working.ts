// The passes that a person could follow. Each explains what it finds, or why there is nothing to find.

import { fractionText, isFull } from '../grid.js';
import { isOfNineNumbers } from './corners.js';
import { centreBetween, contradiction, type Deduction, deduce, RULES } from './deduce.js';
import { hasOnlyLines, type Model } from './model.js';
import { PartialSquare } from './partial-square.js';
import { GAVE_UP, impossible, type Pass } from './result.js';
import { Stock } from './stock.js';

/** Stops at what is plainly wrong with a pool, before any step is taken. */
export const checkPool: Pass = ({ grid, pool, operation, target }) => {
  if (!pool) return undefined;
  if (grid.n === 2 && pool.isExact && new Set(pool.codes).size === 4) return impossible({ code: 'order-2' });
  if (target && pool.target && !target.equals(pool.target)) {
    const fixed = fractionText(pool.target, grid.decimal);
    return impossible(
      operation === 'sum'
        ? { code: 'sum-disagrees', numbers: pool.list, constant: fixed }
        : { code: 'product-disagrees', product: fixed },
    );
  }
  if (pool.isUneven) return impossible({ code: 'uneven-set', n: grid.n });
  const { obstacle } = new Stock(pool, grid);
  return obstacle && impossible(obstacle);
};

export function sumOfSet({ grid: { n, decimal }, pool }: Model): Deduction | undefined {
  if (!pool?.target) return undefined;
  const [total, value] = [pool.target.mul(n), pool.target].map((each) => fractionText(each, decimal));
  return { value: pool.target, fact: { code: 'sum-of-set', n, numbers: pool.list, total, value } };
}

export const findSum: Pass = (model) => {
  const { grid, target, lines, ties } = model;
  const found = (step: Deduction) => ({ model: { ...model, target: step.value }, steps: [step] });
  if (target)
    return found({ value: target, fact: { code: 'sum-given', value: fractionText(target, grid.decimal) } });
  const ofSet = sumOfSet(model);
  if (ofSet) return found(ofSet);
  // A sum that the clues give at once makes the letters' equations short.
  const [first] = ties.length > 0 ? deduce(new PartialSquare(grid, undefined, lines), RULES) : [];
  return first && first.cell === undefined ? found(first) : undefined;
};

export const deduceCells: Pass = (model, outOfTime) => {
  const partial = new PartialSquare(model.grid, model.target, model.lines);
  const stock = model.pool && new Stock(model.pool, model.grid);
  const atOnce = stock?.obstacle ?? contradiction(partial);
  if (atOnce) return impossible(atOnce);

  const steps: Deduction[] = [];
  // Nine numbers have a better argument than trying each.
  const byTrying = stock && !isOfNineNumbers(model) ? [stock.onlyFit] : [];
  for (const step of deduce(partial, [...RULES, centreBetween, ...byTrying])) {
    steps.push(step);
    const reason = stock?.take(partial, step) ?? contradiction(partial);
    if (reason) return impossible(reason, steps);
    if (partial.blankCount > 0 && outOfTime()) return { ...GAVE_UP, steps };
  }
  const reason = stock?.unreachable(partial);
  if (reason) return impossible(reason, steps);

  const grid = partial.toGrid();
  if (isFull(grid) && hasOnlyLines(model)) return { status: 'unique', grid, steps };
  return { model: { ...model, grid, target: partial.sum }, steps };
};
