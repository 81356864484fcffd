import { Mistake } from '@magic-square/core/errors';
import { READINGS } from '@magic-square/core/solve';
import { parseNumber } from '@magic-square/core/text';
import { audienceOf, isOnPrivateMessage } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker, typedText } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import { draftOf, keepingDraft } from '../../discord/draft.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { audienceField, flagField, suggestingField, textField } from '../../discord/fields.js';
import { clip, MAX_INPUTS, modal } from '../../discord/message.js';
import { openPuzzles } from './open-puzzles.js';
import { ownBoardComponents } from './own-board.js';
import { policyFor } from './policy.js';
import { carriedQuestion, questionIn, revisionIds, rungId } from './revising.js';
import { scanningFor } from './scanning.js';
import { type Screen, solveJob } from './solve-view.js';
import type { Source } from './source.js';
import {
  isPicture,
  read,
  SOURCE_OPTIONS,
  sourceInForm,
  sourceOf,
  triedFirst,
  uploadInput,
} from './source.js';

const [sum, product, hint] = [textField(), textField(), flagField()];
const numbers = suggestingField(READINGS);
const requirement = suggestingField(['pandiagonal', 'associative', 'pandiagonal,associative']);
const count = flagField();

const submitId = new CustomId('solve:1:submit', { audience: audienceField, numbers, hint, count });
const SETTINGS = {
  audience: audienceField,
  numbers,
  hint,
  sum,
  product,
  count,
  require: requirement,
};
const editId = new CustomId('solve:1:edit', SETTINGS);

/** Under the refusal that an earlier release gave a half-filled square. */
const solveDraftId = new CustomId('solve:1:draft', { audience: audienceField });

/** Any other word is refused, since it may spell out a number. */
const UNKNOWN_PRODUCT = /^(?:[^\p{L}\p{N}]+|[a-z]|yes|true|unknown)$/iu;

type Settings = ReturnType<typeof editId.decode>;

const UNSET = {
  hint: false,
  count: false,
  require: undefined,
  sum: undefined,
  product: undefined,
  numbers: undefined,
};

const scanning = scanningFor('solve', SETTINGS, {
  report,
  ask,
  draftId: (settings) => editId.encode(settings),
});

export const solve: Feature = {
  command: command({
    name: 'solve',
    about: (words) => words.bot.solve.command,
    options: {
      ...SOURCE_OPTIONS,
      sum,
      numbers,
      product,
      hint,
      require: requirement,
      count,
      private: flagField(),
    },
    run(context, { square, file, private: isPrivate, ...values }) {
      const settings = { ...values, audience: audienceOf(isPrivate) };
      const source = sourceOf({ square, file });
      if (source === undefined) return ask(context, settings);
      return keepingDraft(context, square, editId.encode(fitted(settings)), () =>
        take(context, settings, source),
      );
    },
  }),

  components: [
    on(editId, (context, settings) => ask(context, settings, draftOf(context))),
    on(submitId, (context, state) => {
      const typed = (field: string) => typedText(context, field).trim() || undefined;
      const square = typedText(context, 'square');
      const settings = {
        ...state,
        sum: typed('sum'),
        product: typed('product'),
        require: typed('require'),
        numbers: typed('numbers') ?? state.numbers,
      };
      return keepingDraft(context, square || undefined, editId.encode(fitted(settings)), () =>
        take(context, settings, sourceInForm(context)),
      );
    }),
    on(solveDraftId, (context, { audience }) =>
      report(context, { ...UNSET, audience }, [draftOf(context) ?? '']),
    ),
    on(revisionIds.solve.edit, (context, state) => ask(context, { ...UNSET, ...state }, questionIn(context))),
    on(revisionIds.solve.use, (context, state) =>
      report(context, { ...UNSET, ...state }, [carriedQuestion(context)]),
    ),
    on(revisionIds.solve.details, (context) =>
      report(context, { ...UNSET, audience: 'private' }, [carriedQuestion(context)], 'details'),
    ),
    on(rungId, (context, screen) =>
      report(context, { ...UNSET, audience: 'private', hint: true }, [carriedQuestion(context)], screen),
    ),
    ...ownBoardComponents,
    ...scanning.components,
  ],
};

/** A picture's options wait in its buttons, and to lose one would be to answer another question. */
function take(context: AnyContext, settings: Settings, source: Source): Promise<void> {
  const kept = fitted(settings);
  const isLost = (['sum', 'product', 'require', 'numbers'] as const).some(
    (name) => kept[name] !== settings[name],
  );
  if (isLost && source.some(isPicture)) throw new Mistake({ code: 'too-much-with-picture' });
  return scanning.take(context, settings, source);
}

/** What would not fit in the id has to be typed again. */
function fitted(settings: Settings): Settings {
  let room = 66;
  const kept = (text: string | undefined) => {
    if (!text || text.includes(':') || text.length > room) return undefined;
    room -= text.length;
    return text;
  };
  return {
    ...settings,
    sum: kept(settings.sum),
    product: kept(settings.product),
    require: kept(settings.require),
    numbers: kept(settings.numbers),
  };
}

function ask({ answer, words }: AnyContext, settings: Settings, square?: string): Promise<void> {
  const { form } = words.bot.solve;
  // Only someone who has used that option is asked about it.
  const conditions = (
    ['sum', 'numbers', 'product', ...(settings.require ? (['require'] as const) : [])] as const
  ).map((id) => ({
    id,
    label: form[id],
    optional: true,
    value: settings[id] && clip(settings[id], 4000),
  }));
  const takesFile = square === undefined && conditions.length + 2 <= MAX_INPUTS;
  return answer.showModal(
    modal(form.title, submitId.encode({ ...settings, numbers: undefined }), [
      {
        id: 'square',
        label: form.square,
        placeholder: '8 _ 6\n_ 5 _\n4 _ _',
        multiline: true,
        optional: takesFile,
        value: square,
      },
      ...(takesFile ? [uploadInput(words)] : []),
      ...conditions,
    ]),
  );
}

async function report(
  context: AnyContext,
  { audience, hint, sum, product, ...rest }: Settings,
  source: Source,
  screen: Screen = 'first',
): Promise<void> {
  // A mistyped sum should not wait in the queue to be refused.
  if (sum !== undefined) parseNumber(sum, 'sum');
  const options = {
    ...rest,
    sum,
    product: product !== undefined && UNKNOWN_PRODUCT.test(product.trim()) ? true : product,
  } as const;
  const { answer } = context;
  // A later rung replaces the one before it, unless others can see that.
  const isInPlace = typeof screen === 'object' && isOnPrivateMessage(context.interaction);
  answer.expect(isInPlace ? 'in place' : audience);
  const policy = await policyFor(context, audience);
  const prepare = async () => ({
    pasted: await read(source, context),
    asking: { command: 'solve', audience, hint, count: rest.count } as const,
    options,
    policy,
    screen,
    secrets: await openPuzzles(context),
  });
  await answer.send(
    isInPlace ? 'in place' : policy.audience,
    inWorker(context, triedFirst(solveJob, source), prepare),
  );
}
