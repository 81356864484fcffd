import { IS_TRIAL } from './trial.js';

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** Prints a measurement, and makes the process fail if it misses its target. */
export function report(line: string, met?: boolean): void {
  if (IS_TRIAL || met === undefined) console.log(line);
  else confirm(line, met);
}

/** The same for what must hold at any speed, and so in a trial too. */
export function confirm(line: string, holds: boolean): void {
  console.log(`${line}: ${holds ? 'met' : 'MISSED'}`);
  if (!holds) process.exitCode = 1;
}
