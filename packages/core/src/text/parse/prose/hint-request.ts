import { means, type Token } from './tokens.js';

/** Whether a sentence asks for a hint. One that gives a hint, as a worksheet does, or declines one, does not. */
export function asksForHint(sentence: readonly Token[]): boolean {
  const at = sentence.findIndex((token) => means(token, 'hint'));
  if (at < 0) return false;
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + 1)];
  const isDeclined = before.slice(-3).some((token) => means(token, 'not', 'needless', 'ignore'));
  const isAsked = before.some((token) => means(token, 'task', 'must', 'can', 'only', 'makes', 'find'));
  const isGiven = after.some((token) => means(token, 'colon', 'number', 'centre', 'place', 'sum', 'use'));
  return !isDeclined && (isAsked ? !means(after[0], 'is', 'report') : !isGiven);
}
