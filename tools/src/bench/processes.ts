import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, fromRoot } from '../paths.js';
import { ms, report } from '../statistics.js';
import { isInstalled, race, reportFaster, reportWithin } from './measure.js';

const NODE = process.execPath;

/** Runs a whole process into a file, in a bare environment: NODE_* settings can slow every start. Returns stderr. */
function run(program: string, args: readonly string[], input = '', output = devNull): string {
  const file = openSync(output, 'w');
  const { status, stderr } = spawnSync(program, args, {
    input,
    env: { PATH: process.env.PATH },
    stdio: ['pipe', file, 'pipe'],
  });
  closeSync(file);
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return `${stderr}`;
}

function peakMegabytes(args: readonly string[], input = ''): number {
  const hook = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  // Through a shell, because a child starts with its parent's peak, and this process is large.
  return Number(run('sh', ['-c', '"$@"; exit', 'sh', NODE, '--import', hook, ...args], input)) / 1024;
}

export async function judging(): Promise<void> {
  const input = `${'999\n'.repeat(20)}0\n`;
  const args = [CLI, 'judge', '--style', 'batch'];
  if (isInstalled('cc')) {
    const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
    const [program, ourOutput, theirOutput] = [
      join(folder, 'judge'),
      join(folder, 'ours'),
      join(folder, 'theirs'),
    ];
    execFileSync('cc', ['-O2', '-o', program, fromRoot('tools/src/bench/judge.c')]);
    const [ours, theirs] = await race(7, [
      () => run(NODE, args, input, ourOutput),
      () => run(program, [], input, theirOutput),
    ]);
    if (!readFileSync(ourOutput).equals(readFileSync(theirOutput))) throw new Error('The two outputs differ');
    rmSync(folder, { recursive: true });
    reportFaster('Judge, twenty of 999', ours, 'C', theirs, 2);
  } else {
    report('Judge, twenty of 999: skipped, no C compiler');
  }
  const peak = peakMegabytes(args, input);
  report(`  peak memory ${peak.toFixed(0)} MB (under 200)`, peak < 200);
}

export async function starting(): Promise<void> {
  const start =
    (...args: string[]) =>
    () =>
      run(NODE, args);
  const [built, packaged, bare] = await race(41, [
    start(CLI, '7', 'horse'),
    start(fromRoot('dist/cli.cjs'), '7', 'horse'),
    start('-e', '0'),
  ]);
  reportWithin('magic-square 7 horse', built, 'node -e 0', bare, 2.5);
  reportWithin('  as packaged', packaged, 'node -e 0', bare, 2.5);
}

/** Whole processes, less what order 3 costs. Both orders have numbers of up to seven digits. */
export async function scaling(): Promise<void> {
  const argsFor = (n: number) => [CLI, `${n}`];
  const [small, large] = [1001, 3161];
  const [idle, smallTime, largeTime] = await race(9, [
    () => run(NODE, argsFor(3)),
    () => run(NODE, argsFor(small)),
    () => run(NODE, argsFor(large)),
  ]);
  const memory = (n: number) => peakMegabytes(argsFor(n)) - peakMegabytes(argsFor(3));
  const [smallMemory, largeMemory] = [memory(small), memory(large)];
  const [timeRatio, memoryRatio] = [(largeTime - idle) / (smallTime - idle), largeMemory / smallMemory];
  report(
    `Ten times the cells (${small} to ${large}): ${ms(smallTime - idle)} to ${ms(largeTime - idle)}, ${timeRatio.toFixed(1)}×; ` +
      `${smallMemory.toFixed(0)} MB to ${largeMemory.toFixed(0)} MB, ${memoryRatio.toFixed(1)}× (each at most 10×)`,
    timeRatio <= 10 && memoryRatio <= 10,
  );
}
