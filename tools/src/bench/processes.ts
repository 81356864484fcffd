import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, fromRoot } from '../paths.js';
import { report } from '../statistics.js';
import { sized } from '../trial.js';
import { isInstalled, race, reportFaster, reportWithin } from './measure.js';
import { costOf, NODE, run } from './run.js';

export async function judging(): Promise<void> {
  const input = `${'999\n'.repeat(sized(20, 1))}0\n`;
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
    reportFaster('Judge, twenty of 999', ours, 'C', theirs, 3);
  } else {
    report('Judge, twenty of 999: skipped, no C compiler');
  }
  const peak = costOf(args, input).megabytes;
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
