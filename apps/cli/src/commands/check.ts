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
import { type Question, questionAbout } from '@magic-square/core/question';
import type { SolveOptions } from '@magic-square/core/solve';
import { plainTable } from '@magic-square/core/text';
import { ignoredText } from '@magic-square/core/understood';
import { printAnswers, printLines, readFrom } from '../io.js';
import { offerAsFlag, words } from '../language.js';

export async function checkSquare(
  file: string | undefined,
  { json, ...options }: SolveOptions & { json?: boolean },
): Promise<void> {
  const questions = await questionsToCheck(await readFrom(file), options, json === true);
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

/** The general reader takes longer to load than a million plain numbers take to read. */
async function questionsToCheck(
  bytes: Uint8Array,
  options: SolveOptions,
  isForProgram: boolean,
): Promise<Question[]> {
  const hasOptions = Object.keys(options).length > 0;
  const table = !hasOptions && plainTable(bytes);
  if (table) return [questionAbout(table)];
  return (await import('../questions.js')).questionsIn(bytes, isForProgram, hasOptions ? options : undefined);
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
