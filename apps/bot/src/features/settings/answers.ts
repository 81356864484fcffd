import type { AnyContext } from '../../discord/context.js';
import type { AnswerPolicy } from '../../store/schema.js';
import { chosenFor, teaches } from '../chosen.js';

export interface Answers {
  readonly policy: AnswerPolicy;
  /** Has Manage Server or the teachers' role. */
  readonly isTeacher: boolean;
  /** The settings could not be read, so a reply must not say that the server chose this policy. */
  readonly isAssumed: boolean;
}

export const getsOnlyHints = ({ policy, isTeacher }: Answers) => policy === 'hints' && !isTeacher;

/** How much of a solution this person may be shown here. A solution cannot be taken back, so in doubt it is hints. */
export async function answersFor(context: AnyContext): Promise<Answers> {
  const chosen = await chosenFor(context);
  return {
    policy: chosen ? (chosen.answers ?? 'full') : 'hints',
    isTeacher: teaches(context.interaction, chosen),
    isAssumed: !chosen,
  };
}
