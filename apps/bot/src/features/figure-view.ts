// What the quiz, practice and the daily post share in showing a question.

import type { Figure, QuizFact, QuizQuestion } from '@magic-square/core/play';
import { chunkRows } from '@magic-square/core/square';
import { drawFigure } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Button, Message } from '../discord/message.js';
import { button, clip, codeBlock } from '../discord/message.js';
import type { View } from '../discord/view.js';
import { altText, pictureFile } from './picture.js';
import { alignedRows } from './text-grid.js';

/** A picture whose alt text carries the grid. Where there can be none, `show` is given a code block. */
export function figureView(
  name: string,
  figure: Figure,
  { summary, ...caption }: { title: string; detail: string; summary?: string },
  words: Words,
  show: (block: string | undefined) => Message,
): View {
  const grid = chunkRows(Math.sqrt(figure.cells.length), (cell) => figure.cells[cell] ?? '');
  const spoken = altText(summary ?? words.bot.quiz.picture(grid.length), grid, words);
  return {
    offered: [() => pictureFile(name, drawFigure(figure, caption), spoken)],
    show: ({ files }) => ({ ...show(files.length === 0 ? codeBlock(alignedRows(grid)) : undefined), files }),
  };
}

export function answerButtons(
  { options }: QuizQuestion,
  pickId: (option: number) => string,
  typeId: string,
  words: Words,
): Button[] {
  if (options.length === 0) return [button(words.bot.quiz.typeAnswer, typeId, { primary: true })];
  return options.map((fact, option) => button(say(words.questions, fact), pickId(option), { primary: true }));
}

export function solutionOf({ answer, working }: QuizQuestion, words: Words): string[] {
  return [
    words.bot.quiz.answer(say(words.questions, answer)),
    ...working.map((fact) => say(words.questions, fact)),
  ];
}

/** A typed number may be very long. */
export const responseText = (response: QuizFact, words: Words) => clip(say(words.questions, response), 24);
