// The short lessons. Each is a few screens and a question, and the buttons hold all there is to remember.

import { Mistake } from '@magic-square/core/errors';
import { lessonOn, type Screen } from '@magic-square/core/teach';
import { TOPICS, type Topic } from '@magic-square/core/topic';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Button } from '../../discord/message.js';
import { button, lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { withDiagram } from './diagram-view.js';
import { replyId, screenId, topicsId, whyId } from './topic-ids.js';

const PRIMARY = { primary: true };

export function whyButton(topic: Topic, words: Words): Button {
  return button(words.bot.learning.buttons.why, whyId.encode({ topic }));
}

export const lessonOpening = (topic: Topic, words: Words): View => screenView(topic, 0, words);

/** Its reader has a puzzle in mind, whose numbers these are not. */
export const whyView = (topic: Topic, words: Words): View =>
  screenView(topic, 0, words, subtext(words.bot.learning.ownExample));

export function topicsView(words: Words): View {
  const { offer, orWatch } = words.bot.learning;
  return {
    content: lines(offer, subtext(orWatch)),
    rows: TOPICS.map((topic) => [button(words.topics[topic], screenId.encode({ topic, screen: 0 }))]),
  };
}

export function screenView(topic: Topic, wanted: number, words: Words, note?: string): View {
  const { screens, question, options } = lessonOn(topic);
  const { heading, yourTurn, buttons } = words.bot.learning;
  const index = Math.min(wanted, screens.length);
  const title = heading(words.topics[topic], index + 1, screens.length + 1);
  const back =
    index === 0 ? topicsButton(words) : button(buttons.back, screenId.encode({ topic, screen: index - 1 }));
  const screen = screens[index];
  if (screen) {
    const next = button(buttons.next, screenId.encode({ topic, screen: index + 1 }), PRIMARY);
    return shown(`${lines(title, note)}\n`, screen, [[back, next]], words);
  }
  const answers = options.map(({ label }, option) =>
    button(label, replyId.encode({ topic, option }), PRIMARY),
  );
  return shown(`${title}\n${yourTurn}`, question, [[...answers, back]], words);
}

/** A wrong answer is told what went wrong, and not the right one. */
export function replyView(topic: Topic, option: number, words: Words): View {
  const { screens, options } = lessonOn(topic);
  const picked = options[option];
  if (!picked) throw new Mistake({ code: 'stale-button' });
  const { right, wrong, buttons } = words.bot.learning;
  const questionId = screenId.encode({ topic, screen: screens.length });
  if (!picked.isRight)
    return shown(wrong, picked.reason, [[button(buttons.again, questionId, PRIMARY)]], words);

  const following = TOPICS[TOPICS.indexOf(topic) + 1];
  const onward = following
    ? button(buttons.nextLesson, screenId.encode({ topic: following, screen: 0 }), PRIMARY)
    : topicsButton(words);
  return shown(right, picked.reason, [[button(buttons.back, questionId), onward]], words);
}

const topicsButton = (words: Words) => button(words.bot.learning.buttons.lessons, topicsId.encode({}));

function shown(opening: string, { fact, diagram }: Screen, rows: Button[][], words: Words): View {
  return withDiagram({ content: opening + say(words.teaching, fact), rows }, diagram, words);
}
