import { accuracyBySkill, accuracyOf, commonestSlips } from '@magic-square/core/play';
import { drawChart } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Job } from '../../discord/job.js';
import { lines, menu, type Row, subtext, timestamp } from '../../discord/message.js';
import type { ClassResults } from '../../store/classes.js';
import type { AssignmentRow } from '../../store/schema.js';
import { localTime } from '../local-time.js';
import { pictureFile } from '../picture.js';
import { type Names, nameIn } from '../ranking.js';
import { ALL_WORK, reportId } from './ids.js';
import { type Pupil, pupilsIn, shareOf } from './pupils.js';
import { answersSheet, pupilsSheet } from './sheets.js';

interface Input extends ClassResults {
  /** Without one, it is the work of so many `days`. */
  readonly assignment: AssignmentRow | undefined;
  readonly days: number;
  readonly isCut: boolean;
  readonly assignments: readonly AssignmentRow[];
  readonly zone: string;
  readonly names: Names;
}

const MOST_PUPILS_NAMED = 10;
const MOST_SLIPS = 3;
/** The chart's bands of accuracy, in percent. */
const BANDS = [
  [80, 100],
  [60, 79],
  [40, 59],
  [0, 39],
] as const;

const MARKS = { finished: '✅', late: '✅', started: '⏳' };

export const reportJob: Job<Input> = {
  name: 'report',
  lane: 'large',
  views(input, words) {
    const { assignment, answers, days, isCut, names } = input;
    const { heading, dueAt, report } = words.bot.classroom;
    const head = assignment
      ? lines(
          heading(assignment),
          dueAt(timestamp(assignment.due_at, 'F'), timestamp(assignment.due_at, 'R')),
        )
      : `**${report.allWork(days)}**`;
    const [pupils, rows] = [pupilsIn(input, names, assignment), menuRows(input, words)];
    if (pupils.length === 0)
      return { content: lines(head, assignment ? report.nobodyStarted : report.noWork), rows };

    const skills = accuracyBySkill(answers);
    const slips = commonestSlips(answers).slice(0, MOST_SLIPS);
    const countOf = (status: Pupil['status']) => pupils.filter((pupil) => pupil.status === status).length;
    const { accuracy } = words.bot.quiz.stats;
    const lineOf = (pupil: Pupil) =>
      (pupil.status ? `${MARKS[pupil.status]} ` : '') + report.pupil(nameIn(names, pupil.id, words), pupil);
    const content = lines(
      head,
      assignment && report.finished(pupils.length - countOf('started'), pupils.length, countOf('late')),
      isCut && subtext(report.cut(answers.length)),
      answers.length > 0 && accuracy(report.overall, accuracyOf(answers)),
      slips.length > 0 &&
        lines(report.slips, ...slips.map(({ item, count }) => report.slip(words.slips[item].name, count))),
      skills.length > 1 &&
        lines(report.skills, ...skills.map((each) => accuracy(words.skills[each.skill], each))),
      report.pupils,
      ...pupils.slice(0, MOST_PUPILS_NAMED).map(lineOf),
      pupils.length > MOST_PUPILS_NAMED && report.more(pupils.length - MOST_PUPILS_NAMED),
    );
    const active = pupils.filter((pupil) => pupil.answers > 0);
    const columns = skills.map(({ skill }) => skill);
    return {
      offered: [
        () => chartOf(skills, active, words),
        () => ({ name: 'pupils.csv', data: pupilsSheet(pupils, columns, words) }),
        () => ({ name: 'answers.csv', data: answersSheet(pupils, words) }),
      ],
      show: ({ files, notes }) => ({ content: lines(content, ...notes.map(subtext)), files, rows }),
    };
  },
};

function chartOf(skills: ReturnType<typeof accuracyBySkill>, pupils: readonly Pupil[], words: Words) {
  const { bySkill, byPupil, percent, band } = words.bot.classroom.chart;
  const percents = pupils.map((pupil) => Math.round(100 * shareOf(pupil)));
  const groups = [
    {
      title: bySkill,
      bars: skills.map((each) => ({
        label: words.skills[each.skill],
        share: shareOf(each),
        value: percent(shareOf(each)),
      })),
    },
    {
      title: byPupil,
      bars: BANDS.map(([least, most]) => {
        const count = percents.filter((each) => each >= least && each <= most).length;
        return { label: band(least, most), share: count / Math.max(1, pupils.length), value: `${count}` };
      }),
    },
  ];
  const spoken = groups.map(
    ({ title, bars }) => `${title}: ${bars.map(({ label, value }) => `${label}, ${value}`).join('; ')}.`,
  );
  return pictureFile('chart', drawChart(groups), spoken.join(' '));
}

function menuRows({ assignments, assignment: shown, days, zone }: Input, words: Words): Row[] {
  const { choose, choice, allWork } = words.bot.classroom.report;
  const options = [
    ...assignments.map((each) => ({
      label: choice(each, localTime(each.due_at, zone).date),
      value: each.id,
      default: each.id === shown?.id,
    })),
    { label: allWork(days), value: ALL_WORK, default: !shown },
  ];
  return assignments.length > 0 ? [[menu(choose, reportId.encode({}), options)]] : [];
}
