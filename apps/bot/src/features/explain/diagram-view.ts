import { chunkRows } from '@magic-square/core/square';
import { type Diagram, type Sketch, sketchesIn } from '@magic-square/core/teach';
import { drawDiagram } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { codeBlock, lines, type Message } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { alignedRows } from '../text-grid.js';

/** A message with a diagram, which is written out where there can be no picture. */
export function withDiagram(message: Message, diagram: Diagram, words: Words): View {
  return {
    offered: [() => pictureFile(words.bot.files.lesson, drawDiagram(diagram), spoken(diagram, words))],
    show: ({ files }) => ({
      ...message,
      content: lines(message.content, files.length === 0 && codeBlock(written(diagram))),
      files,
    }),
  };
}

function rowsOf({ cells }: Sketch, write = (text: string, _cell: number) => text): string[][] {
  return chunkRows(Math.sqrt(cells.length), (cell) => write(`${cells[cell]}`, cell));
}

function spoken(diagram: Diagram, words: Words): string {
  return lines(
    ...sketchesIn(diagram).flatMap((sketch) => {
      const rows = rowsOf(sketch);
      return [altText(words.bot.quiz.picture(rows.length), rows, words), ...(sketch.working ?? [])];
    }),
  );
}

/** Brackets stand for the two colours. */
function written(diagram: Diagram): string {
  const squares = sketchesIn(diagram).map((sketch) => {
    const { marked = [], contrasted = [], working = [] } = sketch;
    const rows = rowsOf(sketch, (text, cell) =>
      marked.includes(cell) ? `[${text}]` : contrasted.includes(cell) ? `(${text})` : `${text} `,
    );
    return lines(alignedRows(rows), ...working);
  });
  return squares.join('pair' in diagram ? `\n${diagram.hasArrow ? '↓ ' : ''}${diagram.between}\n` : '');
}
