import type { Words } from '@magic-square/words';
import { lines, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';

/** As a message shows it, and as a file would. */
export interface Said {
  readonly text: string;
  readonly plain: string;
}

/** An answer for each square under a summary. If they are too long for a message, they go in a file. */
export function severalView(
  summary: string,
  answers: readonly Said[],
  words: Words,
  { room = MAX_CONTENT, fileName = `${words.bot.files.answers}.txt` } = {},
): View {
  const heading = (i: number) => words.answering.square(i + 1);
  const content = lines(`**${summary}**`, ...answers.map(({ text }, i) => `### ${heading(i)}\n${text}`));
  if (content.length <= room) return { content };
  const all = answers.map(({ plain }, i) => `${heading(i)}\n${plain}\n`).join('\n');
  return {
    offered: [() => ({ name: fileName, data: Buffer.from(all) })],
    show: ({ files, notes }) => ({
      content: lines(`**${summary}**`, files.length > 0 && words.bot.allInFile, ...notes.map(subtext)),
      files,
    }),
  };
}
