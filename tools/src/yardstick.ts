// A target in seconds would fail on a slower machine, so work that has no rival is measured in yardsticks.
import { execFileSync } from 'node:child_process';
import { range } from '@magic-square/core/square';
import { median, ms, report } from './statistics.js';
import { sized } from './trial.js';

/** A whole Node process that writes a million numbers as text, and reads and adds them as bigints. */
const PROGRAM = `Array.from({ length: 1e6 }, (_, i) => i).join().split(',').map(BigInt).reduce((a, b) => a + b)`;

/** Measured afresh each time, since a shared machine's speed swings from minute to minute. */
function yardstickMs(): number {
  return median(
    range(sized(3, 1)).map(() => {
      const start = performance.now();
      execFileSync(process.execPath, ['-e', PROGRAM], { env: {} });
      return performance.now() - start;
    }),
  );
}

export function reportInYardsticks(work: string, milliseconds: number, most: number): void {
  const yardstick = yardstickMs();
  const ratio = milliseconds / yardstick;
  report(
    `${work}: ${ms(milliseconds)}, or ${ratio.toFixed(2)} yardsticks of ${ms(yardstick)} (at most ${most})`,
    ratio <= most,
  );
}
