import { describe, expect, test } from 'vitest';
import {
  digestOf,
  keeping,
  RELEASES,
  recording,
  withReleasedSteps,
} from '../../../packages/core/test/recordings.js';
import { run } from './run.js';

const jsonLines = (text) => text.match(/.+/g).map((line) => JSON.parse(line));

/** The forms in which an output may be recorded. */
const FORMS = {
  stdout: (text) => text,
  digest: digestOf,
  json: (text, recorded) => withReleasedSteps(JSON.parse(text), recorded),
  jsonLines,
  // The solver may list them in any order.
  squaresDigest: (text) =>
    digestOf(
      jsonLines(text)
        .map(({ rows }) => `${rows}`)
        .sort()
        .join('\n'),
    ),
};

describe.each(RELEASES)('as in release %s', (release) => {
  const { outputs, flags } = JSON.parse(recording(import.meta.url, release, 'outputs.json'));

  test.each(outputs)('$args prints the same, given $input', async ({ args, input, status, ...forms }) => {
    const result = await run(args, input);
    expect(result.status, result.stderr).toBe(status);
    for (const [form, recorded] of Object.entries(forms))
      expect(FORMS[form](result.stdout, recorded)).toEqual(keeping(recorded));
  });

  test.each(Object.entries(flags))('"%s" has its flags', async (args, recorded) => {
    expect((await run(args)).stdout.match(/--[a-z]+/g)).toEqual(expect.arrayContaining(recorded));
  });
});
