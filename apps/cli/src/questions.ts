import { eachSquare } from '@magic-square/core/errors';
import type { Question } from '@magic-square/core/question';
import { type SolveOptions, withOptions } from '@magic-square/core/solve';
import { readQuestion } from '@magic-square/core/text';
import type { ScannedSquare } from '@magic-square/scan';
import { isPicture } from '@magic-square/scan/formats';
import { printLines } from './io.js';
import { words } from './language.js';

/** The questions in a text or a picture. */
export async function questionsIn(
  bytes: Uint8Array,
  isForProgram: boolean,
  options?: SolveOptions,
): Promise<Question[]> {
  const questions = isPicture(bytes) ? await questionsInPicture(bytes, isForProgram) : readQuestion(bytes);
  return options ? questions.map((question) => withOptions(question, options)) : questions;
}

/** What a picture says is shown first, and kept out of a program's input. */
async function questionsInPicture(bytes: Uint8Array, isForProgram: boolean): Promise<Question[]> {
  const squares = await squaresInPicture(bytes);
  const reading = [words.cli.read.heading, textOfSquares(squares), ...doubtsAbout(squares), ''];
  if (isForProgram) console.error(reading.join('\n'));
  else await printLines(reading);
  return eachSquare(squares, ({ text }) => readQuestion(text)).flat();
}

export const squaresInPicture = async (bytes: Uint8Array) =>
  (await import('@magic-square/scan')).scanPicture(bytes);

export const textOfSquares = (squares: readonly ScannedSquare[]) =>
  squares
    .map(({ text }, i) => (squares.length > 1 ? `${words.answering.square(i + 1)}\n${text}` : text))
    .join('\n\n');

/** More would be a list that nobody reads. */
const MOST_NAMED = 6;

export const doubtsAbout = (squares: readonly ScannedSquare[]) =>
  squares.flatMap(({ unsure }, i) => {
    if (unsure.length === 0) return [];
    const { read } = words.cli;
    const problem =
      unsure.length > MOST_NAMED
        ? read.unclear
        : read.unsure(unsure.map(([row, column]) => ({ row, column })));
    return squares.length > 1 ? words.mistakes['in-square']({ number: i + 1, problem }) : problem;
  });
