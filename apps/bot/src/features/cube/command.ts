import { CUBE_ORDERS } from '@magic-square/core/construct';
import { type Audience, audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import { type AnyContext, inWorker, ownOrCopy } from '../../discord/context.js';
import { type Feature, on } from '../../discord/feature.js';
import { flagField } from '../../discord/fields.js';
import { inSmallLane } from '../../discord/job.js';
import { CUBE_FIELDS, type CubeState, showId } from './state.js';
import { cubeJob } from './view.js';

/** Up to this order a cube takes no longer than a homework question, and can share their threads. */
const LARGEST_QUICK_ORDER = 11;

export const cube: Feature = {
  command: command({
    name: 'cube',
    about: (words) => words.bot.cube.command(CUBE_ORDERS),
    options: { ...CUBE_FIELDS, private: flagField() },
    run: (context, { private: isPrivate, ...state }) => show(context, audienceOf(isPrivate), state),
  }),

  components: [on(showId, (context, state) => show(context, ownOrCopy(context), state))],
};

function show(context: AnyContext, audience: Audience, state: CubeState): Promise<void> {
  const job = state.n <= LARGEST_QUICK_ORDER ? inSmallLane(cubeJob) : cubeJob;
  return context.answer.send(
    audience,
    inWorker(context, job, () => state),
  );
}
