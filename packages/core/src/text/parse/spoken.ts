// An answer as a pupil would say it: "minus 3", "menos tres" or 负三.

import { LEXICONS } from '@magic-square/words/lexicons';
import { plainCharacters, withoutAccents } from './characters.js';

const LANGUAGES = Object.values(LEXICONS);

/** Nothing unless the whole text is one numeral. */
function valueOfNumeral(text: string): string | undefined {
  return LANGUAGES.find(({ numeral: [pattern] }) => new RegExp(`^(?:${pattern})$`).test(text))?.numeral[1](
    text,
  );
}

/** With its minus signs, and any number that stands alone or follows one, in figures. Other text is left as it is. */
export function inFigures(typed: string): string {
  const plain = withoutAccents(plainCharacters(typed)).toLowerCase();
  const figures = LANGUAGES.reduce((text, { meanings, numeral: [pattern, value] }) => {
    const minus = meanings.minus.split(/\s+/).join('|');
    return text.replace(
      new RegExp(`(?<![a-z])(?:${minus}) *(?:(?=\\d)|(${pattern}))`, 'g'),
      (_, numeral: string | undefined) => ` -${numeral ? value(numeral) : ''}`,
    );
  }, plain);
  return figures === plain
    ? (valueOfNumeral(plain.replace(/[.。]$/, '').trim()) ?? typed)
    : figures.trimStart();
}
