// One message of each kind that the bot sends, drawn by the code that draws the real ones.
import { lessonFor } from '@magic-square/core/construct';
import { makeWorksheet } from '@magic-square/core/play';
import { formatText } from '@magic-square/core/text';
import { animate, drawStep, toPng, worksheetPdf } from '@magic-square/render';
import { english } from '@magic-square/words';
import { button, codeBlock, lines, type Message, type Upload } from '../discord/message.js';

interface Sample {
  readonly name: string;
  /** The first version is posted, and the second is edited in. */
  make(version: 0 | 1): Message;
}

const content = 'A test of the bot, which deletes itself.';

const lesson = (version: number) => lessonFor({ n: 3 + 2 * version });

function picture(version: number): Upload {
  const data = toPng(drawStep(lesson(version), 0, english));
  return { name: 'sample.png', data, description: 'The first step of a magic square' };
}

function worksheet(seed: number): Uint8Array {
  const sheet = makeWorksheet({ n: 3, difficulty: 'easy', numbers: 'whole', count: 1, seed });
  return worksheetPdf(sheet, 'a4', ['puzzles'], english);
}

const buttons = (row: number) =>
  ['1', '2', '3'].map((label) => button(label, `sample:${row}:${label}`, { disabled: true }));

export const SAMPLES: readonly Sample[] = [
  {
    name: 'Code block',
    make: (version) => ({
      content: lines(content, codeBlock(formatText(lesson(version).square))),
      rows: [buttons(0)],
    }),
  },
  { name: 'Picture', make: (version) => ({ content, files: [picture(version)] }) },
  {
    name: 'GIF',
    make: (version) => ({
      content,
      files: [{ name: 'sample.gif', data: animate(lesson(version), english) }],
    }),
  },
  {
    name: 'PDF',
    make: (version) => ({ content, files: [{ name: 'sample.pdf', data: worksheet(version) }] }),
  },
  {
    name: 'Layout',
    make: (version) => ({
      content,
      files: [picture(version)],
      rows: [buttons(0), 'Text between two rows', buttons(1)],
      isLayout: true,
    }),
  },
];
