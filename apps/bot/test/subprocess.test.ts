import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Subprocess } from '../src/work/runners.js';
import { skippableTimeouts } from './clock.js';
import { scratchFolder } from './databases.js';

test('a subprocess is kept while tasks come, and replaced after a rest, a crash or an abort', async () => {
  const file = join(scratchFolder(), 'child.cjs');
  const tasks = '{ pid: () => process.send(process.pid), crash: () => process.exit(3), hang() {} }';
  writeFileSync(file, `process.on('message', (task) => (${tasks})[task]());`);
  const subprocess = new Subprocess(file, { niceness: 0, idleMs: 60_000 });
  onTestFinished(() => subprocess.destroy());
  const run = (task, abort = new AbortController()) => subprocess.run(task, { signal: abort.signal });
  const skip = skippableTimeouts();

  const pids = [await run('pid')];
  await skip(30_000);
  expect(await run('pid')).toBe(pids[0]);
  await skip(60_000);
  pids.push(await run('pid'));

  await expect(run('crash')).rejects.toThrow('ended with 3');
  pids.push(await run('pid'));

  const abort = new AbortController();
  const hanging = run('hang', abort);
  abort.abort();
  await expect(hanging).rejects.toThrow('SIGKILL');
  pids.push(await run('pid'));
  expect(new Set(pids).size).toBe(4);
  expect(() => process.kill(pids[0], 0)).toThrow('ESRCH');
});
