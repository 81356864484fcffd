import { checkExplainable, MAX_EXPLAINED_ORDER } from '@magic-square/core/construct';
import { Mistake } from '@magic-square/core/errors';
import { TOPICS, type Topic } from '@magic-square/core/topic';
import type { Audience } from '../../discord/answer.js';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext, CommandContext } from '../../discord/context.js';
import { inWorker, ownOrCopy } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { choiceField, flagField, wholeField } from '../../discord/fields.js';
import type { SquareChoice } from '../square-choice.js';
import {
  LARGEST_ORDER,
  needsSearch,
  SQUARE_FIELDS,
  withOwnSpelling,
  withoutIdleSeed,
} from '../square-choice.js';
import { animateId, failureId, lessonId, stepId } from './state.js';
import { replyId, screenId, topicsId, whyId } from './topic-ids.js';
import { lessonOpening, replyView, screenView, topicsView, whyView } from './topic-view.js';
import { animationJob, stepJob } from './view.js';

const { method, theme, start, direction, seed, step, break: breakMove } = SQUARE_FIELDS;

export const explain: Feature = {
  command: command({
    name: 'explain',
    about: (words) => words.bot.explain.command(MAX_EXPLAINED_ORDER),
    options: {
      // Larger orders are let through, to be told which order shows the same rule.
      n: wholeField(1, LARGEST_ORDER),
      method,
      animate: flagField(),
      theme,
      start,
      direction,
      seed,
      private: flagField(),
      step,
      break: breakMove,
      topic: choiceField(TOPICS),
    },
    run: (context, { animate, private: isPrivate, topic, n, ...choice }) =>
      n === undefined || topic
        ? teach(context, audienceOf(isPrivate), topic)
        : show(context, audienceOf(isPrivate), withOwnSpelling({ n, ...choice }), animate ? 'all' : 0),
  }),

  components: [
    on(lessonId, (context, choice) => show(context, 'private', choice, 0)),
    on(stepId, (context, { index, ...choice }) => show(context, ownOrCopy(context), choice, index)),
    on(failureId, (context, choice) => show(context, 'private', choice, Number.POSITIVE_INFINITY)),
    on(animateId, (context, choice) => show(context, ownOrCopy(context), choice, 'all')),
    on(whyId, ({ answer, words }, { topic }) => answer.send('private', whyView(topic, words))),
    on(topicsId, (context) => context.answer.send(ownOrCopy(context), topicsView(context.words))),
    on(screenId, (context, { topic, screen }) =>
      context.answer.send(ownOrCopy(context), screenView(topic, screen, context.words)),
    ),
    on(replyId, (context, { topic, option }) =>
      context.answer.send(ownOrCopy(context), replyView(topic, option, context.words)),
    ),
  ],
};

/** A lesson, or the list of them. An option that describes a square would be ignored, so it is refused. */
function teach({ interaction, answer, words }: CommandContext, audience: Audience, topic: Topic | undefined) {
  const stray = interaction.options.data.find(({ name }) => name !== 'topic' && name !== 'private');
  if (stray && topic) throw new Mistake({ code: 'not-for-lessons', name: stray.name });
  if (stray) throw new Mistake({ code: 'option-missing', name: 'n' });
  return answer.send(audience, topic ? lessonOpening(topic, words) : topicsView(words));
}

function show(context: AnyContext, audience: Audience, choice: SquareChoice, index: number | 'all') {
  const { answer, words } = context;
  checkExplainable(choice);
  if (index === 'all')
    return answer.send(
      audience,
      inWorker(context, animationJob, () => withoutIdleSeed(choice)),
    );
  const input = { choice, index };
  return answer.send(
    audience,
    needsSearch(choice) ? inWorker(context, stepJob, () => input) : stepJob.views(input, words),
  );
}
