import type { Exercise, Sitting, Verdict } from '@magic-square/core/play';
import { cellsOffered, choosesWalks, isOver, solvedEntries } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Message, Row } from '../../discord/message.js';
import { button, lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { practiceBoard } from '../board/ids.js';
import { boardPictureView } from '../board/picture.js';
import { boardView, conditionsLine, entryRows, statusOf, undoAndHint, whyOfHint } from '../board/view.js';
import { answerButtons, figureView, responseText, solutionOf } from '../figure-view.js';
import { buildPicture, buildPrompt, choiceRows, letterButtons } from './build-view.js';
import { backId, keyOf, nextId, pickId, skipId, typeId } from './ids.js';

/**
 * Every screen is a layout, so that what has just happened can go below the picture, by the buttons. Next keeps its
 * place in the last row, even while it is disabled.
 */
export function sittingView(
  courseId: string,
  sitting: Sitting,
  words: Words,
  { notice, onlyHints }: { notice?: string | undefined; onlyHints: boolean },
): View {
  const { exercise, number, homework } = sitting;
  const { practice } = words.bot;
  const key = keyOf(courseId, sitting);
  const title = words.skills[exercise?.skill ?? 'build-it-yourself'];
  const heading = homework
    ? practice.homeworkHeading(number, homework.questions, title)
    : practice.heading(title, exercise?.level);
  const screen =
    (task: string | undefined, ...rows: Row[]) =>
    (written?: string): Message => ({
      isLayout: true,
      content: lines(heading, notice && subtext(notice), task, written),
      rows,
    });
  const next = button(practice.next, nextId.encode(key), { primary: true, disabled: !exercise?.verdict });
  const skip = button(practice.skip, skipId.encode(key));
  if (!exercise) return screen(practice.chooseWalk, ...choiceRows(key, words), [next])();

  const { verdict } = exercise;
  // Everyone has the teacher's squares, so a skipped one is not shown solved.
  const keepsSolution = exercise.kind === 'board' && (onlyHints || homework?.squares !== undefined);
  const result =
    verdict &&
    (verdict.slip === 'skipped' && keepsSolution
      ? practice.skippedUnseen
      : resultOf(exercise, verdict, sitting, words));
  const ending = (...more: string[]) =>
    screen(
      undefined,
      lines(result, ...more),
      isOver(sitting) ? practice.finished(sitting.right, number, sitting.helped ?? 0) : [next],
    );
  switch (exercise.kind) {
    case 'question': {
      const { question } = exercise;
      const caption = { title, detail: '' };
      if (verdict)
        return figureView(
          words.bot.files.answer,
          question.reveal,
          caption,
          words,
          ending(...solutionOf(question, words)),
        );
      const pick = (option: number) => pickId.encode({ ...key, option });
      const buttons = answerButtons(question, pick, typeId.encode(key), words);
      const prompt = say(words.questions, question.prompt);
      return figureView(
        words.bot.files.question,
        question.figure,
        caption,
        words,
        screen(prompt, buttons, [next]),
      );
    }
    case 'board': {
      const { puzzle, board } = exercise;
      const entries = verdict?.slip === 'skipped' && !keepsSolution ? solvedEntries(puzzle) : board.entries;
      if (verdict) return boardView({ puzzle, board: { ...board, entries } }, words, ending());
      const shown = { puzzle, board, ids: practiceBoard, key };
      const controls = [
        ...entryRows(shown, words),
        [...undoAndHint(shown, words), ...whyOfHint(shown, words)],
        [next, skip],
      ];
      const { own, task } = words.bot.board;
      const opening = lines(
        puzzle.conditions ? own.task : task(puzzle.givenSum),
        homework && board.changes === 0 && subtext(practice.helpCounts),
      );
      const conditions = puzzle.conditions && subtext(conditionsLine(puzzle, words));
      return boardView(shown, words, screen(conditions, statusOf(shown, words, opening), ...controls));
    }
    case 'build': {
      const { build } = exercise;
      const { n, method, orientation, walk } = build;
      if (verdict)
        return boardPictureView(
          buildPicture({ ...build, placed: n * n }, []),
          words,
          ending(practice.built(n)),
        );
      const offered = cellsOffered(build);
      const rule = practice.rule(method, orientation !== 'same', walk);
      const back = choosesWalks(sitting) ? [button(practice.back, backId.encode(key))] : [];
      const controls = [letterButtons(key, build, offered), [next, skip, ...back]];
      return boardPictureView(
        buildPicture(build, offered),
        words,
        screen(rule, buildPrompt(build, words), ...controls),
      );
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
