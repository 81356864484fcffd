// One report as spreadsheets.

import { accuracyBySkill, commonestSlips, isRightWithHelp, type Skill } from '@magic-square/core/play';
import { total } from '@magic-square/core/square';
import { say, type Words } from '@magic-square/words';
import type { ClassAnswer } from '../../store/classes.js';
import { askedText } from './asked-text.js';
import { byName, csv, percent, type Value, whoIs } from './csv.js';
import { type Pupil, scoreOf, shareOf } from './pupils.js';

export function pupilsSheet(pupils: readonly Pupil[], skills: readonly Skill[], words: Words): Uint8Array {
  const { pupilColumns, skillColumn, helpColumn, statuses } = words.bot.classroom;
  const rows = byName(pupils).map((pupil) => {
    const { status, answers, right, helped, history } = pupil;
    const [[slip], bySkill] = [commonestSlips(history), accuracyBySkill(history)];
    const times = history.flatMap(({ spent_ms }) => spent_ms ?? []);
    return [
      ...whoIs(pupil),
      status && statuses[status],
      answers,
      right,
      status === 'absent' ? null : percent(scoreOf(pupil)),
      times.length > 0 ? Math.round(total(times) / times.length / 1000) : null,
      slip && words.slips[slip.item].name,
      ...skills.map((skill) => {
        const accuracy = bySkill.find((each) => each.skill === skill);
        return accuracy && percent(shareOf(accuracy));
      }),
      helped,
    ];
  });
  return csv([
    [...pupilColumns, ...skills.map((skill) => skillColumn(words.skills[skill])), helpColumn],
    ...rows,
  ]);
}

const asNumber = (text: string | null | undefined): Value =>
  text && /^-?(?:0|[1-9]\d{0,8})(?:\.\d{1,6})?$/.test(text) ? Number(text) : text;

function detailsOf({ level, response, slip, spent_ms }: ClassAnswer, words: Words): Value[] {
  if (level === null) return Array(4).fill(words.bot.classroom.unknown);
  return [
    level,
    asNumber(response && say(words.questions, JSON.parse(response))),
    slip && words.slips[slip].name,
    Math.round((spent_ms ?? 0) / 1000),
  ];
}

function questionOf({ asked }: ClassAnswer, words: Words): Value[] {
  if (asked === null) return Array(2).fill(words.bot.classroom.unknown);
  const { prompt, rows, answer } = askedText(JSON.parse(asked), words);
  return [[prompt, rows.map((row) => row.join(' ')).join(' / ')].filter(Boolean).join(' '), asNumber(answer)];
}

export function answersSheet(pupils: readonly Pupil[], words: Words): Uint8Array {
  const { answerColumns, questionColumns, helpColumn } = words.bot.classroom;
  const rows = byName(pupils).flatMap((pupil) =>
    pupil.history.map((answer) => [
      ...whoIs(pupil),
      new Date(answer.answered_at).toISOString().slice(0, 19).replace('T', ' '),
      words.skills[answer.mode],
      answer.correct,
      ...detailsOf(answer, words),
      ...questionOf(answer, words),
      Number(isRightWithHelp(answer)),
    ]),
  );
  return csv([[...answerColumns, ...questionColumns, helpColumn], ...rows]);
}
