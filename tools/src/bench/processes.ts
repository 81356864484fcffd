import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, magic } from '@magic-square/core';
import { CLI, fromRoot } from '../paths.js';
import { ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { isInstalled, race, reportFaster, reportWithin } from './measure.js';
import { costOf, NODE, run } from './run.js';

const PACKAGED_CLI = fromRoot('dist/cli.cjs');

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

/** The rivals only read the table and add up its lines. */
export async function checking(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
  const file = join(folder, 'square.csv');
  writeFileSync(file, format(magic(sized(999, 99)), 'csv'));
  const args = [PACKAGED_CLI, 'check', file];
  const against = (program: string, ...theirs: string[]) =>
    race(15, [() => run(NODE, args), () => run(program, theirs)]);

  if (isInstalled('octave-cli')) {
    const script = `A = dlmread('${file}'); disp(unique([sum(A, 1), sum(A, 2)', trace(A), trace(fliplr(A))]))`;
    const [ours, theirs] = await against('octave-cli', '--norc', '--eval', script);
    reportFaster('Check 999 from CSV', ours, 'Octave', theirs, 1);
  } else report('Check 999 from CSV against Octave: skipped, not installed');
  if (spawnSync('python3', ['-c', 'import numpy']).status === 0) {
    const script = `import numpy; a = numpy.loadtxt('${file}', int, delimiter=','); print({*a.sum(0), *a.sum(1), a.trace(), a[::-1].trace()})`;
    const [ours, theirs] = await against('python3', '-c', script);
    report(`Check 999 from CSV: ${ms(ours)}; NumPy: ${ms(theirs)}; ${(ours / theirs).toFixed(2)}× as long`);
  } else report('Check 999 from CSV against NumPy: skipped, not installed');

  const peak = costOf(args).megabytes;
  rmSync(folder, { recursive: true });
  report(`  peak memory ${peak.toFixed(0)} MB (under 150)`, peak < 150);
}

export async function starting(): Promise<void> {
  const start =
    (...args: string[]) =>
    () =>
      run(NODE, args);
  const [built, packaged, bare] = await race(41, [
    start(CLI, '7', 'horse'),
    start(PACKAGED_CLI, '7', 'horse'),
    start('-e', '0'),
  ]);
  reportWithin('magic-square 7 horse', built, 'node -e 0', bare, 2.5);
  reportWithin('  as packaged', packaged, 'node -e 0', bare, 2.5);
}
