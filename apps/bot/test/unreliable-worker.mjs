// Stands in for the real worker: order 101 crashes it, and orders 13 and 102 never end.

// Otherwise ending a thread as it starts could abort the process, in one run of many.
if (process.features.require_module) throw new Error('This thread can require ES modules');

// Loaded only when it is needed, so that a thread which is only to hang starts at once.
const real = () => import('../dist/worker.js');

export default async function unreliable(job) {
  const { n } = job.input;
  if (n === 101) process.exit(1);
  if (n === 13 || n === 102) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return (await real()).default(job);
}

export const paint = async (scene) => (await real()).paint(scene);
