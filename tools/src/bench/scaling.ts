// What large and awkward inputs cost the command line, as whole processes.

import { generatePrimeSync } from 'node:crypto';
import { magic } from '@magic-square/core';
import { Random } from '@magic-square/core/random';
import { SEARCH_LIMIT_MS } from '@magic-square/core/solve';
import { chunkRows, range } from '@magic-square/core/square';
import { formatText, TEXT_FORMATS } from '@magic-square/core/text';
import { CLI } from '../paths.js';
import { median, ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';
import { type Cost, costOf } from './run.js';

const [ANSWERED, REFUSED] = [[0, 1], [2]];

const table = (n: number, valueAt: (cell: number) => unknown) =>
  chunkRows(n, valueAt)
    .map((row) => row.join(' '))
    .join('\n');
const cli = (command: string, input: string, statuses = ANSWERED) =>
  costOf([CLI, ...command.split(' ')], input, statuses);

/** The square of an order with only these cells blank. */
function withBlanks(n: number, isBlank: (cell: number) => boolean): string {
  const { cells } = magic(n);
  return table(n, (cell) => (isBlank(cell) ? '_' : cells[cell]));
}

/** A command and its input for an order. Ten times the cells is about 3.16 times the order. */
const GROWING: Record<string, { order: number; run(n: number): Cost }> = {
  print: { order: 1001, run: (n) => cli(`${n}`, '') },
  ...Object.fromEntries(
    TEXT_FORMATS.map((format) => [
      `check ${format}`,
      { order: 301, run: (n: number) => cli('check', formatText(magic(n), format)) },
    ]),
  ),
  'check html': {
    order: 301,
    run: (n) => cli('check', `<table>${table(n, (cell) => `${cell % n ? '' : '<tr>'}<td>${cell}`)}</table>`),
  },
  'check decimals': {
    order: 201,
    run: (n) =>
      cli(
        'check',
        table(n, (cell) => `${cell}.25`),
      ),
  },
  'check multiples of 2⁶⁴': {
    order: 101,
    run: (n) =>
      cli(
        'check',
        table(n, (cell) => `${cell + 1}e64`),
      ),
  },
  'check many squares': { order: 15, run: (n) => cli('check', '8 1 6\n3 5 7\n4 9 2\n\n'.repeat(n * n)) },
  'solve by deduction': {
    order: 301,
    run: (n) =>
      cli(
        'solve',
        withBlanks(n, (cell) => cell % n === 0),
      ),
  },
  'solve for any numbers': {
    order: 301,
    run: (n) =>
      cli(
        'solve --numbers any',
        withBlanks(n, (cell) => cell > 0),
      ),
  },
};

function typical(run: () => Cost): Cost {
  const costs = range(sized(3, 1)).map(run);
  return {
    milliseconds: median(costs.map((each) => each.milliseconds)),
    megabytes: median(costs.map((each) => each.megabytes)),
  };
}

/** Less what a hundredth of the cells costs. Somewhat over ten times is allowed, since the numbers grow longer too. */
export function scaling(): void {
  for (const [name, { order: fullOrder, run }] of Object.entries(GROWING)) {
    const order = sized(fullOrder, 5);
    const at = (n: number) => typical(() => run(n));
    const [idle, small, large] = [
      at(Math.max(3, Math.round(order / 10) | 1)),
      at(order),
      at(Math.round(order * Math.sqrt(10)) | 1),
    ];
    // What is less than a twentieth of a process's start is noise.
    const growth = (key: keyof Cost) =>
      (large[key] - idle[key]) / Math.max(small[key] - idle[key], idle[key] / 20);
    const [time, memory] = [growth('milliseconds'), growth('megabytes')];
    report(
      `${name}, ten times the cells: ${time.toFixed(1)}× the time and ${memory.toFixed(1)}× the memory (each at most 15×), to ${ms(large.milliseconds)} and ${large.megabytes.toFixed(0)} MB`,
      Math.max(time, memory) <= 15,
    );
  }
}

const random = new Random(1);
const hundredDigits = () =>
  `1${range(99)
    .map(() => random.below(10))
    .join('')}`;

function primes(count: number): number[] {
  const isComposite = new Uint8Array(20 * count);
  const found = [];
  for (let value = 2; found.length < count; value++) {
    if (isComposite[value]) continue;
    found.push(value);
    for (let multiple = value * value; multiple < isComposite.length; multiple += value)
      isComposite[multiple] = 1;
  }
  return found;
}

const largePrimes = (count: number) => range(count).map(() => generatePrimeSync(330, { bigint: true }));

const listed = (values: readonly unknown[]) => table(Math.sqrt(values.length), (cell) => values[cell]);

/** Letters are refused above order 30. */
const LARGEST = sized(1000, 40);

/** A search stops at its limit, and reading and printing come on top. */
const LONGEST_JOB_MS = 1.2 * SEARCH_LIMIT_MS;

/** A `limit` that is a number is in yardsticks. */
const AWKWARD: Record<string, { run(): Cost; limit: number | 'job'; megabytes?: number }> = {
  'solve 8×8 with 32 clues of 1/(100 digits)': {
    limit: 'job',
    run: () =>
      cli(
        'solve',
        table(8, (cell) => ((cell + (cell >> 3)) % 2 ? '_' : `1/${hundredDigits()}`)),
      ),
  },
  'solve 60×60 with 45 of them': {
    limit: 'job',
    run: () =>
      cli(
        'solve',
        table(sized(60, 10), (cell) => (cell % 80 ? '_' : `1/${hundredDigits()}`)),
      ),
  },
  'solve order 300 with one clue, any numbers': {
    limit: 4,
    run: () =>
      cli(
        'solve --numbers any',
        withBlanks(sized(300, 30), (cell) => cell > 0),
      ),
  },
  'solve order 1000, half blank': {
    limit: 'job',
    run: () =>
      cli(
        'solve',
        withBlanks(LARGEST, () => random.below(2) === 0),
      ),
  },
  'solve order 1000, half blank, any numbers': {
    limit: 'job',
    run: () =>
      cli(
        'solve --numbers any',
        withBlanks(LARGEST, () => random.below(2) === 0),
      ),
  },
  'refuse order 1000 of letters': {
    limit: 4,
    megabytes: 300,
    run: () =>
      cli(
        'solve',
        table(LARGEST, () => random.pick([...'abc'])),
        REFUSED,
      ),
  },
  'solve a product of order 30': {
    limit: 'job',
    run: () =>
      cli(
        'solve --product',
        table(sized(30, 4), (cell) => (cell % 31 || cell > 800 ? '_' : 1e9 + cell)),
      ),
  },
  'check order 200 of 1e64, 2e64 ...': {
    limit: 2,
    run: () =>
      cli(
        'check',
        table(200, (cell) => `${cell + 1}e64`),
      ),
  },
  'check a million primes': { limit: 10, run: () => cli('check', listed(primes(LARGEST ** 2))) },
  'check 1,600 primes of 100 digits': {
    limit: 6,
    run: () => cli('check', listed(largePrimes(sized(1600, 9)))),
  },
  'refuse 16 MB of 1': { limit: 2, megabytes: 300, run: () => cli('check', '1 '.repeat(8e6), REFUSED) },
  'refuse 16 MB of 1, a line each': {
    limit: 2,
    megabytes: 300,
    run: () => cli('check', '1\n'.repeat(8e6), REFUSED),
  },
  'refuse 16 MB of [1]': {
    limit: 2,
    megabytes: 300,
    run: () => cli('check', '[1]'.repeat(5.3e6), REFUSED),
  },
  'refuse an 8 MB Markdown rule': {
    limit: 2,
    megabytes: 300,
    run: () => cli('check', `|1|\n${'|-'.repeat(4e6)}|\n|1|`, REFUSED),
  },
};

export function bounds(): void {
  for (const [name, { run, limit, megabytes: most = 1000 }] of Object.entries(AWKWARD)) {
    const { milliseconds, megabytes } = run();
    if (limit === 'job')
      report(`${name}: ${ms(milliseconds)} (within a job's limit)`, milliseconds <= LONGEST_JOB_MS);
    else reportInYardsticks(name, milliseconds, limit);
    report(`  peak memory ${megabytes.toFixed(0)} MB (at most ${most})`, megabytes <= most);
  }
}
