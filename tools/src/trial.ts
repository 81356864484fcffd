/** With TRIAL set, as in CI, each benchmark and load scene runs briefly to show that it works. No speed counts. */
export const IS_TRIAL = Boolean(process.env.TRIAL);

export const sized = <T>(full: T, trial: T): T => (IS_TRIAL ? trial : full);

if (IS_TRIAL) console.log('A trial: the work is smaller than each line says, so its figures mean nothing.');
