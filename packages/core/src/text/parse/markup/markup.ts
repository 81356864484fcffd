import { LEXICONS } from '@magic-square/words/lexicons';
import { MAX_GRID_ORDER } from '../../../grid.js';
import { plainCharacters } from '../characters.js';
import { withChoicesApart } from '../choices.js';
import { block } from './block.js';
import { fromBrackets } from './brackets.js';
import { fromCellLists } from './cell-list.js';
import { fromHtml } from './html.js';
import { fromLatex } from './latex.js';
import { withMinusSigns } from './signs.js';

/** Plain text with a row on each line, whatever markup the squares came in. The words round them stay. */
export function withoutMarkup(text: string, largestOrder = MAX_GRID_ORDER): string {
  const plain = /<(?:t[dh]|pre|p|li|br)[\s/>]/i.test(text) ? fromHtml(text) : plainCharacters(text);
  const unwrapped = plain
    // Excel's note of which separator a file uses.
    .replace(/^"?sep=."? *\n/i, '')
    .replace(/```(?:[a-z][\w+-]+ *(?=\n))?/gi, block([]))
    .replace(/^ *> /gm, '')
    .replace(/`|\*\*/g, '')
    .replace(/(?<=\w)\[(\d{0,4})\]\[\1\](?! ?[:=] ?-?\d)/g, (_, n) => (n ? ` ${n}x${n}` : ''))
    .replace(
      /(?<!:)\[ {0,9}\]|(?<![a-z_])\( {0,9}\)|¿\?|(?<!\p{L})〇(?!\p{L})|[◯⬜⬛❓❔◻◼🔲🔳]/gu,
      (blank) => (blank[0] === '(' ? ' _ ' : '_'),
    );
  return fromBrackets(
    fromCellLists(withChoicesApart(fromLatex(withFigures(withMinusSigns(unwrapped)))), largestOrder),
  );
}

const [NUMERAL, numeralValue] = LEXICONS.zh.numeral;
const NUMERAL_CELL = String.raw`(?<![^\s,;|/:])${NUMERAL}(?=[ \t,;|/]*(?:$|\n)|[ \t,;|/]+(?:[\d_?]|${NUMERAL}(?!\p{sc=Han})))`;

/** A Chinese numeral with nothing but cells and separators after it is a cell. */
const withFigures = (text: string) =>
  /[一二三四五六七八九十]/.test(text)
    ? text.replace(new RegExp(NUMERAL_CELL, 'gu'), (numeral) => numeralValue(numeral))
    : text;

/** The contents of each code block. */
export function codeBlocks(text: string): string[] {
  return text
    .split('```')
    .filter((_, i) => i % 2 === 1)
    .map((contents) => contents.replace(/^[a-z][\w+-]+ *\n/i, ''));
}
