import { type Course, LEVEL_OF } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { button, lines, literal, subtext, timestamp } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { Assignment, ListedAssignment } from '../../store/classes.js';
import { startId } from './ids.js';

export const courseOf = ({ skill, difficulty, questions, squares }: Assignment): Required<Course> => ({
  skill,
  homework: { level: LEVEL_OF[difficulty], questions, squares },
});

export const listed = ({ squares, ...rest }: Assignment): ListedAssignment => ({
  ...rest,
  hasSquares: squares !== undefined,
});

/** What it is called and what it holds, and when it is due. */
export function headOf(assignment: ListedAssignment, words: Words): string {
  const { heading, about, dueAt, closed } = words.bot.classroom;
  const { title, due_at, status } = assignment;
  return lines(
    heading(title && literal(title), about(assignment)),
    status === 'closed' ? closed : dueAt(timestamp(due_at, 'F'), timestamp(due_at, 'R')),
  );
}

export function postView(assignment: Assignment, words: Words): View {
  const { teachersSee, start } = words.bot.classroom;
  return {
    content: lines(headOf(listed(assignment), words), subtext(teachersSee)),
    rows: [[button(start, startId.encode({ assignment: assignment.id }), { primary: true })]],
  };
}
