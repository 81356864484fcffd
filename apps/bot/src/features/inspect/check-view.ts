import type { Findings } from '@magic-square/core/check';
import {
  checkedFor,
  cubeIn,
  cubeVerdict,
  diagnosisAltText,
  diagnosisLeads,
  examine,
  remarksOn,
  tallyOf,
  verdictOf,
} from '@magic-square/core/check';
import { eachSquare } from '@magic-square/core/errors';
import type { FamousSquare } from '@magic-square/core/famous';
import type { Question } from '@magic-square/core/question';
import { type SolveOptions, withOptions } from '@magic-square/core/solve';
import { readQuestion } from '@magic-square/core/text';
import { ignoredText } from '@magic-square/core/understood';
import { drawSquare, drawWrongMove } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Job } from '../../discord/job.js';
import { clip, lines, literal, MAX_CONTENT, subtext } from '../../discord/message.js';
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
  /** An offer that was taken up. */
  readonly options: SolveOptions | undefined;
}

export const checkJob: Job<Input> = {
  name: 'check',
  lane: 'large',
  views({ pasted, secrets, asking, options }, words) {
    const questions = readQuestion(joined(pasted)).map((question) =>
      options ? withOptions(question, options) : question,
    );
    refuseSecrets(
      questions.map(({ grid }) => grid),
      secrets,
    );
    return revisable(verdictsView(questions, words), questions, asking, words);
  },
};

function verdictsView(questions: readonly Question[], words: Words): View {
  const [only, another] = questions;
  if (only && !another) return reportView(only, { title: `${only.grid.n} × ${only.grid.n}` }, words);
  const cube = cubeIn(questions);
  if (cube) {
    const [verdict, ...remarks] = cubeVerdict(cube, questions, words);
    return { content: lines(`**${verdict}**`, ...remarks.map(literal)) };
  }
  const checked = eachSquare(questions, (question) => ({ question, findings: examine(question) }));
  const answers = checked.map(({ question, findings }) => {
    const said = sentencesOn(question, findings, words);
    return { text: formatted(said), plain: lines(...Object.values(said).flat()) };
  });
  return severalView(tallyOf(checked, words), answers, words);
}

function sentencesOn(question: Question, findings: Findings, words: Words) {
  return {
    verdict: verdictOf(findings, question, words),
    understood: checkedFor(question, words),
    ignored: ignoredText(question.unused, words),
    remarks: remarksOn(findings, question, words),
  };
}

/** Numbers of a hundred digits could otherwise crowd out the later remarks. */
const short = (sentence: string) => clip(sentence, 400);

function formatted({ verdict, understood, ignored, remarks }: ReturnType<typeof sentencesOn>): string {
  return lines(
    `**${short(verdict)}**`,
    literal(short(understood)),
    ...ignored.map(literal),
    ...remarks.map((remark) => `- ${short(remark)}`),
  );
}

interface Framing {
  /** The picture's caption. */
  readonly title: string;
  /** The famous square that it is, which was no question and needs no recognising. */
  readonly famous?: FamousSquare['id'];
  /** Goes above the verdict. */
  readonly introduction?: string;
  /** Shows the numbers as text even when there is a picture. */
  readonly withText?: boolean;
}

/** The verdict and findings on a square, with a picture of its sums. */
export function reportView(
  question: Question,
  { title, introduction, withText, famous }: Framing,
  words: Words,
): View {
  const findings = examine(question);
  const { grid } = findings;
  const said = sentencesOn(
    question,
    { ...findings, matches: findings.matches.filter(({ id }) => id !== famous) },
    words,
  );
  const text = formatted(famous ? { ...said, understood: '' } : said);
  // A square in letters has no picture, and the small print shows it.
  if (!grid) return { content: clip(text, MAX_CONTENT) };

  const { captions } = words.bot.check;
  const adds = question.operation === 'sum' && (findings.magic || !findings.product);
  const bySums = findings.magic ? 'magic' : findings.semiMagic ? 'semiMagic' : 'notMagic';
  const kind = adds ? bySums : findings.product ? 'multiplicative' : 'notMagic';
  const scene = () =>
    drawSquare(grid, {
      caption: { title, detail: captions[kind] },
      sums: adds,
      failingLines: adds && findings.hasTarget ? findings.failingLines.map(({ line }) => line) : [],
      cells: findings.repair?.cells ?? [],
    });
  const diagnosis = diagnosisLeads(findings, question) && findings.diagnosis;
  const wrongMove = diagnosis && drawWrongMove(grid.n, diagnosis, words);
  return {
    offered: [
      ...(wrongMove ? [() => pictureFile('wrong-move', wrongMove, diagnosisAltText(diagnosis, words))] : []),
      () => pictureFile('checked-square', scene(), altText(short(said.verdict), grid, words)),
    ],
    show({ files, notes }) {
      const around = (block?: string) => lines(introduction, block, text, ...notes.map(subtext));
      const full = around(withText || files.length === 0 ? quotedSquare(grid) : undefined);
      return { content: full.length <= MAX_CONTENT ? full : around(), files };
    },
  };
}
