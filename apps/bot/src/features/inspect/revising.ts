// A reply carries its question in small print. That shows how it was read, and lets its buttons take it up again.

import type { Question } from '@magic-square/core/question';
import { offersIn, restated } from '@magic-square/core/understood';
import type { Words } from '@magic-square/words';
import type { NewMessageAudience } from '../../discord/answer.js';
import type { ComponentContext } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import { audienceField, flagField, textField } from '../../discord/fields.js';
import { button, lines, MAX_CONTENT, type Message, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';

const settings = { audience: audienceField, hint: flagField(), count: flagField() };
const withOffer = { ...settings, sum: textField(), product: textField(), numbers: textField() };

export const revisionIds = {
  solve: { edit: new CustomId('solve:1:revise', settings), use: new CustomId('solve:1:use', withOffer) },
  check: { edit: new CustomId('check:1:revise', settings), use: new CustomId('check:1:use', withOffer) },
};

/** How a question was asked, which a revision keeps. */
export interface Asking {
  readonly command: keyof typeof revisionIds;
  readonly audience: NewMessageAudience;
  readonly hint: boolean;
  readonly count: boolean;
}

/** A longer question would crowd out its answer, and has to be pasted again. */
const [LARGEST_CARRIED, LONGEST_CARRIED] = [12, 500];
/** What a button has room for. */
const LONGEST_OFFER = 50;

/** The reply with an Edit button, and one for each thing that the ignored text may have meant. */
export function revisable(
  view: View,
  questions: readonly Question[],
  { command, ...state }: Asking,
  words: Words,
): View {
  const { edit, use } = revisionIds[command];
  const unused = questions.flatMap((question) => question.unused);
  // Taking up one offer must not make the other ignored text vanish.
  const hasOthers = new Set(unused.map(({ text }) => text)).size > 1;
  const offers =
    hasOthers && questions.length > 1
      ? []
      : offersIn(unused).filter(({ value }) => value.length <= LONGEST_OFFER);
  const ignored = hasOthers && offers.length > 0 ? unused.map(({ text }) => text) : [];
  const text =
    questions.every(({ grid }) => grid.n <= LARGEST_CARRIED) && inOneLine(questions, ignored, words);

  const editButton = button(words.bot.editDraft, edit.encode(state));
  const useButtons = offers.map(({ option, value }) =>
    button(words.answering.use(option, value), use.encode({ ...state, [option]: value }), { primary: true }),
  );
  const buttons = [...new Map(useButtons.map((each) => [each.custom_id, each])).values(), editButton];
  return withEachMessage(view, (message) => {
    const content = lines(message.content, subtext(`\`${text}\``));
    const isCarried = text && text.length <= LONGEST_CARRIED && content.length <= MAX_CONTENT;
    return isCarried ? { ...message, content, rows: [buttons] } : { ...message, rows: [[editButton]] };
  });
}

const withEachMessage = (view: View, change: (message: Message) => Message): View =>
  'offered' in view
    ? { ...view, show: (attached) => withEachMessage(view.show(attached), change) }
    : change(view);

function inOneLine(questions: readonly Question[], ignored: readonly string[], words: Words): string {
  const plain = (line: string) => line.replace(/ ?\/ ?/g, '/').replaceAll('`', '');
  const squares = questions.map((question, i) => [
    ...(questions.length > 1 ? [`(${i + 1})`] : []),
    ...restated(question, words),
    ...ignored,
  ]);
  return squares.map((square) => square.map(plain).join(' / ')).join(' // ');
}

/** The question in the message whose button was pressed. */
export function questionIn({ interaction }: ComponentContext): string | undefined {
  const text = /^-# `([^`\n]+)`$/m.exec(interaction.message?.content ?? '')?.[1];
  return text?.replaceAll(' // ', '\n\n').replaceAll(' / ', '\n');
}
