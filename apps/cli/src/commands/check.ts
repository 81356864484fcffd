import type { Report } from '@magic-square/core/check';
import { checkedFor, examine, isRight, remarksOn, reportOf, verdictOf } from '@magic-square/core/check';
import { eachSquare } from '@magic-square/core/errors';
import { ignoredText } from '@magic-square/core/question';
import { readQuestion } from '@magic-square/core/text';
import { printAnswers, printLines, readFrom } from '../io.js';
import { words } from '../language.js';

export async function checkSquare(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const questions = readQuestion(await readFrom(file));
  const checked = eachSquare(questions, (question) => ({ question, findings: examine(question) }));
  const wrong = checked.flatMap(({ question, findings }, i) => (isRight(findings, question) ? [] : [i + 1]));
  process.exitCode = wrong.length === 0 ? 0 : 1;
  if (json)
    return printLines(checked.map(({ question, findings }) => jsonOf(reportOf(findings, question, words))));

  const answers = checked.map(({ question, findings }) => [
    verdictOf(findings, question, words),
    checkedFor(question, words),
    ...ignoredText(question.unused, words),
    ...remarksOn(findings, question, words),
  ]);
  await printAnswers(answers, words.checking.tally(questions.length, wrong));
}

function jsonOf(report: Report): string {
  const failingLines = report.failingLines.map(({ name, sum }) => ({ line: name, sum }));
  return JSON.stringify({ ...report, failingLines, repair: report.repair?.text ?? null });
}
