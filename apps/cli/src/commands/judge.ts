import { createInterface } from 'node:readline';
import { methodFor, methodNamed, normalSquare, recycle } from '@magic-square/core/construct';
import { Mistake } from '@magic-square/core/errors';
import type { JudgeStyle } from '@magic-square/core/text';
import { formatJudge, parseInteger } from '@magic-square/core/text';
import { backgroundPrinter } from '../io.js';
import { worded } from '../language.js';

export interface JudgeOptions {
  readonly style: JudgeStyle;
  readonly method: string;
}

export async function judge(options: JudgeOptions): Promise<void> {
  const printInBackground = backgroundPrinter();
  // The latest may still be on its way out, and the one before it is free again.
  let [spare, latest]: (Uint8Array | undefined)[] = [];
  for await (const n of ordersIn(options)) {
    const square = normalSquare({ n, method: options.method });
    const answer = formatJudge(square, options.style, spare);
    recycle(square);
    await printInBackground(latest ? ['\n', answer] : [answer]);
    [spare, latest] = [latest, answer];
  }
}

/** The orders on standard input, each as soon as it arrives. */
export async function* ordersIn({ style, method }: JudgeOptions): AsyncGenerator<number> {
  methodNamed(method);
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      lineNumber++;
      for (const word of line.match(/\S+/g) ?? []) {
        const n = Number(parseInteger(word, 'order'));
        if (n === 0 && style === 'batch') return;
        methodFor(n, method);
        yield n;
      }
    }
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new Mistake({ code: 'on-line', line: lineNumber, problem: worded(error) });
  } finally {
    // Input that stays open after the closing 0 must not keep the process alive.
    process.stdin.destroy();
  }
}
