import { execFileSync } from 'node:child_process';
import { magic } from '@magic-square/core';
import { check, diagnose } from '@magic-square/core/check';
import { trace } from '@magic-square/core/construct';
import { integerGrid } from '@magic-square/core/grid';
import { Random } from '@magic-square/core/random';
import { format } from '@magic-square/core/text';
import { median, ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';
import { isInstalled, race, reportFaster } from './measure.js';

const RUNS = 41;

function octave(n: number): number {
  const script = `t = zeros(1, ${RUNS + 10}); for i = 1:numel(t) tic; A = magic(${n}); t(i) = toc; end; disp(1000 * median(t(11:end)))`;
  return Number(
    execFileSync('octave-cli', ['--norc', '--eval', script], { stdio: ['ignore', 'pipe', 'ignore'] }),
  );
}

export async function building(): Promise<void> {
  const hasOctave = isInstalled('octave-cli');
  for (const [n, target] of [
    [999, 5],
    [1000, 1.2],
    [1002, 2],
  ] as const) {
    // In turns, since the machine's speed changes from one second to the next.
    const turns = [];
    for (let turn = 0; turn < sized(7, 1); turn++)
      turns.push({ ours: (await race(RUNS, [() => magic(n)]))[0], theirs: hasOctave ? octave(n) : 0 });
    const [ours, theirs] = [median(turns.map((each) => each.ours)), median(turns.map((each) => each.theirs))];
    if (hasOctave) reportFaster(`magic(${n}), verified`, ours, 'Octave', theirs, target);
    else report(`magic(${n}), verified: ${ms(ours)}; Octave: skipped, not installed`);
  }
}

export async function formatting(): Promise<void> {
  const square = magic(999);
  const obvious = () => {
    const lines = [];
    for (let row = 0; row < 999; row++) {
      const cells = [];
      for (let column = 0; column < 999; column++)
        cells.push(String(square.cells[row * 999 + column]).padStart(6));
      lines.push(cells.join(' '));
    }
    return Buffer.from(`${lines.join('\n')}\n`);
  };
  if (!obvious().equals(format(square))) throw new Error('The two texts differ');
  const [ours, theirs] = await race(RUNS, [() => format(square), obvious]);
  reportFaster('Format 999', ours, 'padStart and join', theirs, 15);
}

/** Of a right walk, and of wrong ones. */
export async function diagnosing(): Promise<void> {
  const n = sized(999, 99);
  const walk = { start: (n - 1) / 2, step: [-1, 1], breakMove: [1, 0] } as const;
  const run = (quirks: Parameters<typeof trace>[3]) => trace(n, walk, () => true, quirks);
  const outputs = {
    right: run({}),
    'last two swapped': run({}).map((value) => (value >= n * n - 1 ? 2 * n * n - 1 - value : value)),
    'stopped early': run({}).map((value) => (value > 0.9 * n * n ? 0 : value)),
    'break from the blocked cell': trace(n, { ...walk, breakMove: [0, 1] }, () => true),
    'corner untested': run({ takesBreak: (isTaken, _, from) => isTaken && from !== n - 1 }),
    shuffled: new Random(1).shuffled([...run({})]),
  };
  for (const [name, cells] of Object.entries(outputs)) {
    const grid = integerGrid(n, cells);
    const isRight = name === 'right';
    const [took] = await race(3, [() => diagnose(grid, { isMagic: isRight, isNormal: isRight })]);
    reportInYardsticks(`Diagnose ${n}, ${name} (${check(grid).diagnosis?.cause})`, took, 1);
  }
}
