import { TOPICS } from '@magic-square/core/topic';
import { CustomId } from '../../discord/custom-id.js';
import { oneOfField, required, wholeField } from '../../discord/fields.js';

const topic = required(oneOfField(TOPICS));
const place = required(wholeField(0, 99));

/** From any message: opens the lesson in a private one of its own. */
export const whyId = new CustomId('explain:1:why', { topic });

export const topicsId = new CustomId('explain:1:topics', {});

/** The screen after the last is the question. */
export const screenId = new CustomId('explain:1:screen', { topic, screen: place });

/** It says which button was pressed, and nothing of which is right. */
export const replyId = new CustomId('explain:1:reply', { topic, option: place });
