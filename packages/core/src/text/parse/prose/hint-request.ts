import { means, type Token } from './tokens.js';

/** Whether a sentence asks for a hint. One that gives a hint, as a worksheet does, or declines one, does not. */
export function asksForHint(sentence: readonly Token[]): boolean {
  const at = sentence.findIndex((token) => means(token, 'hint'));
  if (at < 0) return false;
  const before = sentence.slice(0, at);
  const isDeclined = before.slice(-3).some((token) => means(token, 'not', 'needless', 'ignore'));
  const isLabel =
    before.every((token) => means(token, 'filler', 'title')) && means(sentence[at + 1], 'colon');
  return !isDeclined && !isLabel && !means(sentence[at + 1], 'is', 'report');
}
