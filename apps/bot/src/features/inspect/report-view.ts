// The verdict on a finished square.

import {
  checkedFor,
  diagnosisAltText,
  diagnosisLeads,
  diagnosisSentences,
  type Findings,
  remarksByKind,
  verdictOf,
} from '@magic-square/core/check';
import type { FullGrid } from '@magic-square/core/grid';
import type { Question } from '@magic-square/core/question';
import { ignoredText } from '@magic-square/core/understood';
import { drawSquare, drawWrongMove, type Scene, widened } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import { clip, lines, literal, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { altText, pictureFile } from '../picture.js';
import { quotedSquare } from '../text-grid.js';
import type { Said } from './several.js';
import { type Showing, veiled, veiledName } from './showing.js';

export interface Checked {
  readonly question: Question;
  readonly findings: Findings;
}

interface Framing {
  /** A brief report fits a phone's screen: the verdict, the few remarks that matter most, and one picture. */
  readonly extent: 'brief' | 'whole';
  readonly policy: Showing;
  readonly room?: number;
}

interface Remark {
  readonly text: string;
  /** Whether it tells which numbers are the right ones. */
  readonly givesAway: boolean;
}

const MOST_BRIEF_REMARKS = 3;
/** More failing lines are counted, and the picture shows them. */
const MOST_BRIEF_LINES = 4;
const LARGEST_ON_ONE_SCREEN = 5;

function remarksFor({ question, findings }: Checked, { extent, policy }: Framing, words: Words): Remark[] {
  const { faults, remedies, extras } = remarksByKind(
    findings,
    question,
    words,
    extent === 'brief' ? MOST_BRIEF_LINES : undefined,
  );
  const told = (texts: readonly string[], givesAway: boolean) =>
    givesAway && policy.shows === 'hints' ? [] : texts.map((text) => ({ text, givesAway }));
  const diagnosis = told(diagnosisSentences(findings, words), true);
  const leading = diagnosisLeads(findings, question) ? diagnosis : [];
  const trailing = leading.length > 0 ? [] : diagnosis;
  const mending = [...told(faults, false), ...told(remedies, true)];
  if (extent === 'whole') return [...leading, ...mending, ...trailing, ...told(extras, false)];
  const remedy = told(remedies, true).slice(0, 1);
  // After where a walk went wrong, one step that mends it helps more than why.
  if (leading.length > 0)
    return (findings.repair ? [...leading.slice(0, 1), ...remedy] : leading).slice(0, 2);
  return [...told(faults, false).slice(0, MOST_BRIEF_REMARKS - remedy.length), ...remedy];
}

/** Whether the whole report, shown as `whole` allows, says more than the brief one. */
export function hasDetails(checked: Checked, brief: Showing, whole: Showing, words: Words): boolean {
  const told = (framing: Framing) =>
    remarksFor(checked, framing, words)
      .map(({ text }) => text)
      .join();
  return told({ extent: 'whole', policy: whole }) !== told({ extent: 'brief', policy: brief });
}

/** Numbers of a hundred digits could otherwise crowd out the later remarks. */
const short = (sentence: string) => clip(sentence, 400);

/** "Right only when x = 3" is a solution too, so it is kept for those who may see one. */
function verdictFor({ question, findings }: Checked, policy: Showing, words: Words): string {
  const { algebra } = findings;
  const isWithheld = algebra && policy.shows !== 'full';
  return short(
    verdictOf(isWithheld ? { ...findings, algebra: { ...algebra, values: {} } } : findings, question, words),
  );
}

export function reportSaid(checked: Checked, framing: Framing, words: Words): Said {
  const { question } = checked;
  const { policy } = framing;
  const verdict = verdictFor(checked, policy, words);
  const reading = [short(checkedFor(question, words)), ...ignoredText(question.unused, words)];
  const remarks = remarksFor(checked, framing, words);
  const listed = remarks.map(
    ({ text, givesAway }) => `- ${givesAway ? veiled(short(text), policy) : short(text)}`,
  );
  const inFile = remarksFor(checked, { ...framing, extent: 'whole' }, words);
  return {
    text: lines(
      `**${verdict}**`,
      ...reading.map((line, i) => (i === 0 ? subtext(literal(line)) : literal(line))),
      ...listed,
    ),
    plain: lines(verdict, ...reading, ...inFile.map(({ text }) => text)),
  };
}

export function reportView(checked: Checked, framing: Framing, words: Words): View {
  const { room = MAX_CONTENT } = framing;
  const { text } = reportSaid(checked, framing, words);
  const { grid } = checked.findings;
  // A square in letters has no picture, and the small print shows it.
  if (!grid) return { content: clip(text, room) };
  return {
    offered: picturesOf(checked, grid, framing, words),
    show({ files, notes }) {
      const block = files.length === 0 ? quotedSquare(grid) : undefined;
      const around = (square?: string) => lines(text, square, ...notes.map(subtext));
      return { content: around(block).length <= room ? around(block) : around(), files };
    },
  };
}

/** The wrong move, where a diagnosis is told, and the square with its sums. A brief report has only the first. */
function picturesOf(checked: Checked, grid: FullGrid, framing: Framing, words: Words): Offered[] {
  const { question, findings } = checked;
  const { extent, policy } = framing;
  const { diagnosis, magic, semiMagic, product } = findings;
  const mayGiveAway = policy.shows !== 'hints';
  const isDiagnosed = mayGiveAway && (extent === 'whole' || diagnosisLeads(findings, question));
  const wrongMove = isDiagnosed && diagnosis && drawWrongMove(grid.n, diagnosis, words);

  const adds = question.operation === 'sum' && (magic || !product);
  const bySums = magic ? 'magic' : semiMagic ? 'semiMagic' : 'notMagic';
  const kind = adds ? bySums : product ? 'multiplicative' : 'notMagic';
  const scene = () =>
    drawSquare(grid, {
      caption: { title: `${grid.n} × ${grid.n}`, detail: words.bot.check.captions[kind] },
      sums: adds,
      failingLines: adds && findings.hasTarget ? findings.failingLines.map(({ line }) => line) : [],
      cells: policy.shows === 'full' ? (findings.repair?.cells ?? []) : [],
    });
  const fitted = (drawn: Scene) =>
    extent === 'brief' && grid.n <= LARGEST_ON_ONE_SCREEN ? widened(drawn, 5 / 3) : drawn;
  const pictures = [
    ...(wrongMove
      ? [
          () =>
            pictureFile(
              veiledName(words.bot.files.wrongMove, policy),
              fitted(wrongMove),
              diagnosisAltText(diagnosis, words),
            ),
        ]
      : []),
    () =>
      pictureFile(
        words.bot.files.checked,
        fitted(scene()),
        altText(verdictFor(checked, policy, words), grid, words),
      ),
  ];
  return extent === 'brief' ? pictures.slice(0, 1) : pictures;
}
