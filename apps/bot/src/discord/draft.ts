import type { Words } from '@magic-square/words';
import { explanationOf, isExpected } from '../errors.js';
import type { AnyContext, ComponentContext } from './context.js';
import type { Row } from './message.js';
import { button, codeBlock, lines, literal, MAX_CONTENT, textsInBlocks } from './message.js';
import type { View } from './view.js';

/** Discord forgets what was typed, so a refusal hands it back, with a button that reopens any form. */
export async function keepingDraft(
  { answer, words }: AnyContext,
  draft: string | undefined,
  editId: string | undefined,
  submit: () => Promise<void>,
) {
  try {
    await submit();
  } catch (error) {
    if (!isExpected(error) || draft === undefined) throw error;
    const rows = editId ? [[button(words.bot.editDraft, editId, { primary: true })]] : [];
    await answer.send('private', draftView(error, draft, rows, words));
  }
}

/** A refusal with the text that it is about, and what takes that text further. */
function draftView(error: unknown, draft: string, rows: readonly Row[], words: Words): View {
  const reason = literal(explanationOf(error, words));
  // `codeBlock` trims the end, where a spreadsheet's last cells may be empty.
  const content = lines(reason, codeBlock(/\t\s*$/.test(draft.slice(-200)) ? `${draft}\u200b` : draft));
  if (content.length <= MAX_CONTENT) return { content, rows };
  return {
    offered: [() => ({ name: `${words.bot.files.draft}.txt`, data: Buffer.from(draft) })],
    show: ({ files }) => ({ content: reason, files }),
  };
}

/** The draft in the message whose button was pressed. */
export const draftOf = ({ interaction }: ComponentContext) =>
  textsInBlocks(interaction.message?.content ?? '').at(-1);
