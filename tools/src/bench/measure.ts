import { spawnSync } from 'node:child_process';
import { median, ms, report } from '../statistics.js';
import { sized } from '../trial.js';

/** The median time of each task. They take turns, so that a busy moment slows them all alike. */
export async function race<const Tasks extends readonly (() => unknown)[]>(fullRuns: number, tasks: Tasks) {
  const runs = sized(fullRuns, 1);
  const warmUps = Math.ceil(runs / 4);
  const times = tasks.map((): number[] => []);
  for (let run = 0; run < warmUps + runs; run++) {
    for (const [i, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      times[i]?.push(performance.now() - start);
    }
  }
  return times.map((each) => median(each.slice(warmUps))) as { [K in keyof Tasks]: number };
}

export function reportFaster(
  work: string,
  ours: number,
  baseline: string,
  theirs: number,
  target: number,
): void {
  const ratio = theirs / ours;
  report(
    `${work}: ${ms(ours)}; ${baseline}: ${ms(theirs)}; ${ratio.toFixed(1)}× faster (target ${target}×)`,
    ratio >= target,
  );
}

export function reportWithin(
  work: string,
  ours: number,
  baseline: string,
  theirs: number,
  target: number,
): void {
  const ratio = ours / theirs;
  report(
    `${work}: ${ms(ours)}; ${baseline}: ${ms(theirs)}; ${ratio.toFixed(2)}× as long (at most ${target}×)`,
    ratio <= target,
  );
}

export const isInstalled = (program: string) => !spawnSync(program, ['--version']).error;
