// Walk over the 2×2 blocks, and fill each with four numbers in the shape of its letter.

import { luxLetter, STROKES } from '../../../construct/methods/lux.js';
import { merzirac } from '../../../construct/methods/merzirac.js';
import { mod, range } from '../../../square.js';
import { verify } from '../../../verify.js';
import type { StageFault } from './fault.js';
import { cellsWhere, sampleOf, shareOf } from './fault.js';

export function luxFault(n: number, values: Float64Array): StageFault | undefined {
  const [half, middle] = [n / 2, (n - 2) / 4];
  const [blockRow, blockColumn] = [
    (cell: number) => Math.floor(cell / n) >> 1,
    (cell: number) => (cell % n) >> 1,
  ];
  const blockOf = (cell: number) => blockRow(cell) * half + blockColumn(cell);
  const firstOf = (block: number) => 2 * n * Math.floor(block / half) + 2 * (block % half);
  const visits = new Uint32Array(half * half).map((_, block) => Math.ceil(values[firstOf(block)] / 4));
  const cellsRound = (cell: number) => [0, 1, n, n + 1].map((by) => firstOf(blockOf(cell)) + by);
  const isOfOneVisit = (cell: number) =>
    cellsRound(cell).every(
      (each) => values[each] > 0 && Math.ceil(values[each] / 4) === visits[blockOf(cell)],
    );
  const sample = sampleOf(n);
  const isVaried = new Set(sample.map((cell) => values[cell])).size > sample.length / 4;
  if (!isVaried || shareOf(sample, (cell) => isOfOneVisit(cell) || values[cell] === 0) < 1) return undefined;
  if (shareOf(sample, isOfOneVisit) < 1 / 3) return undefined;

  if (!verify({ n: half, cells: visits })) {
    const due = merzirac.onlySquare(half).cells;
    const cells = cellsWhere(n, (cell) => visits[blockOf(cell)] !== due[blockOf(cell)]);
    return { fact: { code: 'blocks', order: half }, cells };
  }

  const letterOf = (cell: number) => luxLetter(n, blockRow(cell), blockColumn(cell));
  const isAsIn = (letter: keyof typeof STROKES, cell: number) =>
    mod(values[cell] - 1, 4) + 1 === STROKES[letter][cellsRound(cell).indexOf(cell)];
  const cells = cellsWhere(n, (cell) => !isAsIn(letterOf(cell), cell));
  if (cells.length === 0) return undefined;
  const blocks = new Set(cells.map(blockOf));
  const [centre, below] = [middle * half + middle, (middle + 1) * half + middle];
  const isDrawnAs = (letter: keyof typeof STROKES, block: number) =>
    cellsRound(firstOf(block)).every((cell) => isAsIn(letter, cell));
  if (blocks.size === 2 && isDrawnAs('L', centre) && isDrawnAs('U', below))
    return { fact: { code: 'untraded' }, cells };
  const letter = letterOf(cells[0]);
  const isWholeLetter = range(half * half).every(
    (block) => blocks.has(block) === (letterOf(firstOf(block)) === letter),
  );
  const fact = isWholeLetter
    ? ({ code: 'stroke', letter, stroke: STROKES[letter] } as const)
    : ({ code: 'letters', rowsOfL: middle + 1 } as const);
  return { fact, cells };
}
