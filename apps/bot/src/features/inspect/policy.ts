// How much of a solution a reply may show, and to whom.

import type { NewMessageAudience } from '../../discord/answer.js';
import type { AnyContext } from '../../discord/context.js';
import { answersFor } from '../settings/answers.js';
import type { Showing } from './showing.js';

export interface Policy extends Showing {
  /** Hints only because the server's settings could not be read. */
  readonly isAssumed: boolean;
  readonly audience: NewMessageAudience;
}

/** Where members get only hints, a teacher gets everything, but never in public. */
export async function policyFor(
  context: AnyContext,
  audience: NewMessageAudience = 'private',
): Promise<Policy> {
  const { policy, isTeacher, isAssumed } = await answersFor(context);
  return policy === 'hints' && isTeacher
    ? { shows: 'full', isAssumed, audience: 'private' }
    : { shows: policy, isAssumed, audience };
}
