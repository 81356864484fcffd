// `pnpm bench:solver [FOLDER]`: times `solve`, from the text of a puzzle, and maps where it gives up.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse, solve } from '@magic-square/core';
import { SEARCH_LIMIT_MS, type SolveOptions } from '@magic-square/core/solve';
import { range } from '@magic-square/core/square';
import { CLI } from '../paths.js';
import { median, ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';
import { race, reportFaster } from './measure.js';
import { blockPuzzle, type Puzzle, randomPuzzle, readPuzzle, solves, textOf } from './puzzles.js';
import { costOf, NODE, run } from './run.js';

const PUZZLES_A_CELL = sized(3, 1);

function timed(puzzle: Puzzle, options: SolveOptions = {}) {
  const [text, start] = [textOf(puzzle), performance.now()];
  const outOfTime = () => performance.now() - start > sized(SEARCH_LIMIT_MS, 500);
  const solution = solve(parse(text), { numbers: 'normal', outOfTime, ...options });
  const took = solution.grid ? performance.now() - start : Number.POSITIVE_INFINITY;
  const isWrong = solution.grid
    ? !solves(puzzle, Uint32Array.from(solution.grid.cells, Number))
    : solution.status !== 'gave-up';
  if (isWrong) throw new Error(`A wrong answer to:\n${text}`);
  return { ...solution, took };
}

function reportSet(label: string, puzzles: readonly Puzzle[], yardsticks: number): void {
  const times = puzzles.map((puzzle) => timed(puzzle).took);
  const [solved, worst] = [times.filter(Number.isFinite).length, Math.max(...times)];
  reportInYardsticks(
    `${label}: solved ${solved} of ${times.length}, median ${ms(median(times))}, the slowest`,
    worst,
    yardsticks,
  );
}

const folder = process.argv[2];
if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error('Give the folder that holds the puzzles of CSPLib problem 19, or none to skip them.');
  process.exit(2);
}

const sparse = sized([20, 30, 45, 50, 75, 100, 150, 200], [20]).flatMap((n) =>
  [5, 10, 20, 30, 40, 50].flatMap((percent) =>
    range(sized(5, 1)).map((seed) => randomPuzzle(n, percent, seed)),
  ),
);
reportSet('Orders 20 to 200, 5 to 50% given', sparse, 2);

const block = textOf(blockPuzzle(sized(1000, 50)));
const { milliseconds, megabytes } = costOf([CLI, 'solve'], block);
reportInYardsticks('Order 1000 with a 3×3 block given, whole process', milliseconds, 3);
report(`  peak memory ${megabytes.toFixed(0)} MB (at most 500)`, megabytes <= 500);
// The built command line of another version, to race against.
if (process.env.BASELINE_CLI) {
  const solving = (cli: string) => () => run(NODE, [cli, 'solve'], block);
  const [ours, theirs] = await race(5, [solving(CLI), solving(process.env.BASELINE_CLI)]);
  reportFaster('  the same', ours, 'the baseline version', theirs, 2);
}

if (folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith('.dat'));
  reportSet(
    'CSPLib',
    files.map((file) => readPuzzle(join(folder, file))),
    0.8,
  );
} else report('CSPLib: skipped, no folder was given');

for (const [n, require] of [
  [4, undefined],
  [5, 'pandiagonal,associative'],
  [5, 'pandiagonal'],
] as const) {
  const { count, countUpToSymmetry, countIsLowerBound, took } = timed(
    { n, clues: new Uint32Array(n * n) },
    { require, count: true },
  );
  report(
    `Counting order ${n}, ${require ?? 'all'}: ${count}, or ${countUpToSymmetry} up to symmetry, in ${ms(took)} (within 10 s)`,
    !countIsLowerBound,
  );
}

const PERCENTS = [50, 60, 65, 70, 75, 80, 85, 90, 95];
const row = (label: string, cells: readonly string[]) =>
  console.log(label.padEnd(6) + cells.map((cell) => cell.padStart(6)).join(''));
console.log(`\nSolved within 10 s, of ${PUZZLES_A_CELL}, by order and share given:`);
row(
  '',
  PERCENTS.map((percent) => `${percent}%`),
);
for (const n of sized([10, 12, 15, 20, 30, 40, 50], [10])) {
  const solvedAt = (percent: number) =>
    range(PUZZLES_A_CELL).filter((seed) => timed(randomPuzzle(n, percent, seed)).grid).length;
  row(
    `${n}`,
    PERCENTS.map((percent) => `${solvedAt(percent)}`),
  );
}
