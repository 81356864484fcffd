// Each release has a folder of recordings beside each `release.test.ts`. A recording never changes.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const RELEASES = ['98f2d15', '1c1d7c6'];

export const recording = (testUrl, release, file) =>
  readFileSync(new URL(`release/${release}/${file}`, testUrl), 'utf8');

/** Stands in for a long output. */
export const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** A result as plain JSON. */
export function plain(result) {
  return JSON.parse(
    // The copy has no `toJSON`, so that the recording still tells a bigint from a string.
    JSON.stringify(structuredClone(result), (_, value) => {
      if (typeof value === 'bigint') return `${value}n`;
      return ArrayBuffer.isView(value) ? `${value.constructor.name}:${value}` : value;
    }),
  );
}

/** What a recording holds in place of a value that may change. */
const PLACEHOLDERS = new Map([
  ['a sentence', expect.stringMatching(/\p{L}/u)],
  ['a Chinese sentence', expect.stringMatching(/\p{sc=Han}/u)],
  ['a list of some', expect.arrayContaining([expect.anything()])],
  ["the solver's choice", expect.anything()],
]);

/** A later release may know more of these, or own up to more. */
const GROWING_LISTS = ['methods', 'properties', 'matches', 'unused'];

/** Matches any result that keeps the recorded one: it may have more fields, and its sentences may be reworded. */
export function keeping(recorded, key = '') {
  if (recorded === null || typeof recorded !== 'object') return PLACEHOLDERS.get(recorded) ?? recorded;
  if (!Array.isArray(recorded)) {
    const fields = Object.entries(recorded).map(([name, value]) => [name, keeping(value, name)]);
    return expect.objectContaining(Object.fromEntries(fields));
  }
  const items = recorded.map((each) => keeping(each));
  return GROWING_LISTS.includes(key) ? expect.arrayContaining(items) : items;
}

/** Working may gain steps in front, such as the one that explains the sum. */
export function withReleasedSteps(result, recorded) {
  return Array.isArray(recorded?.steps)
    ? { ...result, steps: result.steps.slice(result.steps.length - recorded.steps.length) }
    : result;
}
