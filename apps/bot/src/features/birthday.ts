import { birthdaySquare } from '@magic-square/core/construct';
import { sumTexts } from '@magic-square/core/grid';
import type { CalendarDate } from '@magic-square/core/text';
import { formatText, parseDate } from '@magic-square/core/text';
import { drawSquare } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { audienceOf } from '../discord/answer.js';
import { command } from '../discord/command.js';
import type { Feature } from '../discord/feature.js';
import { flagField, required, textField } from '../discord/fields.js';
import { codeBlock, lines, subtext } from '../discord/message.js';
import type { View } from '../discord/view.js';
import { altText, pictureFile } from './picture.js';

export const birthday: Feature = {
  command: command({
    name: 'birthday',
    about: (words) => words.bot.birthday.command,
    options: { date: required(textField()), private: flagField(true) },
    run: ({ answer, words }, values) =>
      answer.send(audienceOf(values.private), birthdayView(parseDate(values.date), words)),
  }),
};

function birthdayView(date: CalendarDate, words: Words): View {
  const { grid, note } = birthdaySquare(date);
  const [sum = ''] = sumTexts(grid);
  const title = words.date(date);
  const { heading, picture } = words.bot.birthday;
  const scene = () =>
    drawSquare(grid, { caption: { title, detail: words.pictures.sum(sum) }, cells: [0, 1, 2, 3] });
  return {
    offered: [() => pictureFile(words.bot.files.birthday, scene(), altText(picture(sum), grid, words))],
    show: ({ files, notes }) => ({
      content: lines(
        heading(title, sum),
        codeBlock(formatText(grid)),
        note && words.birthdayNotes[note],
        ...notes.map(subtext),
      ),
      files,
    }),
  };
}
