import type { Table } from '@magic-square/core/grid';
import { textRows } from '@magic-square/core/grid';
import type { Scene } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Drawing } from '../discord/message.js';
import { MAX_ALT_TEXT } from '../discord/message.js';

type Rows = readonly (readonly string[])[];

/** Beyond this the numbers never fit in alt text. */
const LARGEST_SPOKEN_ORDER = 20;

export function pictureFile(name: string, scene: Scene, description: string): Drawing {
  return { name: `${name}.png`, scene, description };
}

/** The summary, followed by the numbers when all of them fit. */
export function altText(summary: string, square: Table | Rows, words: Words): string {
  if ('n' in square && square.n > LARGEST_SPOKEN_ORDER) return summary;
  const { withRows, blank } = words.bot.altText;
  const rows = 'n' in square ? textRows(square) : square;
  const whole = withRows(
    summary,
    rows.map((row) => row.map((cell) => (cell === '_' ? blank : cell)).join(' ')),
  );
  return whole.length <= MAX_ALT_TEXT ? whole : summary;
}

/** The grid that some alt text ends in. It is known by its shape, so the sentence before it may be in any language. */
export function gridInAltText(description: string): string | undefined {
  const [, ending = ''] = /[:：] ?([^:：]+)$/.exec(description) ?? [];
  // Chinese has no spaces, so any phrase in it has the shape of a single cell.
  if (!/ |^-?\d+$/.test(ending)) return undefined;
  const rows = ending.split(/; |；/).map((row) => row.split(' '));
  if (!rows.every((row) => row.length === rows.length)) return undefined;
  return rows.map((row) => row.map((cell) => (/\d/.test(cell) ? cell : '_')).join(' ')).join('\n');
}
