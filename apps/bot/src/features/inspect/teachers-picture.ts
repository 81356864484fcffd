import type { Words } from '@magic-square/words';
import type { Attachment } from 'discord.js';
import type { CommandContext } from '../../discord/context.js';
import { codeBlock, lines, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { MARK, withoutMarks } from './scan-view.js';
import { questionsInPicture } from './scanning.js';

/** The text of each puzzle in a picture. Its teacher is shown them first, so that a refusal can be understood too. */
export async function puzzlesInPicture(
  context: CommandContext,
  picture: Attachment,
  typed: readonly string[],
): Promise<string[]> {
  const marked = await questionsInPicture(context, picture, typed);
  await context.answer.send('private', readingView(marked, context.words));
  return marked.map(withoutMarks);
}

function readingView(marked: readonly string[], words: Words): View {
  const { scan } = words.bot;
  const hasDoubts = marked.some((text) => withoutMarks(text) !== text);
  const opening = lines(scan.checkBeforePupils, hasDoubts && scan.checkMarked(MARK));
  const reading = marked
    .map((text, i) => lines(marked.length > 1 && words.answering.square(i + 1), text))
    .join('\n\n');
  const content = lines(opening, codeBlock(reading));
  if (content.length <= MAX_CONTENT) return { content };
  return {
    offered: [() => ({ name: `${words.bot.files.reading}.txt`, data: Buffer.from(`${reading}\n`) })],
    show: ({ files, notes }) => ({ content: lines(opening, ...notes.map(subtext)), files }),
  };
}
