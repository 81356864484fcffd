// What a cell may hold.

export const isNumber = (text: string) => /^[+-]?\$?(?:\d[\d,]*(?:\.\d+)?|(?:\d+ )?\d+\/\d+)%?$/.test(text);

const TERM = String.raw`(?:\d+(?:\.\d+)?[a-z]?|[a-zA-Z△□])(?:/\d+)?`;
const SUM = `-?${TERM}(?:[+-]${TERM})*`;
const EXPRESSION = new RegExp(String.raw`^(?:${SUM}|\d*\(${SUM}\)(?:/\d+)?)$`);

/** A number, a letter or a sum of such. */
export const isValue = (text: string) => isNumber(text) || EXPRESSION.test(text);

/** Without the brackets and commas of a list. Empty for a sign that stands for a blank. */
export function tidied(text: string): string {
  const bare = /^\d*\(.+\)\/\d+$|^\d+\(.+\)$/.test(text)
    ? text
    : text.replace(/^(?:[(,]|\.(?!\d))+|[.,)]+$/g, '');
  if (/^[?*=-]*$/.test(bare)) return '';
  // A comma that cannot mark thousands is a decimal point.
  return bare.replace(/,(?!\d{3}(?!\d))/, '.').replace(/^(-?)\./, (_, sign) => `${sign}0.`);
}
