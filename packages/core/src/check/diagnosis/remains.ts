// What a square shows of the loop that wrote it, whichever walk that meant.

import type { Fact, Words } from '@magic-square/words';
import { moved } from '../../construct/walk.js';
import type { FullGrid } from '../../grid.js';
import { commonest, positionOf, range } from '../../square.js';
import type { Evidence } from './evidence.js';

export type Wreck = Fact<Words['diagnosing']['wrecks']>;

export function remainsOf(grid: FullGrid, evidence: Evidence) {
  const { n, cells, counts, cellOf, sightings, creditForCover } = evidence;
  const [size, empties] = [n * n, counts[0]];
  // A loop leaves its first numbers and its last without a gap. A puzzle with 0 for a blank has scattered ones.
  const head = Math.min(counts.indexOf(0, 1) >>> 0, size + 1) - 1;
  const highest = counts.findLastIndex((count) => count > 0);
  const tail = highest > head ? highest - counts.lastIndexOf(0, highest) : 0;
  const moves = sightings
    .map((cell) => evidence.moveTo(cells[cell] + 1))
    .filter((move) => move !== undefined);
  const usualMove = commonest(moves);
  const repeats = moves.filter((move) => move[0] === usualMove[0] && move[1] === usualMove[1]).length;
  const unwritten = empties > 0 ? grid.cells.filter((_, cell) => cells[cell] === 0) : [];
  const hasOneMark = unwritten.every((value) => value === unwritten[0] && (value === 0n || value === -1n));
  const inRuns = head + (highest >= size ? tail : Math.max(tail - 1, 0));
  const isBare = n > 3 && empties > size / 2 && cells.some((value) => value >= size);
  const odds =
    inRuns * creditForCover + Math.max(repeats - 1 - Math.log(moves.length + 1), 0) + 3 * Number(isBare);

  function wreckOf(): Wreck | undefined {
    const [first] = grid.cells;
    if (grid.cells.every((value) => value === first)) return { code: 'one-number', value: `${first}` };
    if (n > 3 && isMisnumbered(grid, evidence)) return { code: 'misnumbered' };
    const leftover = unwritten.find((value) => Math.abs(Number(value)) > 9999 + size && value < 2n ** 64n);
    if (leftover && head + tail > 2 && (highest >= size || tail === 0))
      return { code: 'leftover-memory', value: `${leftover}` };
    const isStuck = highest === size && head + 1 + empties === size && empties > n && hasOneMark;
    return isStuck
      ? { code: 'one-cell', from: head + 1, last: size, at: positionOf(n, cellOf[size]) }
      : undefined;
  }
  return {
    head,
    wreck: wreckOf(),
    /** Roughly the logarithm of the odds against a puzzle's having such gaps. */
    abandonment: hasOneMark && empties > 1 ? odds : 0,
    /** The commonest move between numbers that follow each other, if chance cannot have made it so common. */
    regularMove: repeats >= Math.max(10, 0.4 * moves.length) ? usualMove : undefined,
  };
}

/** Whether numbers repeat, and change evenly along the diagonals, as a row, a column or a wrong formula does. */
function isMisnumbered({ n, cells }: FullGrid, { cells: written }: Evidence): boolean {
  const sample = range(Math.min(n * n, 1000)).filter((cell) => written[cell] > 0);
  const changes = sample.map((cell) => cells[moved(n, cell, [-1, 1])] - cells[cell]);
  const usual = commonest(changes);
  const isRepetitive = new Set(sample.map((cell) => written[cell])).size <= sample.length * 0.6;
  return isRepetitive && changes.filter((change) => change === usual).length >= 0.4 * Math.min(n * n, 1000);
}
