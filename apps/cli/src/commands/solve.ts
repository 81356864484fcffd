import { eachSquare, Mistake } from '@magic-square/core/errors';
import { textRows } from '@magic-square/core/grid';
import type { Outcome, SolveOptions } from '@magic-square/core/solve';
import {
  answerLine,
  briefAnswer,
  complete,
  countText,
  headlineOf,
  lettersLine,
  notesOn,
  SEARCH_LIMIT_MS,
  solutionOf,
  solutionsOf,
  solutionText,
  solvedFor,
  workingOf,
} from '@magic-square/core/solve';
import { betweenSquares, formatText } from '@magic-square/core/text';
import { ignoredText } from '@magic-square/core/understood';
import { print, printAnswers, printLines, readFrom } from '../io.js';
import { offerAsFlag, words } from '../language.js';
import { progress } from '../progress.js';
import { questionsIn } from '../questions.js';

export async function solveSquare(
  file: string | undefined,
  { json = false, all, ...options }: SolveOptions & { json?: boolean; all?: boolean },
): Promise<void> {
  const questions = await questionsIn(await readFrom(file), json || all === true);
  if (all && questions.length > 1) throw new Mistake({ code: 'all-needs-one-square' });
  const { tick, clear } = progress();
  const outOfTime = () => tick() > SEARCH_LIMIT_MS && !all;
  const outcomes = eachSquare(questions, (question) => complete(question, { ...options, outOfTime }));
  clear();
  process.exitCode = outcomes.every(({ grid }) => grid) ? 0 : 1;
  if (all && outcomes[0]) return listAll(outcomes[0], json ? 'json' : 'text');
  return json ? printLines(outcomes.map(jsonOf)) : printAnswers(outcomes.map(answerTo));
}

/** Only squares go to standard output. A slow reader holds the search up, so none pile up in memory. */
async function listAll(outcome: Outcome, name: 'text' | 'json'): Promise<void> {
  for (const line of outcome.grid ? detailsOf(outcome) : [headlineOf(outcome, words), ...detailsOf(outcome)])
    console.error(line);
  const { tick, clear } = progress();
  const listing = solutionsOf(outcome);
  let count = 0;
  for (let next = listing.next(); ; next = listing.next()) {
    if (next.done || next.value) clear();
    if (next.done) return console.error(words.cli.solve.listed(count, next.value));
    if (next.value) await print((count++ > 0 ? betweenSquares(name) : '') + formatText(next.value, name));
    else tick();
  }
}

function detailsOf(outcome: Outcome): string[] {
  return [
    solvedFor(outcome, words),
    ...ignoredText(outcome.unused, words, offerAsFlag),
    ...notesOn(outcome, words),
  ];
}

function answerTo(outcome: Outcome): string[] {
  const { grid, question } = outcome;
  if (question.needsNoSquare && grid) return briefAnswer(outcome, words);
  const [answer, square] = [answerLine(outcome, words), solutionText(outcome)];
  const count = countText(outcome, words);
  return [
    ...(answer ? [answer] : []),
    headlineOf(outcome, words),
    ...(count ? [count] : []),
    ...detailsOf(outcome),
    '',
    ...lettersLine(outcome, words),
    ...(square ? [square] : []),
    ...workingOf(outcome, words),
  ];
}

function jsonOf(outcome: Outcome): string {
  const { grid, steps, rowsInLetters, ...rest } = solutionOf(outcome, words);
  return JSON.stringify({
    ...rest,
    rows: rowsInLetters ?? (grid && textRows(grid)),
    steps: steps.map(({ text }) => text),
  });
}
