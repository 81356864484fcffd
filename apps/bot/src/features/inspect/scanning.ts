// A picture is never answered at once. Its owner first confirms or corrects what was read.

import { Mistake } from '@magic-square/core/errors';
import type { Attachment } from 'discord.js';
import { type AnyContext, type ComponentContext, selectedValue } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import { download } from '../../discord/download.js';
import { keepingDraft } from '../../discord/draft.js';
import { on } from '../../discord/feature.js';
import type { Fields, Values } from '../../discord/fields.js';
import { textsInBlocks } from '../../discord/message.js';
import { choiceView, confirmationView, markedQuestion, withoutMarks } from './scan-view.js';
import { isPicture, type Source } from './source.js';

/** What a command does with text, given the options that travel in its buttons. */
interface TextCommand<Options> {
  /** Answers the question. */
  report(context: AnyContext, options: Options, source: Source): Promise<void>;
  /** Opens its form on the question. */
  ask(context: AnyContext, options: Options, question: string): Promise<void>;
  /** The id of the button that reopens a refused question. */
  draftId(options: Options): string;
}

/** As text, with each doubtful cell marked. `typed` is the words that came with the picture. */
export async function questionsInPicture(
  { work, interaction, config }: AnyContext,
  picture: Attachment,
  typed: readonly string[],
): Promise<string[]> {
  const squares = await work.scan(interaction.user.id, () => download(picture, config.DISCORD_API_URL));
  return squares.map((square) => markedQuestion(square, typed));
}

/** Lets a command take pictures. */
export function scanningFor<Of extends Fields>(name: string, fields: Of, command: TextCommand<Values<Of>>) {
  // No action is longer than "edit", so options that fit in that id fit in these.
  const [confirmId, editId, chooseId] = [
    new CustomId(`${name}:1:okay`, fields),
    new CustomId(`${name}:1:fix`, fields),
    new CustomId(`${name}:1:pick`, fields),
  ];
  const idsFor = (options: Values<Of>) => ({
    confirm: confirmId.encode(options),
    edit: editId.encode(options),
    choose: chooseId.encode(options),
  });

  /** In private, whoever will see the answer. */
  async function showReading(context: AnyContext, options: Values<Of>, picture: Attachment, typed: string[]) {
    const { answer, words } = context;
    answer.expect('private');
    const questions = await questionsInPicture(context, picture, typed);
    const [only, another] = questions;
    const ids = idsFor(options);
    await answer.send(
      'private',
      only && !another ? confirmationView(only, ids, words) : choiceView(questions, ids, words),
    );
  }

  return {
    /** Answers text, and shows what it reads in a picture. Text beside a picture is the words of its question. */
    take(context: AnyContext, options: Values<Of>, source: Source): Promise<void> {
      const picture = source.find(isPicture);
      const typed = source.filter((piece) => typeof piece === 'string');
      return picture
        ? showReading(context, options, picture, typed)
        : command.report(context, options, source);
    },

    components: [
      on(confirmId, (context, options) => {
        const question = withoutMarks(shownIn(context));
        return keepingDraft(context, question, command.draftId(options), () =>
          command.report(context, options, [question]),
        );
      }),
      on(editId, (context, options) => command.ask(context, options, withoutMarks(shownIn(context)))),
      // The list stays, for the next square of the worksheet.
      on(chooseId, (context, options) => {
        const chosen = shownIn(context, Number(selectedValue(context)));
        return context.answer.send('private', confirmationView(chosen, idsFor(options), context.words));
      }),
    ],
  };
}

function shownIn({ interaction }: ComponentContext, index = 0): string {
  const marked = textsInBlocks(interaction.message?.content ?? '')[index];
  if (marked === undefined) throw new Mistake({ code: 'stale-button' });
  return marked;
}
