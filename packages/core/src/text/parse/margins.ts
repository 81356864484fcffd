import type Fraction from 'fraction.js';
import { isBlank, numberIn } from './number.js';
import type { Reading } from './readings.js';

/** A square with totals beside it, below it or both, split into the two. They must be all the same, or true but for one slip. */
export function withoutTotals(
  table: Reading,
): { rows: Reading; totals: string[]; wrongTotal?: string } | undefined {
  for (const n of [table.length, table.length - 1].filter((order) => order >= 3)) {
    const { length: width } = table[0];
    const body = table.slice(0, n);
    if ((width !== n && width !== n + 1) || body.some((row) => row.length !== width)) continue;
    const beside = body.flatMap((row) => row.slice(n));
    const below = (table[n] ?? []).filter((cell) => !isBlank(cell));
    // Either diagonal's total may stand at an end of the last row.
    if (table[n] && (below.length < n || below.length > n + 2)) continue;
    const totals = [...beside, ...below];
    const first = amountIn(totals[0]);
    if (!first || first.equals(0)) continue;

    const rows = body.map((row) => row.slice(0, n));
    const underColumns = below.slice(below.length === n + 2 ? 1 : 0).slice(0, n);
    const claims = [
      ...beside.map((total, i) => ({ total, cells: () => rows[i] })),
      ...underColumns.map((total, i) => ({ total, cells: () => rows.map((row) => row[i]) })),
    ];
    const isTrue = ({ total, cells }: (typeof claims)[number]) =>
      sumOf(cells())?.equals(amountIn(total) ?? 0);
    const areAlike = totals.every((total) => total === totals[0]);
    if (areAlike) {
      if (claims.some((claim) => isTrue(claim) !== false)) return { rows, totals };
      continue;
    }
    const slip = claims.find((claim) => !isTrue(claim));
    if (!slip) return { rows, totals };
    const isOnlySlip = isTrue(slip) === false && claims.every((claim) => claim === slip || isTrue(claim));
    if (isOnlySlip) return { rows, totals, wrongTotal: slip.total };
  }
  return undefined;
}

function amountIn(token = ''): Fraction | undefined {
  return isBlank(token) ? undefined : numberIn(token.replace(/^\p{Sc}/u, ''));
}

/** Nothing if a cell is not a number. */
function sumOf(cells: readonly string[]): Fraction | undefined {
  return cells.map(amountIn).reduce((sum, value) => value && sum?.add(value));
}
