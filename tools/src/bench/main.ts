// `pnpm bench [name...]`: each row beside its baseline, in one run.
import { cpus } from 'node:os';
import { building, diagnosing, formatting } from './core.js';
import { drawing } from './pictures.js';
import { checking, judging, starting } from './processes.js';
import { repeating, replying, waking } from './replies.js';
import { bounds, scaling } from './scaling.js';
import { scanning } from './scanning.js';

const BENCHMARKS = {
  building,
  diagnosing,
  formatting,
  judging,
  checking,
  drawing,
  scanning,
  replying,
  waking,
  repeating,
  starting,
  scaling,
  bounds,
};
const wanted = process.argv.slice(2);

if (wanted.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Times are medians.`);
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.includes(name)) await benchmark();
}
