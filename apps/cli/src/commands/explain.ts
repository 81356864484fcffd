import type { LessonRequest } from '@magic-square/core/construct';
import { lessonFor, ruleOf } from '@magic-square/core/construct';
import { Mistake } from '@magic-square/core/errors';
import { integerGrid, withBlanks } from '@magic-square/core/grid';
import { range } from '@magic-square/core/square';
import { formatText } from '@magic-square/core/text';
import type { ThemeName } from '@magic-square/render/choices';
import { say } from '@magic-square/words';
import { printLines, writeTo } from '../io.js';
import { words } from '../language.js';

interface Options extends Omit<LessonRequest, 'n' | 'method'> {
  readonly out?: string;
  readonly theme?: ThemeName;
}

export async function explainSquare(
  n: number,
  method: string,
  { out, theme, ...options }: Options,
): Promise<void> {
  const lesson = lessonFor({ ...options, n, method });
  if (out !== undefined) {
    if (/\.(?!gif$)\w+$/i.test(out)) throw new Mistake({ code: 'not-a-gif' });
    const { animate } = await import('@magic-square/render');
    return writeTo(out, [animate(lesson, words, theme)]);
  }
  const { steps, square, lines, seed, failure } = lesson;
  const numbered = steps.map(
    ({ fact }, i) => `${`${i + 1}`.padStart(`${steps.length}`.length)}. ${say(words.lessons, fact)}`,
  );
  const unreached = range(n * n).filter((cell) => !square.cells[cell]);
  await printLines([
    words.cli.explain.heading(ruleOf([lesson], words), seed),
    ...(failure ? [words.cli.explain.failing(say(words.mistakes, failure))] : []),
    '',
    ...numbered,
    '',
    formatText(failure ? withBlanks(integerGrid(n, square.cells), unreached) : square),
    ...(failure ? [] : [words.cli.explain.ending(lines.value)]),
  ]);
}
