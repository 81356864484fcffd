// The even methods work in stages. A square that is near one of them shows which stage went wrong, and in which cells.

import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { FullGrid } from '../../../grid.js';
import { numeratorsOf } from '../../../packed.js';
import { positionOf } from '../../../square.js';
import { doublyEvenFault } from './doubly-even.js';
import type { StageFault } from './fault.js';
import { luxFault } from './lux.js';
import { stracheyFault } from './strachey.js';

export interface StageDiagnosis extends StageFault {
  readonly kind: 'stage';
  readonly cause: 'wrong-stage';
  readonly method: 'doubly-even' | 'strachey' | 'lux';
  readonly grid: FullGrid;
}

const FAULTS = { 'doubly-even': doublyEvenFault, strachey: stracheyFault, lux: luxFault };

export function diagnoseStage(grid: FullGrid): StageDiagnosis | null {
  const { n } = grid;
  const values = new Float64Array(numeratorsOf(grid));
  for (const method of n % 4 === 0 ? (['doubly-even'] as const) : (['strachey', 'lux'] as const)) {
    const fault = FAULTS[method](n, values);
    if (fault) return { kind: 'stage', cause: 'wrong-stage', method, grid, ...fault };
  }
  return null;
}

export const stageSentences = ({ method, fact, cells, grid }: StageDiagnosis, { diagnosing }: Words) => [
  diagnosing.nearMethod(method, say(diagnosing.stages, fact)),
  say(diagnosing.stageFixes, fact),
  diagnosing.wrongCells(cells.length, positionOf(grid.n, cells[0])),
];
