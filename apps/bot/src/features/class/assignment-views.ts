import { askedIn, type Course, homeworkExercise, LEVEL_OF, warningsOn } from '@magic-square/core/play';
import { range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { button, codeBlock, lines, literal, MAX_CONTENT, subtext, timestamp } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { Assignment, ListedAssignment } from '../../store/classes.js';
import { conditionsLine } from '../board/view.js';
import { localTime, timeText } from '../local-time.js';
import { alignedRows } from '../text-grid.js';
import { zoneText } from '../zones.js';
import { askedText } from './asked-text.js';
import { postId, startId } from './ids.js';
import type { Vetted } from './vetting.js';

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

interface Drafting {
  readonly vetted: readonly Vetted[] | undefined;
  readonly isZoneGuessed: boolean;
  /** For an example, where each pupil gets questions of their own. */
  readonly sampleSeed: number;
}

/** What is kept free in a message for notes on its files. */
const ROOM_FOR_NOTES = 300;

export function previewView(
  draft: Assignment,
  { vetted, isZoneGuessed, sampleSeed }: Drafting,
  words: Words,
): View {
  const { preview, readInUtc } = words.bot.classroom;
  const { skill, homework } = courseOf(draft);
  const isShared = draft.seed !== null || vetted !== undefined;
  const questions = range(isShared ? draft.questions : 1).map((i) => {
    const { prompt, rows, answer } = askedText(
      askedIn(homeworkExercise(skill, homework, draft.seed ?? sampleSeed, i + 1)),
      words,
    );
    const square = vetted?.[i];
    const warnings = square ? warningsOn(square.doubts, words).map((line) => `⚠️ ${literal(line)}`) : [];
    const task = lines(
      `${i + 1}. ${square ? conditionsLine(square.puzzle, words) : (prompt ?? words.skills['fill-in'])}`,
      ...warnings,
    );
    return { task, grid: rows.length > 0 && alignedRows(rows), answer, hasWarning: warnings.length > 0 };
  });

  const zone = draft.zone ?? 'UTC';
  const { date, minute } = localTime(draft.due_at, zone);
  const head = lines(
    preview.heading,
    headOf(listed(draft), words),
    subtext(preview.inZone(date, timeText(minute), literal(zoneText(zone)))),
    isZoneGuessed && readInUtc,
    isShared ? preview.same : preview.own,
  );
  // A teacher must see how each of their own squares was read, and above all those with a warning.
  const wanted = vetted ? questions : questions.slice(0, 1);
  const blocks = (each: (typeof questions)[number]) => lines(each.task, each.grid && codeBlock(each.grid));
  const fits = (some: typeof questions) =>
    lines(head, ...some.map(blocks)).length <= MAX_CONTENT - ROOM_FOR_NOTES;
  const warned = wanted.filter(({ hasWarning }) => hasWarning);
  const shown = [wanted, warned, warned.slice(0, 1)].find(fits) ?? [];
  const all = questions
    .map(({ task, grid, answer }) => lines(task, grid, answer && preview.answer(answer)))
    .join('\n\n');
  return {
    offered: isShared ? [() => ({ name: 'questions.txt', data: Buffer.from(`${all}\n`) })] : [],
    show: ({ files, notes }) => ({
      content: lines(
        head,
        ...shown.map(blocks),
        files.length > 0 && preview.allInFile,
        ...(isShared ? notes.map(subtext) : []),
      ),
      files,
      rows: [[button(preview.post, postId.encode({ assignment: draft.id }), { primary: true })]],
    }),
  };
}
