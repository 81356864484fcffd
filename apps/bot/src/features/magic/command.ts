import {
  buildSquares,
  DIRECTIONS,
  FailingWalk,
  MAX_EXPLAINED_ORDER,
  planSquares,
  refuseOtherOptions,
} from '@magic-square/core/construct';
import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import { freshSeed } from '@magic-square/core/random';
import { STYLES, THEME_NAMES } from '@magic-square/render/choices';
import type { Audience } from '../../discord/answer.js';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker, ownOrCopy } from '../../discord/context.js';
import { type Feature, on } from '../../discord/feature.js';
import { flagField } from '../../discord/fields.js';
import { mostTextBytes, sizeText } from '../../discord/files.js';
import { inSmallLane } from '../../discord/job.js';
import { button } from '../../discord/message.js';
import type { Destination } from '../../discord/view.js';
import { explanationOf } from '../../errors.js';
import { failureId } from '../explain/state.js';
import { LARGEST_ORDER, needsSearch, withOwnSpelling, withoutIdleSeed } from '../square-choice.js';
import {
  anotherId,
  FORMATS,
  firstAnotherId,
  firstShowId,
  leastTextBytes,
  MAGIC_OPTIONS,
  type MagicState,
  showId,
} from './state.js';
import { magicJob, magicView } from './view.js';

/** One square of up to this order takes a few milliseconds, even as a picture. */
const LARGEST_INLINE_ORDER = 15;
/** Up to this one it takes no longer than a homework question, and can share their threads. */
const LARGEST_QUICK_ORDER = 40;

export const magic: Feature = {
  command: command({
    name: 'magic',
    about: (words) => words.bot.magic.command(LARGEST_ORDER),
    options: { ...MAGIC_OPTIONS, private: flagField() },
    run(context, { private: isPrivate, style, ...values }) {
      refuseOtherOptions(
        values.method,
        { format: FORMATS, style: STYLES, theme: THEME_NAMES, direction: DIRECTIONS },
        (option, value) => `${option}:${value}`,
      );
      // The sums have a button of their own, and go with any other style.
      const sums = style === 'sums';
      return show(
        context,
        audienceOf(isPrivate),
        withOwnSpelling({ ...values, style: sums ? 'plain' : style, sums }),
      );
    },
  }),

  components: [
    ...[showId, firstShowId].map((id) =>
      on(id, (context, state) => show(context, ownOrCopy(context), state)),
    ),
    ...[anotherId, firstAnotherId].map((id) =>
      on(id, (context, state) => show(context, ownOrCopy(context), reseeded(state))),
    ),
  ],
};

function show(context: AnyContext, audience: Audience, state: MagicState): Promise<void> {
  const planned = resultOrMistake(() => planSquares(state));
  if (planned instanceof FailingWalk && state.n <= MAX_EXPLAINED_ORDER) {
    const { words } = context;
    const rows = [[button(words.bot.magic.buttons.showFailure, failureId.encode(state), { primary: true })]];
    return context.answer.send('private', { content: explanationOf(planned, words), rows });
  }
  if (planned instanceof Mistake) throw planned;
  refuseUnattachable(state, context.answer.destinationFor(audience));
  const isOneByFormula = state.count === 1 && !needsSearch(state);
  if (isOneByFormula && state.n <= LARGEST_INLINE_ORDER)
    return context.answer.send(audience, magicView(state, context.words));
  const job = isOneByFormula && state.n <= LARGEST_QUICK_ORDER ? inSmallLane(magicJob) : magicJob;
  return context.answer.send(
    audience,
    inWorker(context, job, () => withoutIdleSeed(state)),
  );
}

/** Less than this is quickly built, and its reply can still say something of the square. */
const WORTH_FORESEEING_BYTES = 5_000_000;

function refuseUnattachable(state: MagicState, { fileLimit }: Destination): void {
  const isPicture = fileLimit > 0 && ['auto', 'image', 'svg'].includes(state.format);
  const bytes = leastTextBytes(state);
  if (isPicture || bytes <= Math.max(mostTextBytes(fileLimit), WORTH_FORESEEING_BYTES)) return;
  throw new Mistake({
    code: 'cannot-fit',
    size: sizeText(bytes),
    limit: fileLimit > 0 ? sizeText(fileLimit) : undefined,
  });
}

/** A new seed. Where there are few squares to choose from, one that does not give the same square again. */
function reseeded(state: MagicState): MagicState {
  const another = () => ({ ...state, seed: freshSeed() });
  if (state.n > 99 || needsSearch(state)) return another();
  const firstSquare = (each: MagicState) => `${buildSquares(each).next().value?.square.cells}`;
  const current = firstSquare(state);
  return Array.from({ length: 30 }, another).find((candidate) => firstSquare(candidate) !== current) ?? state;
}
