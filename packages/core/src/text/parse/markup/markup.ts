import { MAX_GRID_ORDER } from '../../../grid.js';
import { plainCharacters } from '../characters.js';
import { inEnglish } from '../gloss.js';
import { block } from './block.js';
import { fromBrackets } from './brackets.js';
import { fromCellLists } from './cell-list.js';
import { fromHtml } from './html.js';
import { fromLatex } from './latex.js';

/** Plain text with a row on each line, whatever markup the squares came in. The words round them stay. */
export function withoutMarkup(text: string, largestOrder = MAX_GRID_ORDER): string {
  const plain = /<(?:t[dh]|pre|p|li|br)[\s/>]/i.test(text) ? fromHtml(text) : plainCharacters(text);
  const unwrapped = plain
    .replace(/```(?:[a-z][\w+-]+ *(?=\n))?/gi, block([]))
    .replace(/^ *> /gm, '')
    .replace(/`|\*\*/g, '')
    .replace(/(?<=\w)\[(\d{0,4})\]\[\1\](?! ?[:=] ?-?\d)/g, (_, n) => (n ? ` ${n}x${n}` : ''))
    .replace(/(?<!:)\[ {0,9}\]|(?<!\w)\( {1,9}\)|¿\?|(?<!\p{L})〇(?!\p{L})|[○◯⬜⬛❓❔◻◼🔲🔳]/gu, '_');
  return fromBrackets(fromCellLists(fromLatex(inEnglish(unwrapped, 'cells')), largestOrder));
}

/** The contents of each code block. */
export function codeBlocks(text: string): string[] {
  return text
    .split('```')
    .filter((_, i) => i % 2 === 1)
    .map((contents) => contents.replace(/^[a-z][\w+-]+ *\n/i, ''));
}
