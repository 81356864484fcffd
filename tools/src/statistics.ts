export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ms`;

/** Prints a measurement, and makes the process fail if it misses its target. */
export function report(line: string, met?: boolean): void {
  console.log(met === undefined ? line : `${line}: ${met ? 'met' : 'MISSED'}`);
  if (met === false) process.exitCode = 1;
}
