import type { Solution } from './solve.js';

/** How long the bot and the command line let a search run. */
export const SEARCH_LIMIT_MS = 10_000;

const OUTCOMES: Record<Solution['status'], string> = {
  unique: 'Solved, and the solution is unique.',
  multiple: 'There are multiple solutions. Here is one.',
  solved: 'Solved. Whether there are other solutions is not settled.',
  impossible: 'Impossible.',
  'gave-up':
    'I gave up: the search is too long for the time allowed, and there may still be a solution. Add a clue, or allow any numbers.',
};

/** The outcome first, then the reading that was used and any notes. */
export function outcomeOf(n: number, { status, numbers, sum, reason, notes }: Solution): string[] {
  const reading =
    numbers === 'normal' ? `normal, the numbers 1 to ${n * n} once each` : 'any numbers, repeats allowed';
  return [
    [OUTCOMES[status], reason].filter(Boolean).join(' '),
    `Reading: ${reading}.${sum ? ` Each line sums to ${sum}.` : ''}`,
    ...notes,
  ];
}
