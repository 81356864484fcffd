import type { Asked } from '@magic-square/core/play';
import { chunkRows } from '@magic-square/core/square';
import { say, type Words } from '@magic-square/words';

/** A question in words, its grid by rows, and its right answer. */
export function askedText({ prompt, cells = [], answer, walk }: Asked, words: Words) {
  return {
    prompt: walk
      ? words.bot.practice.walkChoice(walk.method, walk.n)
      : prompt && say(words.questions, prompt),
    rows: chunkRows(Math.sqrt(cells.length), (cell) => cells[cell] ?? '_'),
    answer: answer && say(words.questions, answer),
  };
}
