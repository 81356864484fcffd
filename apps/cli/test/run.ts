import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { format } from 'node:util';
import { vi } from 'vitest';
import { runProgram } from '../src/program.js';

/** The built command, for the tests that need a process of their own. */
export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs the command in this process, one run at a time. The arguments have single spaces between them. */
export async function run(args, input = '') {
  const result = { stdout: '', stderr: '' };
  const collect = (stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((output, done) => {
      result[stream] += Buffer.from(output);
      done?.();
      return true;
    });
  const spies = [
    collect('stdout'),
    collect('stderr'),
    vi
      .spyOn(console, 'error')
      .mockImplementation((...parts) => process.stderr.write(`${format(...parts)}\n`)),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
  ];
  try {
    await runProgram(args.split(' '));
    return { ...result, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
