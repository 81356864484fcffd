// Every pupil's score in every piece of homework.

import { total } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { clip } from '../../discord/message.js';
import type { ListedAssignment, Mark } from '../../store/classes.js';
import { localTime } from '../local-time.js';
import type { Names } from '../ranking.js';
import { byName, csv, percent, whoIs } from './csv.js';
import { type Status, statusOf } from './pupils.js';

export interface Term {
  /** The latest first. */
  readonly assignments: readonly ListedAssignment[];
  readonly roster: readonly string[];
  readonly marks: readonly Mark[];
  /** The server's, for homework that has none of its own. */
  readonly zone: string;
  readonly now: number;
}

/** With its date, it fits a menu. */
const LONGEST_NAME = 75;

export function labelOf(assignment: ListedAssignment, { zone }: Term, words: Words): string {
  const { about, report } = words.bot.classroom;
  return report.choice(
    clip(assignment.title ?? about(assignment), LONGEST_NAME),
    localTime(assignment.due_at, assignment.zone ?? zone).date,
  );
}

/** A blank is homework that has no mark yet, or was never started. That counts as 0 in the average. */
export function gradebook(term: Term, names: Names, words: Words): Uint8Array {
  const { pupilColumns, skillColumn, gradebookColumns } = words.bot.classroom;
  const assignments = term.assignments.toReversed();
  const marks = new Map(term.marks.map((mark) => [`${mark.course_id} ${mark.user_id}`, mark]));
  const pupils = byName(term.roster.map((id) => ({ id, name: names.get(id) ?? '' })));
  const rows = pupils.map((pupil) => {
    const results = assignments.map((assignment) => {
      const mark = marks.get(`${assignment.id} ${pupil.id}`);
      const status = statusOf(mark, assignment);
      const isOver = status === 'finished' || assignment.status === 'closed' || assignment.due_at <= term.now;
      return { status, isOver, share: mark && isOver ? mark.right / assignment.questions : undefined };
    });
    const over = results.filter(({ isOver }) => isOver);
    const countOf = (wanted: Status) => over.filter(({ status }) => status === wanted).length;
    return [
      ...whoIs(pupil),
      ...results.map(({ share }) => (share === undefined ? null : percent(share))),
      over.length > 0 ? percent(total(over.map(({ share = 0 }) => share)) / over.length) : null,
      ...(['late', 'started', 'absent'] as const).map(countOf),
    ];
  });
  const titles = assignments.map((assignment) => skillColumn(labelOf(assignment, term, words)));
  return csv([[...pupilColumns.slice(0, 2), ...titles, ...gradebookColumns], ...rows]);
}
