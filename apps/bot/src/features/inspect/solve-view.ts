import { eachSquare } from '@magic-square/core/errors';
import { blanksOf } from '@magic-square/core/grid';
import type { Spell } from '@magic-square/core/question';
import { ignoredText } from '@magic-square/core/question';
import type { Outcome, SolveOptions } from '@magic-square/core/solve';
import {
  complete,
  countText,
  headlineOf,
  hintFor,
  notesOn,
  solvedFor,
  workingOf,
} from '@magic-square/core/solve';
import { format, formatText, readQuestion } from '@magic-square/core/text';
import { drawSquare } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import type { Job } from '../../discord/job.js';
import { clip, codeBlock, lines, literal, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { quotedSquare } from '../text-grid.js';
import { refuseSecrets, type Secrets } from './secrets.js';
import { severalView } from './several.js';
import type { Pasted } from './source.js';
import { joined } from './source.js';

interface Input {
  readonly pasted: Pasted;
  readonly secrets: Secrets;
  readonly hint: boolean;
  readonly options: Omit<SolveOptions, 'outOfTime'>;
}

export const solveJob: Job<Input> = { name: 'solve', lane: 'slow', views: solveView };

/** What the outcome, the square and the working may take of a message, leaving room for notes. */
const ROOM = 1750;

const asOption: Spell = (option, value) => `${option}:${value}`;

function solveView({ pasted, secrets, hint, options }: Input, words: Words, outOfTime: () => boolean): View {
  const questions = readQuestion(joined(pasted));

  const outcomes = eachSquare(questions, (question) => complete(question, { ...options, outOfTime }));
  // A grid with a clue left out may still be solved into the puzzle.
  refuseSecrets(
    [...questions, ...outcomes].flatMap(({ grid }) => grid ?? []),
    secrets,
  );
  const isHint = ({ status }: Outcome) => hint && status !== 'impossible';
  const [only, another] = outcomes;
  if (only && !another)
    return isHint(only) ? { content: hintText(only, words) } : solutionView(only, hint, words);

  const answers = outcomes.map((outcome) => {
    if (isHint(outcome)) return { text: hintText(outcome, words), plain: hintText(outcome, words) };
    const square = outcome.grid && formatText(outcome.grid);
    const plain = lines(
      headlineOf(outcome, words),
      ...detailsOf(outcome, words),
      square,
      ...workingOf(outcome, words),
    );
    return { text: lines(headOf(outcome, words), square && codeBlock(square)), plain };
  });
  return severalView(words.bot.solve.tally(outcomes.length), answers, words);
}

function detailsOf(outcome: Outcome, words: Words): string[] {
  const { unused, letters } = outcome;
  const count = countText(outcome, words);
  return [
    ...(count ? [count] : []),
    solvedFor(outcome, words),
    ...ignoredText(unused, words, asOption),
    ...notesOn(outcome, words),
    ...(letters ? [words.solving.letters(letters)] : []),
  ];
}

function headOf(outcome: Outcome, words: Words): string {
  return lines(
    `**${clip(headlineOf(outcome, words), 250)}**`,
    ...detailsOf(outcome, words).map((line) => literal(clip(line, 220))),
  );
}

function hintText(outcome: Outcome, words: Words): string {
  const { hint, noHintInTime, nothingToFill } = words.bot.solve;
  const next = hintFor(outcome);
  if (!next) return outcome.status === 'gave-up' ? noHintInTime : nothingToFill;
  const overruled = outcome.question.overruled.map((note) => say(words.solvingNotes, note));
  return lines(
    hint(clip(say(words.deductions, next), 900)),
    subtext(literal(clip(solvedFor(outcome, words, true), 220))),
    ...[...ignoredText(outcome.question.unused, words, asOption), ...overruled].map(literal),
  );
}

function solutionView(outcome: Outcome, brief: boolean, words: Words): View {
  const { grid, question } = outcome;
  const { n } = question.grid;
  const head = headOf(outcome, words);
  const block = grid && quotedSquare(grid);
  const blockFits = block !== undefined && head.length + block.length < ROOM;

  let content = lines(head, blockFits && block);
  const working = brief ? [] : workingOf(outcome, words);
  let shown = 0;
  for (const step of working) {
    if (content.length + step.length >= ROOM) break;
    content = lines(content, step);
    shown++;
  }

  const offered: Offered[] = [];
  if (grid) {
    const { caption, picture } = words.bot.solve;
    const scene = () =>
      drawSquare(grid, {
        caption: caption(n),
        sums: question.operation === 'sum',
        cells: n <= 99 ? blanksOf(question.grid) : [],
      });
    offered.push(() => pictureFile('solution', scene(), altText(picture, grid, words)));
    if (!blockFits) offered.push(() => ({ name: 'solution.txt', data: format(grid) }));
  }
  if (shown < working.length)
    offered.push(() => ({ name: 'working.txt', data: Buffer.from(`${working.join('\n')}\n`) }));
  return {
    offered,
    show: ({ files, notes }) => ({
      content: lines(content, shown < working.length && '…', ...notes.map(subtext)),
      files,
    }),
  };
}
