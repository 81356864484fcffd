import { accuracyBySkill, accuracyOf, commonestSlips } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import type { Job } from '../../discord/job.js';
import { button, lines, menu, type Row, subtext } from '../../discord/message.js';
import type { ClassResults, ListedAssignment } from '../../store/classes.js';
import { type Names, nameIn } from '../ranking.js';
import { headOf } from './assignment-views.js';
import { chartOf } from './chart.js';
import { gradebook, labelOf, type Term } from './gradebook.js';
import { ALL_WORK, closeId, extendId, reportId, withdrawId } from './ids.js';
import { type Pupil, pupilsIn, type Status } from './pupils.js';
import { answersSheet, pupilsSheet } from './sheets.js';

interface Input {
  readonly results: ClassResults;
  /** The ids of those whom the report is about. */
  readonly reported: readonly string[];
  /** Without one, it is the work of so many `days`. */
  readonly assignment: ListedAssignment | undefined;
  readonly days: number;
  readonly isCut: boolean;
  readonly names: Names;
  readonly term: Term;
}

const [MOST_PUPILS_LISTED, MOST_ABSENT_NAMED, MOST_SLIPS] = [10, 15, 3];
/** With all work, they fill a menu. */
const MOST_IN_MENU = 24;

const MARKS = { finished: '✅ ', late: '✅ ', started: '⏳ ', absent: '' };

export const reportJob: Job<Input> = {
  name: 'report',
  lane: 'large',
  views(input, words) {
    const { results, reported, assignment, days, names, term } = input;
    const { report } = words.bot.classroom;
    const head = assignment ? headOf(assignment, words) : `**${report.allWork(days)}**`;
    const pupils = pupilsIn(reported, results, names, assignment);
    const rows = controlsOf(input, words);
    if (pupils.length === 0)
      return { content: lines(head, assignment ? report.nobodyStarted : report.noWork), rows };

    const skills = accuracyBySkill(pupils.flatMap(({ history }) => history));
    const active = pupils.filter(({ answers }) => answers > 0);
    const ofAnswers = (offered: Offered) => (active.length > 0 ? [offered] : []);
    const columns = skills.map(({ skill }) => skill);
    const content = lines(head, ...summaryOf(pupils, input, words));
    return {
      offered: [
        ...ofAnswers(() => chartOf(skills, active, words)),
        () => ({ name: `${words.bot.files.pupils}.csv`, data: pupilsSheet(pupils, columns, words) }),
        ...ofAnswers(() => ({ name: `${words.bot.files.answers}.csv`, data: answersSheet(pupils, words) })),
        ...(term.assignments.length > 0
          ? [() => ({ name: `${words.bot.files.gradebook}.csv`, data: gradebook(term, names, words) })]
          : []),
      ],
      show: ({ files, notes }) => ({ content: lines(content, ...notes.map(subtext)), files, rows }),
    };
  },
};

function summaryOf(pupils: readonly Pupil[], { assignment, isCut, results, names }: Input, words: Words) {
  const { report } = words.bot.classroom;
  const { accuracy } = words.bot.quiz.stats;
  const who = ({ id }: Pupil) => nameIn(names, id, words);
  const thoseWho = (...statuses: Status[]) =>
    pupils.filter(({ status }) => status && statuses.includes(status));
  const absent = thoseWho('absent');
  const present = pupils.filter((pupil) => !absent.includes(pupil));
  const answers = pupils.flatMap(({ history }) => history);
  const skills = accuracyBySkill(answers);
  const slips = commonestSlips(answers).slice(0, MOST_SLIPS);
  const lineOf = (pupil: Pupil) =>
    (pupil.status ? MARKS[pupil.status] : '') + report.pupil(who(pupil), pupil);
  const andMore = (count: number) => count > 0 && subtext(report.more(count));
  return [
    assignment &&
      report.finished(thoseWho('finished', 'late').length, pupils.length, thoseWho('late').length),
    absent.length > 0 && report.notStarted(absent.length, absent.slice(0, MOST_ABSENT_NAMED).map(who)),
    andMore(absent.length - MOST_ABSENT_NAMED),
    isCut && subtext(report.cut(results.answers.length)),
    answers.length > 0 && accuracy(report.overall, accuracyOf(answers)),
    slips.length > 0 &&
      lines(report.slips, ...slips.map(({ item, count }) => report.slip(words.slips[item].name, count))),
    skills.length > 1 &&
      lines(report.skills, ...skills.map((each) => accuracy(words.skills[each.skill], each))),
    present.length > 0 && lines(report.pupils, ...present.slice(0, MOST_PUPILS_LISTED).map(lineOf)),
    andMore(present.length - MOST_PUPILS_LISTED),
  ];
}

function controlsOf({ term, assignment: shown, days }: Input, words: Words): Row[] {
  const { choose, allWork, extend, close, withdraw } = words.bot.classroom.report;
  const options = [
    ...term.assignments.slice(0, MOST_IN_MENU).map((each) => ({
      label: labelOf(each, term, words),
      value: each.id,
      default: each.id === shown?.id,
    })),
    { label: allWork(days), value: ALL_WORK, default: !shown },
  ];
  const menus: Row[] = term.assignments.length > 0 ? [[menu(choose, reportId.encode({}), options)]] : [];
  if (!shown) return menus;
  const state = { assignment: shown.id };
  return [
    ...menus,
    [
      button(extend, extendId.encode(state)),
      button(close, closeId.encode(state), { disabled: shown.status === 'closed' }),
      button(withdraw, withdrawId.encode(state)),
    ],
  ];
}
