import { examine, judgeOutput, remarksOn } from '@magic-square/core/check';
import { normalSquare } from '@magic-square/core/construct';
import { questionAbout } from '@magic-square/core/question';
import { decodeText } from '@magic-square/core/text';
import { say } from '@magic-square/words';
import { printLines, readLargeFile } from '../io.js';
import { words } from '../language.js';
import { type JudgeOptions, ordersIn } from './judge.js';

/** Twenty squares of order 999 are 140 MB. */
const MOST_MEGABYTES = 300;

export async function compare(options: JudgeOptions & { compare: string }): Promise<void> {
  const output = decodeText(await readLargeFile(options.compare, MOST_MEGABYTES)).replaceAll('\r\n', '\n');
  const orders: number[] = [];
  for await (const n of ordersIn(options)) orders.push(n);
  function* expected() {
    for (const n of orders) yield normalSquare({ n, method: options.method });
  }
  const { verdict, line, difference, grid } = judgeOutput(output, options.style, expected());
  process.exitCode = verdict === 'accepted' ? 0 : 1;
  const question = grid && { ...questionAbout(grid), isProgramOutput: true };
  await printLines([
    words.judging.verdicts[verdict],
    ...(line && difference ? [words.judging.at(line, say(words.differences, difference))] : []),
    ...(question ? remarksOn(examine(question), question, words) : []),
  ]);
}
