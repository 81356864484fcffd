import type { Accuracy } from '@magic-square/core/play';
import { accuracyOf } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import type { ClassAnswer, ClassResults } from '../../store/classes.js';
import type { AssignmentRow } from '../../store/schema.js';

export interface Pupil extends Accuracy {
  readonly id: string;
  readonly name: string;
  /** Only homework has one. */
  readonly status: keyof Words['bot']['classroom']['statuses'] | undefined;
  /** The earliest first. */
  readonly history: readonly ClassAnswer[];
}

export const shareOf = ({ right, answers }: Accuracy) => (answers > 0 ? right / answers : 0);

function statusOf(finishedAt: number | null | undefined, { due_at }: AssignmentRow): Pupil['status'] {
  if (!finishedAt) return 'started';
  return finishedAt > due_at ? 'late' : 'finished';
}

/** Those who need help most come first. */
export function pupilsIn(
  { answers, starters }: ClassResults,
  names: ReadonlyMap<string, string>,
  assignment: AssignmentRow | undefined,
): Pupil[] {
  const finishes = new Map(starters.map(({ user_id, finished_at }) => [user_id, finished_at]));
  const histories = new Map(
    [...starters, ...answers].map(({ user_id }): [string, ClassAnswer[]] => [user_id, []]),
  );
  for (const answer of answers.toReversed()) histories.get(answer.user_id)?.push(answer);
  return Array.from(histories, ([id, history]): Pupil => {
    const status = assignment && statusOf(finishes.get(id), assignment);
    return { id, name: names.get(id) ?? '', status, history, ...accuracyOf(history) };
  }).sort((a, b) => shareOf(a) - shareOf(b));
}
