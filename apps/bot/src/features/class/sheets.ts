// The report as spreadsheets.

import { accuracyBySkill, commonestSlips, type Skill } from '@magic-square/core/play';
import { total } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { stringify } from 'csv-stringify/sync';
import { type Pupil, shareOf } from './pupils.js';

type Value = string | number | null | undefined;

/** Excel needs the mark to read UTF-8. Text is quoted, and can never start a formula. */
const csv = (rows: Value[][]) =>
  Buffer.from(
    stringify(rows, { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' }),
  );

const percent = (accuracy: Parameters<typeof shareOf>[0] | undefined) =>
  accuracy?.answers ? Math.round(100 * shareOf(accuracy)) : null;

/** A bare id has more digits than a spreadsheet keeps. This form can be pasted into Discord. */
const whoIs = ({ name, id }: Pupil) => [name, `<@${id}>`];

const byName = (pupils: readonly Pupil[]) => pupils.toSorted((a, b) => a.name.localeCompare(b.name));

export function pupilsSheet(pupils: readonly Pupil[], skills: readonly Skill[], words: Words): Uint8Array {
  const { pupilColumns, skillColumn, statuses } = words.bot.classroom;
  const rows = byName(pupils).map((pupil) => {
    const { status, answers, right, history } = pupil;
    const [[slip], bySkill] = [commonestSlips(history), accuracyBySkill(history)];
    const times = history.flatMap(({ spent_ms }) => spent_ms ?? []);
    return [
      ...whoIs(pupil),
      status && statuses[status],
      answers,
      right,
      percent(pupil),
      times.length > 0 ? Math.round(total(times) / times.length / 1000) : null,
      slip && words.slips[slip.item].name,
      ...skills.map((skill) => percent(bySkill.find((each) => each.skill === skill))),
    ];
  });
  return csv([[...pupilColumns, ...skills.map((skill) => skillColumn(words.skills[skill]))], ...rows]);
}

export function answersSheet(pupils: readonly Pupil[], words: Words): Uint8Array {
  const { answerColumns, unknown } = words.bot.classroom;
  const rows = byName(pupils).flatMap((pupil) =>
    pupil.history.map(({ answered_at, mode, level, correct, response, slip, spent_ms }) => {
      const said = response && say(words.questions, JSON.parse(response));
      const details =
        level === null
          ? Array(4).fill(unknown)
          : [
              level,
              said && /^-?\d{1,15}$/.test(said) ? Number(said) : said,
              slip && words.slips[slip].name,
              Math.round((spent_ms ?? 0) / 1000),
            ];
      return [
        ...whoIs(pupil),
        new Date(answered_at).toISOString().slice(0, 19).replace('T', ' '),
        words.skills[mode],
        correct,
        ...details,
      ];
    }),
  );
  return csv([answerColumns, ...rows]);
}
