import { z } from 'zod';
import { CustomId, wholeField } from '../../discord/custom-id.js';
import { SQUARE_FIELDS } from '../square-choice.js';

/** From a /magic reply: opens the explanation in a message of its own. */
export const openId = new CustomId('explain', 'open', SQUARE_FIELDS);

/** Two buttons can lead to the same step, so each also carries its name: ids must differ within a message. */
export const stepId = new CustomId('explain', 'step', {
  ...SQUARE_FIELDS,
  step: wholeField(0, 999),
  via: z.string(),
});

export const animateId = new CustomId('explain', 'gif', SQUARE_FIELDS);
