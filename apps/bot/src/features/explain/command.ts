import { checkExplainable, MAX_EXPLAINED_ORDER } from '@magic-square/core/construct';
import type { Audience } from '../../discord/answer.js';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker, ownOrCopy } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { flagField } from '../../discord/fields.js';
import type { SquareChoice } from '../square-choice.js';
import { needsSearch, SQUARE_FIELDS, withOwnSpelling } from '../square-choice.js';
import { animateId, failureId, lessonId, stepId } from './state.js';
import { whyId } from './topic-ids.js';
import { lessonOpening } from './topic-view.js';
import { animationJob, stepJob } from './view.js';

const { n, method, theme, start, direction, seed, step, break: breakMove } = SQUARE_FIELDS;

export const explain: Feature = {
  command: command({
    name: 'explain',
    about: (words) => words.bot.explain.command(MAX_EXPLAINED_ORDER),
    options: {
      // Larger orders are let through, to be told which order shows the same rule.
      n,
      method,
      animate: flagField(),
      theme,
      start,
      direction,
      seed,
      private: flagField(),
      step,
      break: breakMove,
    },
    run: (context, { animate, private: isPrivate, ...choice }) =>
      show(context, audienceOf(isPrivate), withOwnSpelling(choice), animate ? 'all' : 0),
  }),

  components: [
    on(lessonId, (context, choice) => show(context, 'private', choice, 0)),
    on(stepId, (context, { index, ...choice }) => show(context, ownOrCopy(context), choice, index)),
    on(failureId, (context, choice) => show(context, 'private', choice, Number.POSITIVE_INFINITY)),
    on(animateId, (context, choice) => show(context, ownOrCopy(context), choice, 'all')),
    on(whyId, ({ answer, words }, { topic }) => answer.send('private', lessonOpening(topic, words))),
  ],
};

function show(context: AnyContext, audience: Audience, choice: SquareChoice, index: number | 'all') {
  const { answer, words } = context;
  checkExplainable(choice);
  if (index === 'all')
    return answer.send(
      audience,
      inWorker(context, animationJob, () => choice),
    );
  const input = { choice, index };
  return answer.send(
    audience,
    needsSearch(choice) ? inWorker(context, stepJob, () => input) : stepJob.views(input, words),
  );
}
