import { eachSquare } from '@magic-square/core/errors';
import { blanksOf } from '@magic-square/core/grid';
import type { Outcome, SolveOptions } from '@magic-square/core/solve';
import {
  answerLine,
  briefAnswer,
  complete,
  countText,
  headlineOf,
  hintFor,
  lettersLine,
  notesOn,
  solutionText,
  solvedFor,
  workingOf,
} from '@magic-square/core/solve';
import { readQuestion } from '@magic-square/core/text';
import { ignoredText } from '@magic-square/core/understood';
import { drawSquare } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import type { Job } from '../../discord/job.js';
import { clip, codeBlock, lines, literal, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { quotedSquare } from '../text-grid.js';
import { type Asking, revisable } from './revising.js';
import { refuseSecrets, type Secrets } from './secrets.js';
import { severalView } from './several.js';
import type { Pasted } from './source.js';
import { joined } from './source.js';

interface Input {
  readonly pasted: Pasted;
  readonly secrets: Secrets;
  readonly asking: Asking;
  readonly options: Omit<SolveOptions, 'outOfTime'>;
}

export const solveJob: Job<Input> = { name: 'solve', lane: 'slow', views: solveView };

/** What the outcome, the square and the working may take of a message, leaving room for notes. */
const ROOM = 1750;

function solveView(
  { pasted, secrets, asking, options }: Input,
  words: Words,
  outOfTime: () => boolean,
): View {
  const questions = readQuestion(joined(pasted));

  const outcomes = eachSquare(questions, (question) => complete(question, { ...options, outOfTime }));
  // A grid with a clue left out may still be solved into the puzzle.
  refuseSecrets(
    [...questions, ...outcomes].flatMap(({ grid }) => grid ?? []),
    secrets,
  );
  const asked = outcomes.map(({ question }) => question);
  return revisable(answersView(outcomes, asking.hint, words), asked, asking, words);
}

function answersView(outcomes: readonly Outcome[], hint: boolean, words: Words): View {
  const isHint = ({ status }: Outcome) => hint && status !== 'impossible';
  const [only, another] = outcomes;
  if (only && !another)
    return isHint(only) ? { content: hintText(only, words) } : solutionView(only, hint, words);

  const answers = outcomes.map((outcome) => {
    if (isHint(outcome)) return { text: hintText(outcome, words), plain: hintText(outcome, words) };
    const square = solutionText(outcome);
    const plain = lines(
      answerLine(outcome, words),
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
  const { unused } = outcome;
  const count = countText(outcome, words);
  return [
    ...(count ? [count] : []),
    solvedFor(outcome, words),
    ...ignoredText(unused, words),
    ...notesOn(outcome, words),
    ...lettersLine(outcome, words),
  ];
}

function headOf(outcome: Outcome, words: Words): string {
  const [first = '', second] = [answerLine(outcome, words), headlineOf(outcome, words)].flatMap((line) =>
    line ? literal(clip(line, 350)) : [],
  );
  return lines(`**${first}**`, second, ...detailsOf(outcome, words).map((line) => literal(clip(line, 220))));
}

function hintText(outcome: Outcome, words: Words): string {
  const { hint, noHintInTime, nothingToFill } = words.bot.solve;
  const next = hintFor(outcome);
  if (!next) return outcome.status === 'gave-up' ? noHintInTime : nothingToFill;
  const overruled = outcome.question.overruled.map((note) => say(words.solvingNotes, note));
  return lines(
    hint(clip(say(words.deductions, next), 900)),
    subtext(literal(clip(solvedFor(outcome, words, true), 220))),
    ...[...ignoredText(outcome.question.unused, words), ...overruled].map(literal),
  );
}

function solutionView(outcome: Outcome, brief: boolean, words: Words): View {
  const { grid, question, inLetters } = outcome;
  if (question.needsNoSquare && grid) {
    const [answer, ...reasons] = briefAnswer(outcome, words).map(literal);
    return { content: lines(`**${answer}**`, ...reasons) };
  }
  const { n } = question.grid;
  const head = headOf(outcome, words);
  const block = inLetters ? codeBlock(solutionText(outcome) ?? '') : grid && quotedSquare(grid);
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
  if (grid && !inLetters) {
    const { caption, picture } = words.bot.solve;
    const scene = () =>
      drawSquare(grid, {
        caption: caption(n),
        sums: question.operation === 'sum',
        cells: n <= 99 ? blanksOf(question.grid) : [],
      });
    offered.push(() => pictureFile('solution', scene(), altText(picture, grid, words)));
  }
  if (grid && !blockFits)
    offered.push(() => ({ name: 'solution.txt', data: Buffer.from(solutionText(outcome) ?? '') }));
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
