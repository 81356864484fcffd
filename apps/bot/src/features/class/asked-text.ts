import type { Asked } from '@magic-square/core/play';
import { chunkRows } from '@magic-square/core/square';
import { say, type Words } from '@magic-square/words';

function promptOf({ prompt, conditions, walk }: Asked, words: Words): string | undefined {
  if (walk) return words.bot.practice.walkChoice(walk.method, walk.n);
  if (conditions)
    return words.bot.classroom.preview.beforeSquare(words.answering.understood(conditions, true));
  return prompt && say(words.questions, prompt);
}

/** A question in words, its grid by rows, and its right answer. */
export function askedText(asked: Asked, words: Words) {
  const { cells = [], answer } = asked;
  return {
    prompt: promptOf(asked, words),
    rows: chunkRows(Math.sqrt(cells.length), (cell) => cells[cell] ?? '_'),
    answer: answer && say(words.questions, answer),
  };
}
