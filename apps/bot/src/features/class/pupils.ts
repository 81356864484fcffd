import { type Accuracy, accuracyOf, isRightWithHelp } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import type { ClassAnswer, ClassResults, ListedAssignment } from '../../store/classes.js';
import type { Names } from '../ranking.js';

export type Status = keyof Words['bot']['classroom']['statuses'];

export interface Pupil extends Accuracy {
  readonly id: string;
  readonly name: string;
  /** What the score is out of: the questions that were set, or else those that were answered. */
  readonly outOf: number;
  readonly helped: number;
  /** Only homework has one. */
  readonly status: Status | undefined;
  /** The earliest first. */
  readonly history: readonly ClassAnswer[];
}

export const shareOf = ({ right, answers }: Accuracy) => (answers > 0 ? right / answers : 0);
export const scoreOf = ({ right, outOf }: Pupil) => shareOf({ right, answers: outOf });

export function statusOf(
  sitting: { finished_at: number | null } | undefined,
  { due_at }: ListedAssignment,
): Status {
  if (!sitting) return 'absent';
  if (sitting.finished_at === null) return 'started';
  return sitting.finished_at > due_at ? 'late' : 'finished';
}

/** Those who need help most come first. */
export function pupilsIn(
  ids: readonly string[],
  { answers, starters }: ClassResults,
  names: Names,
  assignment: ListedAssignment | undefined,
): Pupil[] {
  const sittings = new Map(starters.map((sitting) => [sitting.user_id, sitting]));
  const histories = new Map(ids.map((id): [string, ClassAnswer[]] => [id, []]));
  for (const answer of answers.toReversed()) histories.get(answer.user_id)?.push(answer);
  return Array.from(
    histories,
    ([id, history]): Pupil => ({
      id,
      name: names.get(id) ?? '',
      status: assignment && statusOf(sittings.get(id), assignment),
      history,
      ...accuracyOf(history),
      outOf: assignment?.questions ?? history.length,
      helped: history.filter(isRightWithHelp).length,
    }),
  ).sort((a, b) => scoreOf(a) - scoreOf(b) || a.name.localeCompare(b.name));
}
