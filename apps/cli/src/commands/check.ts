import type { Report } from '@magic-square/core/check';
import {
  checkedFor,
  cubeIn,
  cubeVerdict,
  diagnosisLeads,
  diagnosisSentences,
  examine,
  isMagicBy,
  remarksOn,
  reportOf,
  tallyOf,
  verdictOf,
} from '@magic-square/core/check';
import { eachSquare } from '@magic-square/core/errors';
import { type SolveOptions, withOptions } from '@magic-square/core/solve';
import { ignoredText } from '@magic-square/core/understood';
import { printAnswers, printLines } from '../io.js';
import { offerAsFlag, words } from '../language.js';
import { questionsIn } from '../questions.js';

export async function checkSquare(
  file: string | undefined,
  { json, ...options }: SolveOptions & { json?: boolean },
): Promise<void> {
  const hasOptions = Object.keys(options).length > 0;
  const questions = (await questionsIn(file, json === true)).map((question) =>
    hasOptions ? withOptions(question, options) : question,
  );
  const cube = cubeIn(questions);
  if (cube) {
    process.exitCode = cube.magic ? 0 : 1;
    const fields = { cube: true, ...cube, right: cube.magic, sum: `${cube.sum}` };
    return printLines(json ? [JSON.stringify(fields)] : cubeVerdict(cube, questions, words));
  }
  const checked = eachSquare(questions, (question) => ({ question, findings: examine(question) }));
  process.exitCode = checked.every(({ question, findings }) => isMagicBy(findings, question)) ? 0 : 1;
  if (json)
    return printLines(checked.map(({ question, findings }) => jsonOf(reportOf(findings, question, words))));

  const answers = checked.map(({ question, findings }) => [
    verdictOf(findings, question, words),
    checkedFor(question, words),
    ...ignoredText(question.unused, words, offerAsFlag),
    ...remarksOn(findings, question, words),
    ...(diagnosisLeads(findings, question) ? [] : asAfterthought(diagnosisSentences(findings, words))),
  ]);
  await printAnswers(answers, tallyOf(checked, words));
}

/** A square that may have been filled in by hand gets its diagnosis last. */
function asAfterthought(sentences: readonly string[]): string[] {
  const { joined, ifProgram } = words.diagnosing;
  return sentences.length > 0 ? [joined([ifProgram, ...sentences.slice(0, 2)])] : [];
}

function jsonOf(report: Report): string {
  const failingLines = report.failingLines.map(({ name, sum }) => ({ line: name, sum }));
  return JSON.stringify({ ...report, failingLines, repair: report.repair?.text ?? null });
}
