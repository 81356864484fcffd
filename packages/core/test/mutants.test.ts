import { describe, expect, test } from 'vitest';
import { check } from '../src/index.js';
import { mutatedOutputs, rowsOf } from './mutants/mutate.js';
import { TUNED_ON } from './mutants/tuned-on.js';
import { UNSEEN } from './mutants/unseen.js';
import { isNormalMagic } from './oracle.js';
import { swept } from './sweeps.js';

const ORDERS = [5, 7];

/** The other walks share starts and steps with the Siamese one, which wins where a square could be either's. */
const LEAST_RATES = { siamese: 0.9, turned: 0.84, loubere: 0.82, horse: 0.81 };

describe.each(
  swept({
    sample: [['unseen', UNSEEN]],
    whole: [
      ['unseen', UNSEEN],
      ['tuned on', TUNED_ON],
    ],
  }),
)('one-token slips in the %s programs', (_, programs) => {
  test.for(Object.keys(LEAST_RATES))('%s: the first wrong number is found', async (walk, { annotate }) => {
    const unmutated = programs[walk].flatMap((program) => ORDERS.map((n) => rowsOf(program, n)));
    expect(unmutated.filter((rows) => !isNormalMagic(rows))).toEqual([]);

    const wrong = programs[walk]
      .flatMap((program) => mutatedOutputs(program, ORDERS))
      .filter(({ rows }) => !isNormalMagic(rows));
    const found = wrong.filter(({ rows, firstWrong }) => {
      const { diagnosis } = check({ n: rows.length, cells: rows.flat() });
      // A program that counts from 0 is said to be wrong at its 0.
      return diagnosis?.firstWrong === (diagnosis?.cause === 'zero-based' ? firstWrong - 1 : firstWrong);
    });
    await annotate(`${found.length} of ${wrong.length}`);
    expect(found.length / wrong.length).toBeGreaterThanOrEqual(LEAST_RATES[walk]);
  });
});
