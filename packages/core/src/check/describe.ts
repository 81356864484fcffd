import { capitalise, listOf } from '../words.js';
import type { Report } from './check.js';
import { PROPERTIES } from './properties.js';
import type { Match } from './recognise.js';

const MOST_LISTED = 8;

export function verdictOf({ magic, semiMagic, sum }: Report): string {
  if (magic) return `Magic: every row, column and diagonal sums to ${sum}.`;
  return semiMagic
    ? `Semi-magic, not fully magic: the rows and columns sum to ${sum}, but not both diagonals.`
    : 'Not magic.';
}

/** Everything after the verdict, a sentence each. */
export function findingsOf(report: Report): string[] {
  const { n, failingLines, repeated, missing, repair } = report;
  const misses = failingLines.map(({ name, sum }) => `${name} has ${sum}`);
  const numbers = report.normal
    ? `Normal: this ${n}×${n} square holds 1 to ${n * n}, once each.`
    : `Not normal: the numbers of this ${n}×${n} square are ${report.distinct ? 'distinct, but not' : 'neither distinct nor'} 1 to ${n * n}.`;
  return [
    misses.length > 0 && `Lines that miss ${report.expectedSum}: ${shortList(misses)}.`,
    repair && `One step makes it magic. ${repair.text}`,
    numbers,
    repeated.length > 0 && `Repeated: ${shortList(repeated)}.`,
    missing.length > 0 && `Missing from 1 to ${n * n}: ${shortList(missing)}.`,
    ...report.properties.map(
      (name) => `${capitalise(name.replace('-bent-', "'s bent "))}: ${PROPERTIES[name]}.`,
    ),
    report.matches.length > 0 && `Recognised: ${report.matches.map(matchText).join('; ')}.`,
  ].filter((line) => typeof line === 'string');
}

function matchText({ kind, name, orientation }: Match): string {
  return `${kind === 'method' ? `the ${name} method` : name}${orientation === 'same' ? '' : `, ${orientation}`}`;
}

function shortList(items: readonly (string | number)[]): string {
  if (items.length <= MOST_LISTED) return listOf(items);
  return listOf([...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`]);
}
