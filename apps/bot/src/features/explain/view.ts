import type { Lesson, LessonStep } from '@magic-square/core/construct';
import { lessonFor, opensPart, ruleOf } from '@magic-square/core/construct';
import { chunkRows } from '@magic-square/core/square';
import { animate, drawStep } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Job } from '../../discord/job.js';
import type { Button } from '../../discord/message.js';
import { button, codeBlock, lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import type { SquareChoice } from '../square-choice.js';
import { headingOf } from '../square-choice.js';
import { alignedRows } from '../text-grid.js';
import { animateId, stepId } from './state.js';

export const stepJob = {
  name: 'step',
  lane: 'large',
  isShared: true,
  views: ({ choice, index }, words) => stepView(lessonFor(choice), choice, index, words),
} satisfies Job<{ choice: SquareChoice; index: number }>;

export const animationJob: Job<SquareChoice> = {
  name: 'animation',
  lane: 'slow',
  isShared: true,
  views: animationView,
};

function animationView(choice: SquareChoice, words: Words): View {
  const lesson = lessonFor(choice);
  const { square, method } = lesson;
  const { animation, buttons } = words.bot.explain;
  const gif = () => ({
    name: `${words.bot.files.animation(square.n, method)}.gif`,
    data: animate(lesson, words, choice.theme),
    description: altText(animation(square.n, words.building.name(method)), square, words),
  });
  return {
    offered: [gif],
    show({ files, notes }) {
      if (files.length === 0) return stepView(lesson, choice, 0, words, notes);
      return {
        content: lines(
          titleOf(lesson, words),
          words.bot.magic.rule(ruleOf([lesson], words)),
          whyItFails(lesson, words),
        ),
        files,
        rows: [[button(buttons.steps, stepId.encode({ ...choice, index: 0, via: 'gif' }))]],
      };
    },
  };
}

function titleOf(lesson: Lesson, words: Words): string {
  return lesson.failure
    ? words.bot.explain.failing(lesson.square.n, words.building.title(lesson))
    : headingOf(lesson, words);
}

const whyItFails = ({ failure }: Lesson, words: Words) => failure && say(words.mistakes, failure);

function stepView(
  lesson: Lesson,
  choice: SquareChoice,
  wanted: number,
  words: Words,
  earlierNotes: readonly string[] = [],
): View {
  const { steps } = lesson;
  const index = Math.min(wanted, steps.length - 1);
  const { fact, cells } = steps[index] as LessonStep;
  const text = say(words.lessons, fact);
  const grid = chunkRows(choice.n, (cell) => `${cells[cell] ?? '_'}`);
  const scene = () => drawStep(lesson, index, words, choice.theme);
  return {
    offered: [() => pictureFile(words.bot.files.step(index + 1), scene(), altText(text, grid, words))],
    show: ({ files, notes }) => ({
      content: lines(
        titleOf(lesson, words),
        index === 0 && subtext(words.bot.magic.rule(ruleOf([lesson], words))),
        words.bot.explain.step(index + 1, steps.length, text),
        index === steps.length - 1 && whyItFails(lesson, words),
        files.length === 0 && codeBlock(alignedRows(grid)),
        ...[...new Set([...earlierNotes, ...notes])].map(subtext),
      ),
      files,
      rows: steps.length > 1 ? controls(lesson, choice, index, words) : [],
    }),
  };
}

function controls({ steps }: Lesson, choice: SquareChoice, index: number, words: Words): Button[][] {
  const labels = words.bot.explain.buttons;
  const last = steps.length - 1;
  const go = (via: keyof typeof labels, to: number) =>
    button(labels[via], stepId.encode({ ...choice, index: Math.max(to, 0), via }), {
      primary: via === 'next',
      disabled: to === index || to < 0 || to > last,
    });
  const part = steps.some(({ kind }) => kind === 'break') ? 'break' : 'stage';
  const nextPart = steps.findIndex((each, i) => i > index && opensPart(each));
  return [
    [go('first', 0), go('back', index - 1), go('next', index + 1), go(part, nextPart), go('last', last)],
    // On a phone, every row pushes the step further up.
    ...(index === 0 || index === last ? [[button(labels.animate, animateId.encode(choice))]] : []),
  ];
}
