// What is written the same way in every language.
import type { Numeral, Offset } from './nouns.js';

/** Someone's text, made short and single-line so that it can sit inside a message. */
export function quote(text: string, length = 24): string {
  const characters = [...text.slice(0, 4 * length).replace(/[\p{C}\s]+/gu, ' ')];
  return `"${characters.slice(0, length).join('')}${characters.length > length ? '…' : ''}"`;
}

/** "8 + 1 + (-6)" */
export function chain(terms: readonly Numeral[], operator: '+' | '-' = '+'): string {
  return terms
    .map((term, i) => (i > 0 && `${term}`.startsWith('-') ? `(${term})` : term))
    .join(` ${operator} `);
}

/** "8 + 1 + 6 = 15" */
export const added = (terms: readonly number[]) => `${chain(terms)} = ${terms.reduce((a, b) => a + b)}`;

const LONGEST_SHOWN = 70;

/** Two lines from near their first difference, in quotation marks so that spaces show. */
export function excerpts(expected: string, got: string): string[] {
  const differsAt = [...expected].findIndex((character, i) => character !== got[i]);
  const skip = Math.max(0, (differsAt < 0 ? expected.length : differsAt) - LONGEST_SHOWN / 2);
  return [expected, got].map((line) =>
    JSON.stringify(
      `${skip > 0 ? '…' : ''}${line.slice(skip, skip + LONGEST_SHOWN)}${line.length > skip + LONGEST_SHOWN ? '…' : ''}`,
    ),
  );
}

/** A move at a glance: "↑1 →1". */
export function arrows([rows, columns]: Offset): string {
  const leg = (cells: number, back: string, forth: string) =>
    cells === 0 ? [] : [`${cells < 0 ? back : forth}${Math.abs(cells)}`];
  return [...leg(rows, '↑', '↓'), ...leg(columns, '←', '→')].join(' ');
}
