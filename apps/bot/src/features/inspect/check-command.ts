import { Mistake } from '@magic-square/core/errors';
import type { NewMessageAudience } from '../../discord/answer.js';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker, typedText } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import { draftOf, keepingDraft } from '../../discord/draft.js';
import { type Feature, on } from '../../discord/feature.js';
import { audienceField, flagField } from '../../discord/fields.js';
import { modal } from '../../discord/message.js';
import { checkJob, type Wishes } from './check-view.js';
import { isOpenQuestion, openPuzzles } from './open-puzzles.js';
import { policyFor } from './policy.js';
import { carriedQuestion, questionIn, revisionIds } from './revising.js';
import { scanningFor } from './scanning.js';
import {
  isOurs,
  isPicture,
  read,
  SOURCE_OPTIONS,
  type Source,
  sourceInForm,
  sourceInPost,
  sourceOf,
  triedFirst,
  uploadInput,
} from './source.js';

const submitId = new CustomId('check:1:submit', { audience: audienceField });
const editId = new CustomId('check:1:edit', { audience: audienceField });

const scanning = scanningFor(
  'check',
  { audience: audienceField },
  {
    report: (context, { audience }, source) => report(context, audience, source),
    ask: (context, { audience }, question) => ask(context, audience, question),
    draftId: (options) => editId.encode(options),
  },
);

export const check: Feature = {
  command: command({
    name: 'check',
    about: (words) => words.bot.check.command,
    options: { ...SOURCE_OPTIONS, private: flagField() },
    run(context, values) {
      const [audience, source] = [audienceOf(values.private), sourceOf(values)];
      if (source === undefined) return ask(context, audience);
      return keepingDraft(context, values.square, editId.encode({ audience }), () =>
        scanning.take(context, { audience }, source),
      );
    },
  }),

  components: [
    on(editId, (context, { audience }) => ask(context, audience, draftOf(context))),
    on(revisionIds.check.edit, (context, { audience }) => ask(context, audience, questionIn(context))),
    on(revisionIds.check.use, (context, { audience, sum, product, numbers }) =>
      report(context, audience, [carriedQuestion(context)], { options: { sum, product, numbers } }),
    ),
    on(revisionIds.check.details, (context) =>
      report(context, 'private', [carriedQuestion(context)], { isDetails: true }),
    ),
    on(submitId, (context, state) => {
      const square = typedText(context, 'square');
      return keepingDraft(context, square || undefined, editId.encode(state), () =>
        scanning.take(context, state, sourceInForm(context)),
      );
    }),
    ...scanning.components,
  ],

  messageCommand: {
    name: (words) => words.bot.check.onPost,
    run(context) {
      const post = context.interaction.targetMessage;
      if (isOpenQuestion(post)) throw new Mistake({ code: 'question-still-open' });
      const source = sourceInPost(post);
      if (source.some(isPicture)) return scanning.take(context, { audience: 'private' }, source);
      // A button on our own puzzles would solve them in one tap.
      return report(context, 'private', source, { offersSolve: !isOurs(post) });
    },
  },
};

function ask({ answer, words }: AnyContext, audience: NewMessageAudience, value?: string): Promise<void> {
  const { title, square } = words.bot.check.form;
  const field = {
    id: 'square',
    label: square,
    placeholder: '8 1 6\n3 5 7\n4 9 2',
    multiline: true,
    optional: value === undefined,
    value,
  };
  return answer.showModal(
    modal(title, submitId.encode({ audience }), field.optional ? [field, uploadInput(words)] : [field]),
  );
}

async function report(
  context: AnyContext,
  audience: NewMessageAudience,
  source: Source,
  { offersSolve = true, isDetails = false, options }: Partial<Wishes> = {},
): Promise<void> {
  context.answer.expect(audience);
  const policy = await policyFor(context, audience);
  const prepare = async () => ({
    pasted: await read(source, context),
    secrets: await openPuzzles(context),
    asking: { command: 'check', audience, hint: false, count: false } as const,
    policy,
    offersSolve,
    isDetails,
    options,
  });
  await context.answer.send(policy.audience, inWorker(context, triedFirst(checkJob, source), prepare));
}
