// A solution, briefly or with all its working.

import { blanksOf } from '@magic-square/core/grid';
import {
  answerLine,
  briefAnswer,
  countText,
  headlineOf,
  lettersLine,
  notesOn,
  type Outcome,
  solutionText,
  solvedFor,
  workingOf,
} from '@magic-square/core/solve';
import { ignoredText } from '@magic-square/core/understood';
import { drawSquare } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import { clip, codeBlock, lines, literal, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { quotedSquare } from '../text-grid.js';
import type { Said } from './several.js';
import { type Showing, veiled, veiledName } from './showing.js';

/** What is kept free in a message for notes on its files. */
const ROOM_FOR_NOTES = 250;

function readingOf(outcome: Outcome, policy: Showing, words: Words): string[] {
  return [
    countText(outcome, words) ?? [],
    solvedFor(outcome, words, policy.shows === 'spoiler'),
    ignoredText(outcome.unused, words),
    notesOn(outcome, words),
  ].flat();
}

function headOf(outcome: Outcome, policy: Showing, words: Words): string {
  const shown = (line: string | undefined, length: number) => line && literal(clip(line, length));
  const answer = shown(answerLine(outcome, words), 350);
  const headline = shown(headlineOf(outcome, words), 350);
  return lines(
    answer ? lines(veiled(`**${answer}**`, policy), headline) : `**${headline}**`,
    ...readingOf(outcome, policy, words).map((line) => shown(line, 220)),
    ...lettersLine(outcome, words).map((line) => veiled(shown(line, 220), policy)),
  );
}

function blockOf(outcome: Outcome): string | undefined {
  const { grid, inLetters } = outcome;
  return inLetters ? codeBlock(solutionText(outcome) ?? '') : grid && quotedSquare(grid);
}

/** One square among several. */
export function solutionSaid(outcome: Outcome, policy: Showing, words: Words): Said {
  const square = solutionText(outcome);
  return {
    text: lines(headOf(outcome, policy, words), veiled(square && codeBlock(square), policy)),
    plain: lines(
      answerLine(outcome, words),
      headlineOf(outcome, words),
      ...readingOf(outcome, policy, words),
      ...lettersLine(outcome, words),
      square,
      ...workingOf(outcome, words),
    ),
  };
}

/** The answer, what was understood and the square, once. Undefined if that needs more than `room`. */
export function briefSolution(
  outcome: Outcome,
  policy: Showing,
  room: number,
  words: Words,
): View | undefined {
  if (outcome.question.needsNoSquare && outcome.grid) {
    const [answer, ...reasons] = briefAnswer(outcome, words).map(literal);
    return { content: veiled(lines(`**${answer}**`, ...reasons), policy) ?? '' };
  }
  const block = blockOf(outcome);
  const content = lines(headOf(outcome, policy, words), veiled(block, policy));
  return content.length <= room && (block || !outcome.grid) ? { content } : undefined;
}

/** With its picture, and as much working as there is room for. The rest is in files. */
export function wholeSolution(outcome: Outcome, policy: Showing, room: number, words: Words): View {
  const [head, block] = [headOf(outcome, policy, words), blockOf(outcome)];
  const blockFits = block !== undefined && head.length + block.length < room - ROOM_FOR_NOTES;
  const text = () => ({
    name: veiledName(`${words.bot.files.solution}.txt`, policy),
    data: Buffer.from(solutionText(outcome) ?? ''),
  });
  const opening = lines(head, blockFits && veiled(block, policy));
  return withWorking(opening, outcome.grid && !blockFits ? [text] : [], outcome, policy, room, words);
}

/** What Details adds to a brief solution. */
export const workingView = (outcome: Outcome, policy: Showing, words: Words): View =>
  withWorking(`**${words.bot.solve.working}**`, [], outcome, policy, MAX_CONTENT, words);

function withWorking(
  opening: string,
  others: readonly Offered[],
  outcome: Outcome,
  policy: Showing,
  room: number,
  words: Words,
): View {
  const working = workingOf(outcome, words);
  let length = opening.length;
  const shown = working.filter((step) => {
    length += step.length + 1;
    return length < room - ROOM_FOR_NOTES;
  });
  const isCut = shown.length < working.length;
  const all = () => ({
    name: veiledName(`${words.bot.files.working}.txt`, policy),
    data: Buffer.from(`${working.join('\n')}\n`),
  });
  return {
    offered: [...pictureOf(outcome, policy, words), ...others, ...(isCut ? [all] : [])],
    show: ({ files, notes }) => ({
      content: lines(opening, veiled(lines(...shown), policy), isCut && '…', ...notes.map(subtext)),
      files,
    }),
  };
}

function pictureOf({ grid, question, inLetters }: Outcome, policy: Showing, words: Words): Offered[] {
  if (!grid || inLetters) return [];
  const { caption, picture } = words.bot.solve;
  const scene = () =>
    drawSquare(grid, {
      caption: caption(grid.n),
      sums: question.operation === 'sum',
      cells: grid.n <= 99 ? blanksOf(question.grid) : [],
    });
  // A screen reader would speak the numbers of a blurred picture too.
  const spoken = policy.shows === 'spoiler' ? picture : altText(picture, grid, words);
  return [() => pictureFile(veiledName(words.bot.files.solution, policy), scene(), spoken)];
}
