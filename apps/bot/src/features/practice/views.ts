import type { Exercise, Sitting, Verdict } from '@magic-square/core/play';
import { isOver, solvedEntries } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Message, Row } from '../../discord/message.js';
import { button, lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { practiceBoard } from '../board/ids.js';
import { boardControls, boardTask, squareRows, statusOf } from '../board/view.js';
import { answerButtons, figureView, responseText, solutionOf } from '../figure-view.js';
import { buildRows, buildTask, choiceRows } from './build-view.js';
import { keyOf, nextId, pickId, skipId, typeId } from './ids.js';

/** Every screen is a layout, since a board is one and a message cannot change back. */
export function sittingView(courseId: string, sitting: Sitting, words: Words, notice?: string): View {
  const { exercise, number, homework } = sitting;
  const { practice } = words.bot;
  const key = keyOf(courseId, sitting);
  const title = words.skills[exercise?.skill ?? 'build-it-yourself'];
  const heading = homework
    ? practice.homeworkHeading(number, homework.questions, title)
    : practice.heading(title, exercise?.level);
  const screen = (text: readonly (string | undefined)[], rows: readonly Row[]): Message => ({
    isLayout: true,
    content: lines(heading, ...text, notice && subtext(notice)),
    rows,
  });
  if (!exercise) return screen([practice.chooseWalk], choiceRows(key, words));

  const { verdict } = exercise;
  const ending: Row = isOver(sitting)
    ? practice.finished(sitting.right, number)
    : [button(practice.next, nextId.encode(key), { primary: true })];
  const skip = button(practice.skip, skipId.encode(key));
  const result = verdict && resultOf(exercise, verdict, sitting, words);
  switch (exercise.kind) {
    case 'question': {
      const { question } = exercise;
      const prompt = say(words.questions, question.prompt);
      const buttons = answerButtons(
        question,
        (option) => pickId.encode({ ...key, option }),
        typeId.encode(key),
        words,
      );
      const caption = { title, detail: '' };
      if (!verdict)
        return figureView('question', question.figure, caption, words, (block) =>
          screen([prompt, block], [buttons]),
        );
      return figureView('answer', question.reveal, caption, words, (block) =>
        screen([result, ...solutionOf(question, words), block], [ending]),
      );
    }
    case 'board': {
      const shown = { ...exercise, ids: practiceBoard, key };
      const solved = { ...shown.board, entries: solvedEntries(shown.puzzle) };
      if (verdict) return screen([result], [...squareRows({ ...shown, board: solved }), ending]);
      return screen(
        [boardTask(shown, words)],
        [...squareRows(shown), statusOf(shown, words), [...boardControls(shown, words), skip]],
      );
    }
    case 'build': {
      const { build } = exercise;
      if (verdict)
        return screen(
          [result, practice.built(build.n)],
          [...buildRows(key, { ...build, placed: build.n ** 2, latest: null }), ending],
        );
      const { rule, prompt } = buildTask(build, words);
      return screen([rule], [...buildRows(key, build), prompt, [skip]]);
    }
  }
}

function resultOf(
  { kind }: Exercise,
  { response, slip }: Verdict,
  { rightInARow }: Sitting,
  words: Words,
): string {
  const { right, wrong, doneWithSlip, skipped } = words.bot.practice;
  if (!slip) return right(rightInARow);
  if (slip === 'skipped') return skipped;
  const { tip } = words.slips[slip];
  return kind === 'question' && response ? wrong(responseText(response, words), tip) : doneWithSlip(tip);
}
