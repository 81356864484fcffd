import { Mistake } from '@magic-square/core/errors';
import { isPicture } from '@magic-square/scan/formats';
import { printLines, readFrom } from '../io.js';
import { doubtsAbout, squaresInPicture, textOfSquares } from '../questions.js';

/** Only the question goes to standard output, so that it can be corrected and piped on. */
export async function readPicture(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const bytes = await readFrom(file);
  if (!isPicture(bytes)) throw new Mistake({ code: 'not-a-picture' });
  const squares = await squaresInPicture(bytes);
  if (json) return printLines(squares.map((square) => JSON.stringify(square)));
  await printLines([textOfSquares(squares)]);
  for (const doubt of doubtsAbout(squares)) console.error(doubt);
}
