import type { Topic } from '@magic-square/core/topic';
import type { Words } from '@magic-square/words';
import type { Button } from '../../discord/message.js';
import { button } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { whyId } from './topic-ids.js';

export function whyButton(topic: Topic, words: Words): Button {
  return button(words.bot.explain.buttons.why, whyId.encode({ topic }));
}

export function lessonOpening(topic: Topic, words: Words): View {
  return { content: `**${words.topics[topic]}**` };
}
