import { describe, expect, test } from 'vitest';
import * as library from '../src/index.js';
import { keeping, plain, RELEASES, recording, withReleasedSteps } from './recordings.js';

describe.each(RELEASES)('as in release %s', async (release) => {
  const { CALLS } = await import(`./release/${release}/calls.ts`);
  const { exports, results } = JSON.parse(recording(import.meta.url, release, 'results.json'));

  test('the library has its exports', () => {
    expect(Object.keys(library)).toEqual(expect.arrayContaining(exports));
  });

  test.each(Object.entries(results))('%s returns the same', (name, recorded) => {
    expect(withReleasedSteps(plain(CALLS[name](library)), recorded)).toEqual(keeping(recorded, name));
  });
});
