import { createReadStream, createWriteStream, fstatSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { Mistake } from '@magic-square/core/errors';
import { gatherInput } from '@magic-square/core/text';
import { words } from './language.js';

type Output = string | Uint8Array;

/** Resolves once the reader has taken it, so that a slow pipe never makes output pile up in memory. */
export function print(output: Output): Promise<void> {
  return new Promise((resolve) => process.stdout.write(output, () => resolve()));
}

/** Prints while the caller makes the next output, and resolves once the output before it is taken. */
export function backgroundPrinter(): (parts: readonly Output[]) => Promise<void> {
  // After a plain `fstatSync` of a pipe, Node 20 stops following links in its next import.
  const isFile = fstatSync(1, { bigint: true }).isFile();
  // Node's own stream would write a file on this thread.
  const stream = isFile ? createWriteStream('', { fd: 1, autoClose: false }) : process.stdout;
  if (stream !== process.stdout) stream.on('error', (error) => process.stdout.emit('error', error));
  let previous: Promise<unknown> = Promise.resolve();
  return async (parts) => {
    await previous;
    stream.cork();
    previous = Promise.all(parts.map((part) => new Promise((resolve) => stream.write(part, resolve))));
    stream.uncork();
  };
}

export const printLines = (lines: readonly string[]) => print(`${lines.join('\n')}\n`);

/** One answer as it is. Several are numbered, under their summary. */
export function printAnswers(answers: readonly (readonly string[])[], summary?: string): Promise<void> {
  if (answers.length === 1) return printLines(answers.flat());
  const numbered = answers.flatMap((lines, i) => ['', words.answering.square(i + 1), ...lines]);
  return printLines(summary ? [summary, ...numbered] : numbered.slice(1));
}

/** Writes to the file, or to standard output when there is none. */
export async function writeTo(file: string | undefined, parts: Iterable<Output>): Promise<void> {
  if (file !== undefined) return writeFile(file, parts).catch((error) => rethrow(error, 'write', file));
  for (const part of parts) await print(part);
}

/** Reads the file, or standard input when there is none. */
export async function readFrom(file = '-'): Promise<Uint8Array> {
  if (file === '-' && process.stdin.isTTY) console.error(words.cli.paste);
  return gatherInput(file === '-' ? process.stdin : createReadStream(file)).catch((error) =>
    rethrow(error, 'read', file),
  );
}

export async function readLargeFile(file: string, megabytes: number): Promise<Uint8Array> {
  const refuse = (error: unknown) => rethrow(error, 'read', file);
  if ((await stat(file).catch(refuse)).size > megabytes * 1e6)
    throw new Mistake({ code: 'output-too-large', megabytes });
  return readFile(file).catch(refuse);
}

function rethrow(error: unknown, action: 'read' | 'write', file: string): never {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
  throw new Mistake({ code: 'file-trouble', action, file, cause: `${error.code}`, detail: error.message });
}
