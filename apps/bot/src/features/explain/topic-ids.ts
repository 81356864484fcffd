import { TOPICS } from '@magic-square/core/topic';
import { CustomId } from '../../discord/custom-id.js';
import { oneOfField, required } from '../../discord/fields.js';

const topic = required(oneOfField(TOPICS));

/** From any message: opens the lesson in a private one of its own. */
export const whyId = new CustomId('explain:1:why', { topic });
