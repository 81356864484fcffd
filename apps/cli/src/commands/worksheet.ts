import type { Worksheet, WorksheetRequest } from '@magic-square/core/play';
import { makeWorksheet, ownWorksheet, worksheetWarnings } from '@magic-square/core/play';
import { freshSeed } from '@magic-square/core/random';
import { SEARCH_LIMIT_MS } from '@magic-square/core/solve';
import { readQuestion } from '@magic-square/core/text';
import { worksheetPdf } from '@magic-square/render';
import type { Paper } from '@magic-square/render/choices';
import { readFrom, writeTo } from '../io.js';
import { words } from '../language.js';
import { progress } from '../progress.js';
import { questionsIn } from '../questions.js';

interface Puzzles extends Omit<WorksheetRequest, 'n' | 'seed'> {
  readonly order: number;
  readonly seed?: number;
  readonly square?: string;
  readonly file?: string;
}

interface Options extends Puzzles {
  readonly out: string;
  readonly key?: string;
  readonly paper: Paper;
}

export async function writeWorksheet({ out, key, paper, ...puzzles }: Options): Promise<void> {
  const sheet = await sheetOf(puzzles);
  const pdf = (...parts: ('puzzles' | 'key')[]) => [worksheetPdf(sheet, paper, parts, words)];
  if (key === undefined) return writeTo(out, pdf('puzzles', 'key'));
  // Either may be refused, so both are made before one is written.
  const [questions, answers] = [pdf('puzzles'), pdf('key')];
  await writeTo(out, questions);
  await writeTo(key, answers);
}

async function sheetOf({ square, file, order, seed = freshSeed(), ...rest }: Puzzles): Promise<Worksheet> {
  if (square === undefined && file === undefined) return makeWorksheet({ ...rest, n: order, seed });
  const questions =
    square === undefined ? await questionsIn(await readFrom(file), false) : readQuestion(square);
  const { tick, clear } = progress();
  const sheet = ownWorksheet(questions, rest, () => tick() > SEARCH_LIMIT_MS);
  clear();
  for (const warning of worksheetWarnings(sheet, words)) console.error(warning);
  return sheet;
}
