import { chooseAddends } from './any-numbers.js';
import { chooseFactors } from './any-products.js';
import { construct } from './constructed.js';
import { argueCorners } from './corners.js';
import type { Deduction } from './deduce.js';
import { findLetters } from './letters.js';
import type { Model } from './model.js';
import { searchPool } from './placements.js';
import { productWorking } from './product-working.js';
import type { Pass, Result } from './result.js';
import { checkPool, deduceCells, findSum } from './working.js';

const PASSES: Record<Model['operation'], readonly Pass[]> = {
  sum: [checkPool, findSum, construct, findLetters, deduceCells, argueCorners],
  product: [checkPool, construct],
};

export function solveModel(model: Model, outOfTime: () => boolean): Result {
  const result = throughPasses(model, outOfTime);
  if (model.operation === 'sum' || !result.grid) return result;
  // A product's working is told afterwards, from its solution.
  const { steps, isWhole } = productWorking(model, result.grid);
  return { ...result, steps, rest: isWhole ? undefined : result.rest };
}

function throughPasses(start: Model, outOfTime: () => boolean): Result {
  let model = start;
  let steps: readonly Deduction[] = [];
  const ending = (result: Result) => ({ ...result, steps: [...steps, ...result.steps] });
  for (const pass of PASSES[model.operation]) {
    const progress = pass(model, outOfTime) ?? { model, steps: [] };
    if ('status' in progress) return ending(progress);
    model = progress.model;
    steps = [...steps, ...progress.steps];
  }
  if (model.pool) return ending(searchPool(model, model.pool, outOfTime));
  return ending(
    model.operation === 'sum' ? chooseAddends(model, outOfTime) : chooseFactors(model, outOfTime),
  );
}
