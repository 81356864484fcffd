// How much of a solution a reply may show, and to whom.

import { RUNGS } from '@magic-square/core/play';
import type { NewMessageAudience } from '../../discord/answer.js';
import type { AnyContext } from '../../discord/context.js';
import type { AnswerPolicy } from '../../store/schema.js';
import { answersFor } from '../settings/answers.js';

export interface Showing {
  readonly shows: AnswerPolicy;
}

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

export const highestRung = ({ shows }: Showing) => (shows === 'hints' ? RUNGS - 1 : RUNGS);

/** Behind spoiler bars, if the server wants that. */
export const veiled = (text: string | undefined, { shows }: Showing) =>
  text && shows === 'spoiler' ? `||${text}||` : text;

/** Discord blurs a file by its name. */
export const veiledName = (name: string, { shows }: Showing) =>
  shows === 'spoiler' ? `SPOILER_${name}` : name;
