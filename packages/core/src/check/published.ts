// Checking as the library and the command line's JSON have it, with sentences in place of facts.

import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Table } from '../grid.js';
import { asGrid, textRows } from '../grid.js';
import type { Line } from '../lines.js';
import { type LocaleOption, speaking } from '../locale.js';
import type { Question } from '../question.js';
import { questionOf } from '../text/parse/parse.js';
import { withSymmetry } from '../transform.js';
import type { Findings } from './check.js';
import { examine } from './check.js';
import { namedMatch } from './describe.js';
import { diagnosisText, publishedDiagnosis } from './diagnosis/describe.js';
import type { StageDiagnosis } from './diagnosis/even/stage.js';
import type { Match } from './recognise.js';

/** Numbers are exact strings, such as "-4", "1.5" and "7/6". */
export interface Report
  extends Omit<
    Findings,
    | 'failingLines'
    | 'repair'
    | 'matches'
    | 'hasTarget'
    | 'shortcomings'
    | 'diagnosis'
    | 'standardTurn'
    | 'grid'
    | 'algebra'
  > {
  /** Of a magic square: its rows in Frénicle's standard form. */
  readonly frenicle: string[][] | null;
  /** Of a square that a walk made. Its `cause` is `null` if the walk is right. */
  readonly diagnosis: ReturnType<typeof publishedDiagnosis> | null;
  /** Of a square of even order that is near a method: the stage that went wrong, and its cells, counted from 0. */
  readonly wrongStage:
    | (Pick<StageDiagnosis, 'method' | 'cells'> & {
        readonly fault: StageDiagnosis['fact']['code'];
        readonly text: string;
      })
    | null;
  /** What the text round the square calls it. */
  readonly title?: string;
  /** How the square falls short of what that text asks. */
  readonly notes: string[];
  /** The pieces of that text which hold a number or a condition, and were not used. */
  readonly unused: string[];
  readonly failingLines: { readonly line: Line; readonly name: string; readonly sum: string }[];
  /** The smallest edit that makes the square magic: one cell to change, or two to swap. */
  readonly repair: { readonly cells: readonly number[]; readonly text: string } | null;
  readonly matches: (Pick<Match, 'kind' | 'orientation'> & { readonly name: string })[];
}

export function reportOf(
  findings: Findings,
  { title, unused, layoutFaults }: Question,
  words: Words,
): Report {
  const { hasTarget: _, shortcomings, standardTurn, grid, algebra, ...rest } = findings;
  const { n, sum, magic, failingLines, repair, matches, diagnosis } = rest;
  return {
    ...(title && { title }),
    ...rest,
    failingLines: failingLines.map(({ line, sum }) => ({ line, name: words.checking.line(line), sum })),
    repair: repair && { cells: repair.cells, text: say(words.repairs, repair.fact) },
    matches: matches.map((match) => namedMatch(match, words)),
    frenicle: standardTurn === null || !grid ? null : textRows(withSymmetry(grid, standardTurn)),
    diagnosis: diagnosis?.kind === 'walk' ? publishedDiagnosis(n, diagnosis, words) : null,
    wrongStage:
      diagnosis?.kind === 'stage'
        ? {
            method: diagnosis.method,
            fault: diagnosis.fact.code,
            cells: diagnosis.cells,
            text: diagnosisText(n, diagnosis, words),
          }
        : null,
    notes: [
      ...(algebra ? [words.checking.inLetters({ ...algebra, sum, magic })] : []),
      ...shortcomings.map((fact) => say(words.shortcomings, fact)),
      ...layoutFaults.map((fact) => say(words.layoutFaults, fact)),
    ],
    unused: [...unused.map(({ text }) => text), ...(algebra?.untested ?? [])],
  };
}

export function check(table: Table, options: LocaleOption = {}): Report {
  return speaking(options, (words) => {
    const question = questionOf(asGrid(table));
    return reportOf(examine(question), question, words);
  });
}
